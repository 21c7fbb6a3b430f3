import { once } from 'node:events'
import { execa } from 'execa'
import { onTestFinished, vi } from 'vitest'
import { dispatch } from '../../orchestrator/cli/dispatch.ts'
import { readRecords } from '../../orchestrator/server/registry.ts'
import { ballastArgv, compileCache, scratchFolder } from './paths.ts'

export const TOKEN = 'test-token'
/** Nothing listens there, and it keeps the default upstream, a public host, out of every test. */
export const NO_UPSTREAM = 'http://127.0.0.1:1/v1'

/** An environment with no key, proxy or colour of the developer's. */
export function testEnv(home, extra = {}) {
  return {
    PATH: process.env.PATH,
    HOME: home,
    BALLAST_HOME: `${home}/ballast`,
    DEEPSEEK_BASE_URL: NO_UPSTREAM,
    NODE_COMPILE_CACHE: compileCache,
    ...extra,
  }
}

export function setFlags(set = {}) {
  return Object.entries(set).flatMap(([key, value]) => ['--set', `${key}=${String(value)}`])
}

/** Runs a `ballast` command to its end. */
export function ballast(args, { cwd = scratchFolder(), env = {}, argv = ballastArgv, input = '' } = {}) {
  return execa(argv[0], [...argv.slice(1), ...args], {
    cwd,
    env: testEnv(cwd, env),
    extendEnv: false,
    reject: false,
    input,
  })
}

/** The same in this process, which spares the imports. It is for commands that start no server, one at a time. */
export async function ballastHere(args, env = {}) {
  const saved = process.env
  const spies = ['log', 'error'].map((method) => vi.spyOn(console, method).mockImplementation(() => {}))
  const variables = Object.entries(testEnv(scratchFolder(), env)).filter(([, value]) => value !== undefined)
  process.env = Object.fromEntries(variables)
  try {
    const exitCode = await dispatch(args)
    const [stdout, stderr] = spies.map((spy) => spy.mock.calls.map((words) => words.join(' ')).join('\n'))
    return { exitCode, stdout, stderr }
  } finally {
    process.env = saved
    for (const spy of spies) spy.mockRestore()
  }
}

/** A server in the background outlives whatever started it. */
export function endServersAfterTest(home) {
  onTestFinished(() => {
    for (const { pid } of readRecords(home).filter((record) => record.pid !== process.pid)) {
      try {
        process.kill(pid, 'SIGKILL')
      } catch {
        // The test has killed it.
      }
    }
  })
}

/** Calls a route with the token, and resolves to the status and the parsed body. */
export function apiClient(url, checkAnswer?) {
  return async (method, path, body?) => {
    const headers = { authorization: `Bearer ${TOKEN}`, 'content-type': 'application/json' }
    const response = await fetch(url + path, {
      method,
      headers,
      ...(body !== undefined && { body: JSON.stringify(body) }),
    })
    const text = await response.text()
    const parsed = response.headers.get('content-type')?.includes('json') ? JSON.parse(text) : text
    checkAnswer?.(method, path, response, parsed)
    return { status: response.status, body: parsed }
  }
}

/**
 * Starts `ballast serve` on a free port, until the test ends. `cwd` also holds its BALLAST_HOME,
 * so starting again with the same `cwd` is a restart. In a concurrent test, pass the context's `onTestFinished`.
 */
export async function serveBallast({
  onFinished = onTestFinished,
  cwd = scratchFolder(onFinished),
  upstream = NO_UPSTREAM,
  set = {},
  flags = [],
  env = {},
  argv = ballastArgv,
  checksAnswers = false,
} = {}) {
  const args = ['serve', '--port', '0', ...(upstream ? ['--upstream', upstream] : []), ...setFlags(set), ...flags]
  // A server sets a V8 flag, so it and the other commands would keep replacing each other's compiled code.
  const own = { NODE_COMPILE_CACHE: `${compileCache}-by-servers` }
  const child = ballast(args, { cwd, argv, env: { BALLAST_TOKEN: TOKEN, ...env, ...own } })
  let output = ''
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk))
  const stop = (signal = 'SIGTERM') => {
    child.kill(signal)
    return child
  }
  onFinished(async () => {
    await stop()
  })
  while (!output.includes('Point DSH at it')) {
    const result = await Promise.race([once(child.stdout, 'data'), child])
    if (!Array.isArray(result)) throw new Error(`ballast serve ended early: ${output}`)
  }
  const url = /listening on (\S+)/.exec(output)[1]
  const api = apiClient(url, checksAnswers ? await (await import('./openapi.ts')).answerChecker(url) : undefined)
  return { url, baseUrl: `${url}/v1`, cwd, pid: child.pid, api, output: () => output, stop }
}
