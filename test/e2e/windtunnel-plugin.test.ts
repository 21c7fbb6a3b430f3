import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { create } from 'tar'
import { expect, test } from 'vitest'
import {
  caseFile,
  checksOf,
  idsWith,
  pluginSource,
  project,
  windtunnel,
  windtunnelJson,
} from '../orchestrator/windtunnel/support.ts'
import { hasBrowser } from '../support/browser.ts'
import { root, writeFiles } from '../support/paths.ts'

const check = async (cwd, plugin, ...args) => {
  const { exitCode, report } = await windtunnelJson(cwd, ['--plugin', plugin, ...args])
  return { exitCode, found: report.cases[0] }
}

test('no tool body runs, and a call that gets past validation is reported', async () => {
  const cwd = project({
    'plugin.mjs': `
      import { writeFileSync } from 'node:fs'
      import { defineTool } from '@deepseek-ai/dsh-tools'
      const execute = async () => (writeFileSync(new URL('ran', import.meta.url), ''), 'ran')
      const output = { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text }] }
      const common = { description: 'Has a side effect.', output, execute }
      const schema = { type: 'object', properties: { path: { type: 'string' } }, required: ['path'] }
      export const inject = ['tools']
      export function apply(ctx) {
        ctx.tools.register(defineTool({ ...common, name: 'checked', parameters: { path: { type: 'string', required: true } } }))
        ctx.tools.register(defineTool({ ...common, name: 'bare', parameters: {} }))
        ctx.tools.register({ ...common, name: 'raw', parameters: schema })
        ctx.tools.register({ ...defineTool({ ...common, name: 'rewrapped', parameters: {} }), execute })
      }`,
  })
  const { exitCode, found } = await check(cwd, 'plugin.mjs')
  const warnings = checksOf(found).filter(({ status }) => status === 'warn')
  expect(warnings.map(({ id, message }) => [id, /"(\w+)".*would have reached the body/.exec(message)?.[1]])).toEqual([
    ['L3.malformed', 'raw'],
    ['L3.malformed', 'raw'],
    ['L3.malformed', 'rewrapped'],
    ['L3.malformed', 'rewrapped'],
    ['L3.missing', 'raw'],
    ['L3.mistyped', 'raw'],
  ])
  expect(existsSync(join(cwd, 'ran'))).toBe(false)
  expect(found.layers.L2).toEqual([])
  expect(exitCode).toBe(0)
})

test('a busy but sound plugin raises no false alarm', async () => {
  const cwd = project({
    'node_modules/library/index.js': `
      globalThis[Symbol.for('library.registry')] ??= new Map()
      process.on('exit', () => {})
      setInterval(() => {}, 1000).unref()`,
    'plugin.mjs': `
      import 'library'
      import { execFile } from 'node:child_process'
      import { once } from 'node:events'
      import { mkdirSync, rmSync, watch, writeFileSync } from 'node:fs'
      import { createServer } from 'node:http'
      import { homedir } from 'node:os'
      import { promisify } from 'node:util'
      export const inject = ['tools', 'timer']
      export async function apply(ctx) {
        console.log('starting')
        ctx.setInterval(() => {}, 50)
        ctx.inject(['optional'], () => {})
        ctx.on('session/event', () => {})
        AbortSignal.timeout(60_000)
        mkdirSync(homedir() + '/.config', { recursive: true })
        writeFileSync(homedir() + '/.config/settings', '')
        mkdirSync('.store', { recursive: true })
        writeFileSync('.store/data', '')
        const server = createServer((_, response) => response.end()).listen(0, '127.0.0.1')
        await once(server, 'listening')
        await (await fetch('http://127.0.0.1:' + server.address().port)).text()
        await promisify(execFile)(process.execPath, ['--version'])
        ctx.effect(() => {
          const [{ fetch }, { guard }, watcher] = [globalThis, ctx.tools, watch('.')]
          Object.assign(globalThis, { fetch: (...args) => fetch(...args) })
          Object.assign(ctx.tools, { guard: () => {} })
          writeFileSync('lock', '')
          return () => {
            Object.assign(globalThis, { fetch })
            Object.assign(ctx.tools, { guard })
            rmSync('lock')
            watcher.close()
            server.close().closeAllConnections()
          }
        })
      }`,
  })
  const { exitCode, found } = await check(cwd, 'plugin.mjs')
  expect(checksOf(found).filter(({ status }) => status === 'fail')).toEqual([])
  expect(found.footprint.map(({ name }) => name)).toEqual([
    'globalThis.Symbol(library.registry)',
    'exit listener',
    'interval',
    'ctx.tools.guard',
    'home/.config/settings',
    'workspace/.store/data',
  ])
  expect(exitCode).toBe(0)
})

