import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { cleanEnvironment } from '../../../orchestrator/process/environment.ts'
import { runProcess } from '../../../orchestrator/process/run.ts'
import { startProcess } from '../../../orchestrator/process/start.ts'
import { killTree } from '../../../orchestrator/process/tree.ts'

const node = (source) => [process.execPath, '-e', source]
const env = { PATH: process.env.PATH }

function isRunning(pid) {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'))
  } catch {
    return false
  }
}

test('reports the exit code, passes the input and keeps the tail of the output', async () => {
  const source = 'process.stdin.pipe(process.stdout); console.error("oops"); process.exitCode = 3'
  const result = await runProcess(node(source), { env, input: `${'a'.repeat(300_000)}end`, maxOutputBytes: 5 })
  expect(result).toMatchObject({ code: 3, truncated: true, timedOut: false, cancelled: false })
  expect([result.stdout.toString(), result.stderr.toString()]).toEqual(['aaend', 'oops\n'])
})

test('a missing program is a result', async () => {
  const result = await runProcess(['no-such-program-anywhere'], { env })
  expect(result).toMatchObject({ code: undefined, startError: expect.stringContaining('ENOENT') })
})

test('a time-out ends an endless loop', async () => {
  const result = await runProcess(node('for (;;);'), { env, timeoutMs: 100, graceMs: 50 })
  expect(result).toMatchObject({ timedOut: true, code: undefined })
})

test('the channel works both ways', async () => {
  const source = 'const s = new (require("net").Socket)({ fd: 3 }); s.once("data", (d) => s.end(`got ${d}`))'
  const child = startProcess(node(source), { env, channel: true })
  let heard = ''
  child.channel.on('data', (chunk) => (heard += chunk)).write('hello')
  child.channel.once('data', () => child.channel.end())
  expect(await child.exited).toMatchObject({ code: 0 })
  expect(heard).toBe('got hello')
})

describe.runIf(process.platform === 'linux')('a grandchild in its own session that ignores SIGTERM', () => {
  const stubborn =
    'process.on("SIGTERM", () => {}); console.log(process.pid); process.send(1); setInterval(() => {}, 1e3)'
  const parent = (then) =>
    node(`require('child_process')
      .spawn(process.execPath, ['-e', ${JSON.stringify(stubborn)}], { detached: true, stdio: [0, 1, 2, 'ipc'] })
      .on('message', () => { ${then} })`)

  test('is ended when its parent exits', async () => {
    const result = await runProcess(parent('process.exit(0)'), { env, graceMs: 50 })
    expect(result.code).toBe(0)
    expect(Number(result.stdout)).toBeGreaterThan(0)
    expect(isRunning(Number(result.stdout))).toBe(false)
  })

  test('is ended by cancellation', async () => {
    const controller = new AbortController()
    const options = { env, graceMs: 50, signal: controller.signal, onOutput: () => controller.abort() }
    const result = await runProcess(parent(''), options)
    expect(result.cancelled).toBe(true)
    expect(isRunning(Number(result.stdout))).toBe(false)
  })
})

test.runIf(process.platform === 'linux')('the event loop turns while a kill reads /proc', async () => {
  let hasTurned = false
  setImmediate(() => (hasTurned = true))
  await killTree({ id: 'nobody' }, 0)
  expect(hasTurned).toBe(true)
})

test('a clean environment has no credentials but those allowed', () => {
  const given = {
    PATH: 'p',
    api_key: '1',
    DB_PASSWORD: '2',
    DSH_HOME: '3',
    BALLAST_URL: '4',
    NPM_TOKEN: '5',
    GIT_CONFIG_COUNT: '1',
  }
  expect(cleanEnvironment(given, ['NPM_TOKEN'])).toEqual({ PATH: 'p', NPM_TOKEN: '5' })
})
