// One task on the real DSH, with default settings, over a link that a scenario spoils.
import { once } from 'node:events'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { pathToFileURL } from 'node:url'
import { execa } from 'execa'
import { testEnv } from '../ballast.ts'
import { dshEnv, headlessArgv } from '../dsh.ts'
import { ballastArgv, scratchFolder, writeFiles } from '../paths.ts'
import { noise } from '../seeded.ts'
import { PROVIDER_HOST, startNetwork } from './network.ts'
import { PROVIDER_PORT } from './ways.ts'

const FRONT_PORT = 9000
/** A shorter pause is the usual one between two steps. */
const NOTICEABLE_MS = 3000

/** Replies of these many words. Each but the last calls a tool: `tools[step]`, or else it reads a file of 7 KB. */
export function stepsOf(lengths, tools = {}) {
  const callAt = (step) => tools[step] ?? { name: 'read', args: { file_path: `${step}.txt` } }
  return lengths.map((words, step) => ({ words, calls: step < lengths.length - 1 ? [callAt(step)] : [] }))
}

export const SLOW_TOOL = { name: 'bash', args: { command: 'sleep 2', description: 'Wait' } }

const fileFor = (step) =>
  Array.from(
    { length: 140 },
    (_, line) => `const ${noise(`${step} ${line}`, 8)} = compute(options, ${line}, 'item')`,
  ).join('\n')

function secondsWithoutText(times) {
  const gaps = times.slice(1).map((time, index) => time - times[index])
  return gaps.filter((gap) => gap > NOTICEABLE_MS).reduce((sum, gap) => sum + gap, 0) / 1000
}

/**
 * `scenario.spoil` runs beside the task. It waits with `when('began' | 'ended', step)` and `pause(ms)`, which never
 * resolve once the task is over.
 */
export async function runTask(scenario, way, { onFinished, argv = ballastArgv, limitMs = 900_000 }) {
  const { steps, resetAgesMs, spoil = () => {} } = scenario
  const network = await startNetwork(onFinished)
  const cwd = scratchFolder(onFinished)
  writeFiles(cwd, Object.fromEntries(steps.map((_, step) => [`${step}.txt`, fileFor(step)])))

  const onClient = []
  function launch(place, words, options = {}) {
    const [file, ...args] = [...place, ...words]
    const child = execa(file, args, {
      cwd,
      reject: false,
      stdin: 'ignore',
      extendEnv: false,
      env: testEnv(cwd),
      ...options,
    })
    if (place === network.onClient) onClient.push(child)
    onFinished(async () => {
      child.kill('SIGKILL')
      await child
    })
    return child
  }
  async function startBallast(place, args, env = {}) {
    const home = scratchFolder(onFinished)
    const child = launch(place, [...argv, ...args], { env: testEnv(home, { BALLAST_RELAY_TOKEN: 'links', ...env }) })
    const started = await Promise.race([once(child.stdout, 'data'), child])
    if (!Array.isArray(started)) throw new Error(`Ballast did not start: ${started.stderr}`)
  }
  const serve = (flags, env?) =>
    startBallast(network.onClient, ['serve', '--port', '3180', ...flags], env).then(() => 'http://127.0.0.1:3180/v1')

  const front = resetAgesMs && { from: FRONT_PORT, to: way.port, agesMs: resetAgesMs }
  const setting = JSON.stringify({ steps, port: PROVIDER_PORT, front })
  const host = launch(network.onProvider, [process.execPath, join(import.meta.dirname, 'provider-host.ts'), setting], {
    ipc: true,
    serialization: 'json',
  })
  const events = []
  let isOver = false
  host.nodeChildProcess.on('message', (event) => events.push({ ...event, at: Date.now() }))
  const pause = (ms) => sleep(ms, undefined, { ref: false }).then(() => isOver && new Promise(() => {}))
  const when = async (type, step?) => {
    while (!events.some((event) => event.type === type && event.step === step)) await pause(10)
  }
  await when('ready')

  const address = `${PROVIDER_HOST}:${front ? FRONT_PORT : way.port}`
  const baseUrl = await way.start({ address, serve, startBallast, launch, network, cwd, onFinished })
  const times = join(cwd, 'text-times')
  const env = {
    ...dshEnv(cwd, baseUrl),
    DSH_PERMISSION_MODE: 'danger-full-access',
    NODE_OPTIONS: `--import ${pathToFileURL(join(import.meta.dirname, 'note-text.mjs')).href}`,
    TEXT_TIMES: times,
  }
  const spoiling = spoil({
    network,
    when,
    pause,
    refuse: (refuseMs) => host.sendMessage({ refuseMs }),
    signalClient: (signal) => onClient.map(({ pid }) => process.kill(pid, signal)),
    startOnRouter: (script) => void launch(network.onRouter, [process.execPath, '-e', script(address.split(':')[1])]),
  })
  const dsh = launch(network.onClient, headlessArgv(cwd, 'Do the task.'), { env, timeout: limitMs })
  const { exitCode, stdout, stderr } = await Promise.race([dsh, Promise.resolve(spoiling).then(() => dsh)])
  const endedAt = Date.now()

  // An abandoned reply is billed to its end.
  const count = (type) => events.filter((event) => event.type === type).length
  while (count('ended') < count('began')) await pause(100)
  isOver = true
  const startedAt = events.find(({ type }) => type === 'began')?.at ?? endedAt
  const textTimes = existsSync(times) ? readFileSync(times, 'utf8').trim().split('\n').map(Number) : []
  return {
    finished: exitCode === 0 && stdout.trim() === ' word'.repeat(steps.at(-1).words).trim(),
    stderr,
    requests: count('began'),
    tokens: events.reduce((sum, { billed = 0 }) => sum + billed, 0),
    seconds: (endedAt - startedAt) / 1000,
    secondsWithoutText: secondsWithoutText([startedAt, ...textTimes, endedAt]),
  }
}
