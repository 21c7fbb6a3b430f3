import { once } from 'node:events'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { confineNetwork } from '../../orchestrator/windtunnel/planning/isolation.ts'
import {
  caseFile,
  fakeDsh,
  idsWith,
  leftovers,
  pluginSource,
  project,
  shout,
  stuckDsh,
  windtunnel,
  windtunnelJson,
} from '../orchestrator/windtunnel/support.ts'
import { ballast } from '../support/ballast.ts'
import { dshBin, writeFiles } from '../support/paths.ts'

const probing = (name, text, fields = {}) => ({
  name,
  plugin: './plugin.mjs',
  script: [{ call: 'probe', args: { text } }],
  ...fields,
})
const giving = (text) => ({ expect: { results: [{ text }] } })
const answers = (report) => report.cases.map(({ calls }) => calls[0]?.result?.text)

describe('nothing could be judged', () => {
  test.each([
    [[], /has no \*\.case\.mjs/],
    [['--plugin', 'package.json', '--md', 'tmp'], /Cannot write the report to tmp/],
  ])('%j', async (args, message) => {
    const { exitCode, stderr } = await windtunnel(project(), args)
    expect(stderr).toMatch(message)
    expect(exitCode).toBe(2)
  })

  test('without DSH, it says how to install it', async () => {
    const { exitCode, stderr } = await ballast(['windtunnel', '--plugin', shout], { env: { PATH: '' } })
    expect(stderr).toMatch(/no dsh on PATH.*@deepseek-ai\/dsh/)
    expect(exitCode).toBe(2)
  })

  test('the terminal follows the locale, and the Markdown does not', async () => {
    const cwd = project()
    const args = ['--plugin', shout, '--dsh', fakeDsh(cwd, 'exit 1'), '--md', 'r.md']
    const { stdout } = await windtunnel(cwd, args, { LC_ALL: 'zh_CN.UTF-8' })
    expect(stdout).toMatch(/shout.mjs 的自动检查.*请确认它是 DSH.*1 个无法判定$/s)
    expect(readFileSync(join(cwd, 'r.md'), 'utf8')).not.toMatch(/\p{Script=Han}/u)
  })

  test('every broken case file is named', async () => {
    const cwd = project({
      'a.case.mjs': caseFile({ name: 'a', plugin: shout, expect: { result: [] } }),
      'b.case.mjs': 'export default {',
      'c.case.mjs': 'process.exit(0)',
      'd.case.mjs': 'export const name = "d"',
      'e.case.ts': "// A type needs `export type`.\nexport { Case } from 'dsh-ballast'",
    })
    const { exitCode, report } = await windtunnelJson(cwd, [])
    expect(report.error.message.split('\n')).toEqual([
      'a.case.mjs, case "a": expect.result: unknown field. Did you mean "results"?',
      'b.case.mjs cannot be imported: Unexpected end of input (line 1).',
      'Importing c.case.mjs, the runner exited with code 0.',
      'd.case.mjs must export a case, or a list of cases, as its default.',
      expect.stringMatching(
        /^e.case.ts cannot be imported: .*'Case' \(line 2\). If that is a type, write `import type`/,
      ),
    ])
    expect(exitCode).toBe(2)
  })

  test('a DSH that does not start, or that fails the self-check, gives no verdict, even with expectFail', async () => {
    const cwd = project({
      'a.case.mjs': caseFile({ name: 'a', plugin: shout, expectFail: true }),
      'odd.mjs':
        "export const apply = (ctx) => void ctx.on('tools/pre-execute', () => ({ kind: 'deny', reason: 'new rule' }))",
    })
    const broken = fakeDsh(cwd, 'echo "no such profile" >&2; exit 1')
    writeFiles(cwd, { 'odd.json': [{ insert: [{ id: 'odd', name: join(cwd, 'odd.mjs') }] }] })
    const odd = fakeDsh(cwd, `exec '${dshBin}' "$@" --patch '${join(cwd, 'odd.json')}'`, 'odd-dsh')
    const { exitCode, stderr, report } = await windtunnelJson(cwd, ['--dsh', broken, '--dsh', odd, '--md', 'r.md'])
    expect(report.cases).toMatchObject([
      { dsh: broken, status: 'error', reason: expect.stringContaining('no such profile') },
      {
        dsh: odd,
        status: 'error',
        reason: expect.stringMatching(/^Windtunnel does not understand DSH 0.1.0-rc.8.*new rule/),
      },
    ])
    expect(stderr).toMatch(/^Case +\S+fake-dsh +\S+odd-dsh\na.case.mjs > a +error +error$/m)
    expect(readFileSync(join(cwd, 'r.md'), 'utf8')).toMatch(/^\| a.case.mjs \S+ a \| error \| error \|$/m)
    expect(exitCode).toBe(2)
  })

  test('nor does a wrong row id, an injection that comes too late, or a case that takes its runner down', async () => {
    const common = `plugin: ${JSON.stringify(shout)}, expectFail: true`
    const cwd = project({
      'a.case.mjs': `export default [
        { name: 'late', ${common}, script: [{ call: 'shout', args: { text: '' } }], inject: { cancel: { afterMs: 60000 } } },
        { name: 'exit', ${common}, script: [{ call: 'shout', args: () => process.exit(0) }] },
        { name: 'row', ${common}, disableRows: ['tool-bsah'] },
        { name: 'id', sutPatch: [{ insert: [{ id: 'tool-bash', name: ${JSON.stringify(shout)} }] }], expectFail: true },
      ]`,
    })
    const { exitCode, report } = await windtunnelJson(cwd, ['--jobs', '1'])
    expect(report.cases.map(({ status, reason }) => [status, reason])).toEqual([
      ['error', expect.stringContaining('"shout" was over before the cancel came')],
      ['error', 'The runner exited with code 0.'],
      ['error', 'DSH has no row "tool-bsah" to disable. Did you mean "tool-bash"?'],
      ['error', 'The plugin inserts a row whose id "tool-bash" is taken. Give it another id.'],
    ])
    expect(exitCode).toBe(2)
    expect(leftovers(cwd)).toEqual([])
  })
})

