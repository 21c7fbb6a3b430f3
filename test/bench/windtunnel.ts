// Compares 50 cases in a warm DSH with 50 cold runs. Run it with: npm run bench -- windtunnel
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { cpus, loadavg, tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { runProcess } from '../../orchestrator/process/run.ts'
import { startProvider } from '../../orchestrator/provider/provider.ts'

const CASES = 50
const TARGET = 5

const root = resolve(import.meta.dirname, '../..')
const dsh = join(root, 'test/toolchain/dsh/node_modules/.bin/dsh')
const folder = mkdtempSync(join(tmpdir(), 'ballast-bench-'))
const env = { PATH: process.env.PATH, HOME: folder }

// It imports nothing, so that a bare DSH can load it from here.
const plugin = join(folder, 'shout.mjs')
const pluginSource = `
  export const inject = ['tools']
  export const apply = (ctx) => void ctx.tools.register({
    name: 'shout',
    description: 'Repeats a text in capitals.',
    parameters: { type: 'object', properties: { text: { type: 'string' } } },
    output: { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text }] },
    execute: async ({ text }) => text.toUpperCase(),
  })`

async function seconds(argv, extraEnv = {}) {
  const result = await runProcess(argv, { cwd: folder, env: { ...env, ...extraEnv }, timeoutMs: 900_000 })
  if (result.code !== 0)
    throw new Error(`${argv.join(' ')} failed:\n${result.stdout.toString()}${result.stderr.toString()}`)
  return result.durationMs / 1000
}

function windtunnel(...flags) {
  return seconds([process.execPath, join(root, 'orchestrator/main.ts'), 'windtunnel', '--dsh', dsh, ...flags])
}

/** The same call in a bare DSH, with no probe and no checks, and with its home already set up. */
async function coldRuns() {
  const provider = await startProvider(({ index }) =>
    index % 2 === 0 ? { calls: [{ name: 'shout', args: { text: 'hi' } }] } : { say: 'done' },
  )
  const patch = join(folder, 'patch.json')
  writeFileSync(
    patch,
    JSON.stringify([{ insert: [{ id: 'sut', name: plugin }] }, { id: 'session-title-llm', disabled: true }]),
  )
  const run = () =>
    seconds([dsh, '--profile', 'headless', '--patch', patch, 'Shout.'], {
      DSH_HOME: join(folder, '.dsh'),
      DSH_TELEMETRY_DISABLED: '1',
      DEEPSEEK_API_KEY: 'none',
      DEEPSEEK_BASE_URL: provider.url,
      DEEPSEEK_SEARCH_BASE_URL: provider.url,
    })
  try {
    await run()
    let total = 0
    for (let done = 0; done < CASES; done++) total += await run()
    const answered = provider.requests.filter(({ bytes }) => bytes.includes('"content":"HI"')).length
    if (answered !== CASES + 1) throw new Error(`The tool answered in only ${answered} runs.`)
    return total
  } finally {
    await provider.close()
  }
}

try {
  const cases = Array.from({ length: CASES }, (_, index) => ({
    name: `case ${index}`,
    plugin,
    script: [{ call: 'shout', args: { text: `hi ${index}` } }, { say: 'done' }],
    expect: { results: [{ text: `HI ${index}` }] },
  }))
  writeFileSync(plugin, pluginSource)
  writeFileSync(join(folder, 'bench.case.mjs'), `export default ${JSON.stringify(cases)}`)

  const loadBefore = loadavg()[0]
  const warm = await windtunnel('--jobs', '1')
  const rows = {
    'windtunnel --jobs 1': warm,
    'dsh --profile headless, 50 times': await coldRuns(),
    'windtunnel --jobs 1 --isolate': await windtunnel('--jobs', '1', '--isolate'),
  }
  for (const [name, time] of Object.entries(rows)) {
    console.log(`${name.padEnd(36)}${time.toFixed(1).padStart(6)} s ${(time / warm).toFixed(1).padStart(5)}x`)
  }
  const load = `load average ${loadBefore.toFixed(1)} before and ${loadavg()[0].toFixed(1)} after`
  console.log(`${cpus().length} x ${cpus()[0].model}, Node ${process.versions.node}, ${load}`)
  const speedUp = Object.values(rows)[1] / warm
  console.log(`The target of ${TARGET}x over cold runs is ${speedUp >= TARGET ? 'met' : 'missed'}.`)
  process.exitCode = speedUp >= TARGET ? 0 : 1
} finally {
  rmSync(folder, { recursive: true, force: true })
}