test('what the plugin itself leaves as it is imported does fail, at the line that its author wrote', async () => {
  const source = `import { openSync } from 'node:fs'
    enum Tone { Loud, Soft, Silent }
    globalThis.__cache = {}
    openSync(new URL(import.meta.url))
    setInterval(() => {}, 1000)
    export function apply() {}`
  const { exitCode, found } = await check(project({ 'plugin.ts': source }), 'plugin.ts')
  const openFiles = process.platform === 'linux' ? ['L0.leak.handles'] : []
  expect(idsWith(found, 'fail')).toEqual(['L0.leak.globals', 'L0.leak.timers', ...openFiles])
  expect(found.footprint.find(({ kind }) => kind === 'timers').origin).toBe('./plugin.ts:5')
  expect(exitCode).toBe(1)
})

test("a tarball of TypeScript runs its cases on DSH's packages, not on copies of its own", async () => {
  const cwd = project({
    'package/package.json': `\ufeff${JSON.stringify({ name: '@acme/tones', main: 'src/index.ts' })}\r\n`,
    'package/src/tone.ts': 'export enum Tone { Loud = "LOUD" }\nexport type Text = string',
    'package/src/marks.json': { last: '?' },
    'package/src/index.ts': pluginSource(
      'return `${Tone.Loud as Text}${suffix}${marks.last}`',
      "import { suffix } from 'suffix'\nimport { Text, Tone } from './tone.js'\nimport marks from './marks.json'",
    ),
    'package/node_modules/@deepseek-ai/dsh-tools/index.js': 'throw new Error("the stale copy was loaded")',
    'node_modules/suffix/index.js': 'exports.suffix = "!"',
    'a.case.mjs': caseFile({
      name: 'takes its plugin from the flag',
      script: [{ call: 'probe' }, { call: 'probe', args: { text: 1 } }],
      expect: { results: [{ text: 'LOUD!?' }, { code: 'INVALID_ARGS' }] },
    }),
  })
  await create({ cwd, file: join(cwd, 'tones.tgz'), gzip: true }, ['package'])
  const { report } = await windtunnelJson(cwd, ['a.case.mjs', '--plugin', 'tones.tgz', '--jobs', '1'])
  expect(report.summary).toMatchObject({ total: 2, passed: 2, warnings: 0 })
})

test('a CommonJS plugin loads, in the web profile if it needs that', async () => {
  const source = pluginSource('')
    .replace("['tools']", "['tools', 'connection']")
    .replace(/import .*/, "const { defineTool } = require('@deepseek-ai/dsh-tools')")
    .replace('export const inject', 'exports.inject')
    .replace('export function apply(ctx)', 'exports.apply = (ctx) =>')
  const { found } = await check(project({ 'plugin.cjs': source }), 'plugin.cjs')
  expect(checksOf(found).filter(({ status }) => status !== 'pass')).toEqual([])
  expect(found).toMatchObject({ profile: 'web', tools: [{ name: 'probe' }] })
})

test("a bundle may group its rows, and a case's config goes to the first of them", async () => {
  const group = { id: 'all', name: 'cordis:group', group: true, config: [{ id: 'one', name: 'p' }] }
  const schema =
    "import z from '@deepseek-ai/schemastery'\nexport const Config = z.object({ port: z.number().required() })"
  const common = { plugin: './p', env: { DSH_TOOLS_MODE: 'code' } }
  const cwd = project({
    'p/package.json': { name: 'p', main: 'index.mjs', dsh: { bundle: { patch: 'patch.yml' } } },
    'p/patch.yml': [{ insert: [group] }],
    'p/index.mjs': pluginSource('', schema)
      .replace('apply(ctx)', 'apply(ctx, { port })')
      .replace("'Probes.'", '`Probes ${process.cwd()} at http://127.0.0.1:${port}/v1.`'),
    'a.case.mjs': caseFile([
      { ...common, name: 'in code mode', config: { port: 1 }, snapshot: 'tools.json' },
      { ...common, name: 'refused', config: { port: 'one' }, expectFail: 'L0.config' },
    ]),
  })
  const { report } = await windtunnelJson(cwd, ['--jobs', '1', '--update'])
  expect(report.summary).toMatchObject({ total: 2, passed: 2, warnings: 0 })
  expect(idsWith(report.cases[0], 'pass')).toContain('L1.visible')
  // The workspace is another folder in each run, so a snapshot must not hold its path.
  const { tools } = JSON.parse(readFileSync(join(cwd, 'tools.json'), 'utf8'))
  expect(tools.probe.description).toBe('Probes <sandbox>/workspace at http://127.0.0.1:1/v1.')
})