describe('processes', () => {
  const moody = pluginSource(
    `if (text === 'exit') process.exit(0)
     if (text === 'leak') globalThis.leaked = true
     if (text === 'mine') return String(++calls)
     return text === 'shared' ? String(count()) : String(process.pid)`,
    "import { count } from 'counter'\nlet calls = 0",
  )
  const files = {
    'plugin.mjs': moody,
    'node_modules/counter/index.js': 'let calls = 0\nexports.count = () => ++calls',
  }

  test('are reused until a case dirties one, and a crash spares the other cases', async () => {
    const cases = [
      probing('first', 'pid'),
      probing('second', 'pid'),
      probing('module state is new', 'mine', giving('1')),
      probing('and new again', 'mine', giving('1')),
      probing('leak', 'leak', { expectFail: 'L0.leak.globals' }),
      probing('crash', 'exit'),
      probing('last', 'pid'),
      probing('a dependency counts', 'shared', giving('1')),
      probing('and counts on, so this is tried again in a fresh process', 'shared', giving('1')),
    ]
    const cwd = project({ ...files, 'a.case.mjs': caseFile(cases) })
    const { exitCode, report } = await windtunnelJson(cwd, ['--jobs', '1', '--md', 'report.md'])
    const [first, second, , , leak, , last] = answers(report)
    expect([second, leak]).toEqual([first, first])
    expect(last).not.toBe(first)
    expect(report.summary).toMatchObject({ passed: 8, failed: 1, warnings: 1 })
    expect(idsWith(report.cases.at(-1), 'warn')).toEqual(['L0.reuse'])
    expect(report.cases[4].footprint).toEqual([
      { kind: 'globals', name: 'globalThis.leaked', change: 'added', harmless: false },
    ])
    expect(readFileSync(join(cwd, 'report.md'), 'utf8')).toMatch(
      /L0\.crash.*code 0.*process\.exit at \.\/plugin\.mjs:\d+/,
    )
    expect(exitCode).toBe(1)
    expect(leftovers(cwd)).toEqual([])
  })

  test('none outlives a run that is killed during an endless loop', async () => {
    const cwd = project({ 'a.case.mjs': caseFile(probing('loop', '')) })
    const mark = join(cwd, 'looping')
    const body = `writeFileSync(${JSON.stringify(mark)}, ''); for (;;);`
    writeFileSync(join(cwd, 'plugin.mjs'), pluginSource(body, "import { writeFileSync } from 'node:fs'"))
    const run = windtunnel(cwd, ['--timeout', '600000'])
    await expect.poll(() => existsSync(mark), { timeout: 90_000 }).toBe(true)
    run.kill('SIGKILL')
    await run
    await expect.poll(() => leftovers(cwd).filter((name) => /^\d+$/.test(name))).toEqual([])
  })

  test('Ctrl-C ends them all, and the report is still written', async () => {
    const cwd = project()
    const { dsh, started } = stuckDsh(cwd)
    const run = windtunnel(cwd, ['--plugin', shout, '--dsh', dsh, '--md', 'report.md'])
    await started()
    run.kill('SIGINT')
    const { exitCode } = await run
    expect(readFileSync(join(cwd, 'report.md'), 'utf8')).toMatch(/# Windtunnel: cancelled.*\*\*stopped\*\*/s)
    expect(leftovers(cwd)).toEqual([])
    expect(exitCode).toBe(130)
  })
})

describe('isolation', () => {
  /** What the plugin could reach and see, in each of the cases that `args` select. */
  async function lookAround(args) {
    const server = createServer((socket) => socket.end()).listen(0, '127.0.0.1')
    await once(server, 'listening')
    onTestFinished(() => void server.close())
    const body = `
      const socket = connect(${server.address().port}, '127.0.0.1')
      const reached = await once(socket, 'connect').then(() => true, () => false)
      socket.destroy()
      return JSON.stringify({ pid: process.pid, reached, secrets: Object.values(process.env).filter((value) => value.includes('sk-real')) })`
    const plugin = pluginSource(body, "import { once } from 'node:events'\nimport { connect } from 'node:net'")
    const cwd = project({
      'plugin.mjs': plugin,
      'a.case.mjs': caseFile(['kept 1', 'kept 2', 'other', 'kept 3'].map((name) => probing(name, ''))),
    })
    const { report } = await windtunnelJson(cwd, args, { DEEPSEEK_API_KEY: 'sk-real', OPENAI_API_KEY: 'sk-real' })
    return { report, seen: answers(report).map((answer) => JSON.parse(answer)) }
  }

  test("a plugin sees no key, and cannot reach even the machine's own loopback", async ({ skip }) => {
    const { note } = await confineNetwork(process.env)
    if (note) skip(note)
    const { report, seen } = await lookAround(['--filter', 'other'])
    expect([report.isolation.network, seen]).toMatchObject(['namespace', [{ secrets: [], reached: false }]])
  })

  test('with --allow-network it can, and --isolate gives each of the selected cases its own process', async () => {
    const { report, seen } = await lookAround([
      '--allow-network',
      '--jobs',
      '1',
      '--isolate',
      '--filter',
      'kept',
      '--shard',
      '1/2',
    ])
    expect(report.cases.map(({ name }) => name)).toEqual(['kept 1', 'kept 2'])
    expect(report.isolation).toMatchObject({ network: 'host', processes: 'fresh' })
    expect(seen[0]).toMatchObject({ secrets: [], reached: true })
    expect(seen[1].pid).not.toBe(seen[0].pid)
  })
})

test('--watch runs again when the plugin changes', async () => {
  const cwd = project({
    'cases/a.case.mjs': caseFile(probing('greets', '', { ...giving('hello'), plugin: '../src/plugin.mjs' })),
    'src/plugin.mjs': pluginSource("return 'goodbye'"),
  })
  const run = windtunnel(cwd, ['cases', '--watch', '--dsh', fakeDsh(cwd, `cat '${join(cwd, 'src/plugin.mjs')}' >&2`)])
  onTestFinished(() => void run.kill('SIGINT'))
  let output = ''
  run.stdout.on('data', (chunk) => (output += chunk))
  await expect.poll(() => output, { timeout: 90_000 }).toMatch(/goodbye.*ERROR 1 case/s)
  writeFileSync(join(cwd, 'src/plugin.mjs'), pluginSource("return 'hello'"))
  await expect.poll(() => output, { timeout: 90_000 }).toMatch(/hello.*ERROR 1 case/s)
  run.kill('SIGINT')
  expect((await run).exitCode).toBe(0)
})
