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
import { root } from '../support/paths.ts'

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
        ctx.inject(['connection'], () => {})
        AbortSignal.timeout(60_000)
        mkdirSync(homedir() + '/.config', { recursive: true })
        writeFileSync(homedir() + '/.config/settings', '')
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
  ])
  expect(exitCode).toBe(0)
})

test('what the plugin itself leaves as it is imported does fail, as does a misspelt service', async () => {
  const preamble = "import { openSync } from 'node:fs'\nglobalThis.__cache = {}\nopenSync(new URL(import.meta.url))"
  const leaky = await check(project({ 'plugin.mjs': pluginSource('', preamble) }), 'plugin.mjs')
  const openFiles = process.platform === 'linux' ? ['L0.leak.handles'] : []
  expect(idsWith(leaky.found, 'fail')).toEqual(['L0.leak.globals', ...openFiles])
  expect(leaky.exitCode).toBe(1)

  const source = pluginSource('').replace('apply(ctx) {', "apply(ctx) { ctx.inject(['sesions'], () => {})")
  const { found } = await check(project({ 'plugin.mjs': source }), 'plugin.mjs')
  expect(checksOf(found).find(({ status }) => status === 'fail')).toMatchObject({
    id: 'L0.fiber-waiting',
    message: expect.stringContaining('Did you mean "sessions"?'),
  })
})

test("a tarball of TypeScript runs its cases on DSH's packages, not on copies of its own", async () => {
  const cwd = project({
    'package/package.json': `\ufeff${JSON.stringify({ name: '@acme/tones', main: 'src/index.ts' })}\r\n`,
    'package/src/tone.ts': 'export enum Tone { Loud = "LOUD" }',
    'package/src/index.ts': pluginSource(
      'return `${Tone.Loud as string}${suffix}`',
      "import { suffix } from 'suffix'\nimport { Tone } from './tone.js'",
    ),
    'package/node_modules/@deepseek-ai/dsh-tools/index.js': 'throw new Error("the stale copy was loaded")',
    'node_modules/suffix/index.js': 'exports.suffix = "!"',
    'a.case.mjs': caseFile({
      name: 'takes its plugin from the flag',
      script: [{ call: 'probe' }, { call: 'probe', args: { text: 1 } }],
      expect: { results: [{ text: 'LOUD!' }, { code: 'INVALID_ARGS' }] },
    }),
  })
  await create({ cwd, file: join(cwd, 'tones.tgz'), gzip: true }, ['package'])
  const { report } = await windtunnelJson(cwd, ['a.case.mjs', '--plugin', 'tones.tgz', '--jobs', '1'])
  expect(report.summary).toMatchObject({ total: 2, passed: 2, warnings: 0 })
})

test('a CommonJS plugin loads', async () => {
  const source = pluginSource('')
    .replace(/import .*/, "const { defineTool } = require('@deepseek-ai/dsh-tools')")
    .replace('export const inject', 'exports.inject')
    .replace('export function apply(ctx)', 'exports.apply = (ctx) =>')
  const { found } = await check(project({ 'plugin.cjs': source }), 'plugin.cjs')
  expect(checksOf(found).filter(({ status }) => status !== 'pass')).toEqual([])
  expect(found.tools).toMatchObject([{ name: 'probe' }])
})

test('a bundle may group its rows, and one that has not been built is told so', async () => {
  const manifest = { name: 'p', main: 'lib/index.mjs', dsh: { bundle: { patch: 'patch.yml' } } }
  const group = { id: 'all', name: 'cordis:group', group: true, config: [{ id: 'one', name: 'p' }] }
  const files = { 'p/package.json': manifest, 'p/patch.yml': [{ insert: [group] }] }
  const built = await check(project({ ...files, 'p/lib/index.mjs': pluginSource('') }), 'p')
  expect(built.found).toMatchObject({ status: 'passed', tools: [{ name: 'probe' }] })
  const unbuilt = await check(project(files), 'p')
  expect(checksOf(unbuilt.found)[0]).toMatchObject({ id: 'L0.import', message: expect.stringMatching(/lib.*build it/) })
})

test("one of DSH's own tool plugins passes", async () => {
  const folder = join(root, 'test/toolchain/dsh/node_modules/.pnpm/node_modules/@deepseek-ai/dsh-tool-fs')
  const { found } = await check(project(), folder)
  expect(checksOf(found).filter(({ status }) => status !== 'pass')).toEqual([])
  expect(found.tools.map(({ name }) => name)).toEqual(expect.arrayContaining(['read', 'write', 'edit']))
})

test('a plugin that needs the web profile is tested there', async () => {
  const source = pluginSource('').replace("['tools']", "['tools', 'connection']")
  const { found } = await check(project({ 'plugin.mjs': source }), 'plugin.mjs')
  expect(found).toMatchObject({ status: 'passed', profile: 'web', tools: [{ name: 'probe' }] })
})

test('a plugin that lacks its config or its dependencies is not blamed', async () => {
  const cwd = project({ 'p/package.json': { dependencies: { absent: '1' } }, 'p/index.mjs': "import 'absent'" })
  const [unconfigured, uninstalled] = [await check(cwd, join(root, 'cases/faulty/strict.mjs')), await check(cwd, 'p')]
  expect(unconfigured).toMatchObject({ exitCode: 2, found: { reason: expect.stringContaining('--config') } })
  expect(uninstalled).toMatchObject({ exitCode: 2, found: { reason: expect.stringContaining('depends on absent') } })
})

test('--init writes a starter that passes, and overwrites nothing', async () => {
  const cwd = project()
  cpSync(join(root, 'cases/shout.mjs'), join(cwd, 'shout.mjs'))
  const init = ['--plugin', 'shout.mjs', '--init', 'tests', '--snapshot', 'tools.json', '--update']
  expect((await windtunnel(cwd, init)).exitCode).toBe(0)
  expect(JSON.parse(readFileSync(join(cwd, 'tools.json'), 'utf8')).tools.shout.parameters.required).toEqual(['text'])

  const { report } = await windtunnelJson(cwd, ['tests'])
  expect(report.cases).toMatchObject([{ status: 'passed', calls: [{ name: 'shout', result: { text: 'EXAMPLE' } }] }])

  writeFileSync(join(cwd, 'tests/shout.case.mjs'), 'edited')
  expect(await windtunnel(cwd, init)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('exists already') })
  expect(readFileSync(join(cwd, 'tests/shout.case.mjs'), 'utf8')).toBe('edited')
})