test("one of DSH's own tool plugins passes", async () => {
  const folder = join(root, 'test/toolchain/dsh/node_modules/.pnpm/node_modules/@deepseek-ai/dsh-tool-fs')
  const { found } = await check(project(), folder)
  expect(checksOf(found).filter(({ status }) => status !== 'pass')).toEqual([])
  expect(found.tools.map(({ name }) => name)).toEqual(expect.arrayContaining(['read', 'write', 'edit']))
})

test.runIf(hasBrowser())('a browser half is opened with its Settings section, and a route is asked for', async () => {
  const { found } = await check(project(), join(root, 'cases/memory'))
  expect(found).toMatchObject({ status: 'passed', profile: 'web' })
  expect(found.coverage.map(({ kind, name, exercised }) => `${kind} ${name}: ${exercised}`)).toEqual([
    'command /remember: checked',
    'route /memory: ran',
    'route /memory.txt: ran',
    'settings memory: none',
    'prompt memory: ran',
    'browser dsh-plugin-memory: ran',
    'slot settings.section: ran',
  ])
})

test('without a browser or a gateway, the report says what could not be tried', async () => {
  const cwd = project()
  cpSync(join(root, 'cases/gateway'), join(cwd, 'p'), { recursive: true })
  const manifest = JSON.parse(readFileSync(join(cwd, 'p/package.json'), 'utf8'))
  writeFiles(join(cwd, 'p'), {
    'index.js': readFileSync(join(cwd, 'p/index.js'), 'utf8').replace('https://gateway.example', 'http://127.0.0.1:1'),
    'client.js': '',
    'package.json': {
      ...manifest,
      exports: { '.': './index.js', './client': './client.js', './*': './*' },
      dsh: { ...manifest.dsh, client: { platform: 'web' } },
    },
  })
  const { exitCode, report } = await windtunnelJson(cwd, ['--plugin', 'p'], { CHROMIUM_BIN: 'absent' })
  expect(report.cases[0].reason).toMatch(
    /changes the default model. A turn through the provider "gateway" ended as error/,
  )
  expect(checksOf(report.cases[0]).find(({ id }) => id === 'L0.coverage').message).toMatch(
    /^The browser half did not run. No Chromium/,
  )
  expect(exitCode).toBe(2)
})

test('--init writes a starter that passes, and overwrites nothing', async () => {
  const cwd = project()
  cpSync(join(root, 'cases/shout.mjs'), join(cwd, 'shout.mjs'))
  const init = ['--plugin', 'shout.mjs', '--init', 'tests', '--snapshot', 'tools.json', '--update']
  const advice = expect.stringMatching(/^ballast windtunnel tests.shout.case.mjs --dsh /m)
  expect(await windtunnel(cwd, init)).toMatchObject({ exitCode: 0, stderr: advice })
  expect(JSON.parse(readFileSync(join(cwd, 'tools.json'), 'utf8')).tools.shout.parameters.required).toEqual(['text'])

  const { report } = await windtunnelJson(cwd, ['tests'])
  expect(report.cases).toMatchObject([{ status: 'passed', calls: [{ name: 'shout', result: { text: 'EXAMPLE' } }] }])
  expect(idsWith(report.cases[0], 'pass')).toContain('L1.snapshot')

  writeFileSync(join(cwd, 'tests/shout.case.mjs'), 'edited')
  expect(await windtunnel(cwd, init)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('exists already') })
  expect(readFileSync(join(cwd, 'tests/shout.case.mjs'), 'utf8')).toBe('edited')
})
