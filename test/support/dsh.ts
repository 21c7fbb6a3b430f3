import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { execa } from 'execa'
import { NO_UPSTREAM } from './ballast.ts'
import { compileCache, dshBin } from './paths.ts'

/** An environment in which DSH has a home of its own under `folder`, a made-up key, and no public host to call. */
export function dshEnv(folder, baseUrl = NO_UPSTREAM) {
  return {
    PATH: process.env.PATH,
    HOME: folder,
    DSH_HOME: join(folder, 'dsh-home'),
    DSH_TELEMETRY_DISABLED: '1',
    DEEPSEEK_API_KEY: 'sk-test-key',
    DEEPSEEK_BASE_URL: baseUrl,
    DEEPSEEK_SEARCH_BASE_URL: NO_UPSTREAM,
    NODE_COMPILE_CACHE: compileCache,
  }
}

/** The words that run one headless task. The title request is off, so that request counts are the task's own. */
export function headlessArgv(folder, task, patch = []) {
  const file = join(folder, 'patch.json')
  writeFileSync(file, JSON.stringify([{ id: 'session-title-llm', disabled: true }, ...patch]))
  return [dshBin, '--profile', 'headless', '--patch', file, task]
}

/** Runs one task on the real DSH, in `folder`/workspace. */
export function runDsh(folder, baseUrl, { task = 'Answer the question.', patch = [], env = {} } = {}) {
  const cwd = join(folder, 'workspace')
  mkdirSync(cwd, { recursive: true })
  const [file, ...args] = headlessArgv(folder, task, patch)
  return execa(file, args, {
    cwd,
    env: { ...dshEnv(folder, baseUrl), ...env },
    extendEnv: false,
    reject: false,
    stdin: 'ignore',
    timeout: 100_000,
  })
}

/** A script that calls a harmless tool `steps` times and then answers. It follows the conversation, not the request count. */
export function stepsThenAnswer(steps, answer, extra = {}) {
  return ({ body }) => {
    const done = body.messages.filter(({ role }) => role === 'tool').length
    const calls = [{ id: `step-${done}`, name: 'glob', args: { pattern: `*.step${done}` } }]
    return done < steps ? { say: answer, calls, ...extra } : { say: answer, ...extra }
  }
}
