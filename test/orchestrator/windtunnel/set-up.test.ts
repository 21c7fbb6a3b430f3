import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import * as fc from 'fast-check'
import { create } from 'tar'
import { expect, test } from 'vitest'
import { parseInvocation } from '../../../orchestrator/cli/windtunnel-flags.ts'
import { findCaseFiles, select } from '../../../orchestrator/windtunnel/cases/selection.ts'
import { confineNetwork, runnerEnvironment } from '../../../orchestrator/windtunnel/planning/isolation.ts'
import { joinPlugins, pluginAt, pluginOfPatch } from '../../../orchestrator/windtunnel/planning/plugin.ts'
import { overlay } from '../../../orchestrator/windtunnel/releases/overlay.ts'
import { starterPath } from '../../../orchestrator/windtunnel/reports/starter.ts'
import { scrub } from '../../../orchestrator/windtunnel/support/scrub.ts'
import { root } from '../../support/paths.ts'
import { project } from './support.ts'

test.each([
  [['--shard', '3/2'], 'shard: must be i/n'],
  [['--config', '{}'], 'go with a plugin'],
  [['--init'], '--init needs --plugin'],
  [['--precheck', ''], 'precheck: '],
])('the flags %j are refused', (argv, message) => {
  expect(() => parseInvocation(argv)).toThrow(message)
})

test('--init writes only where a run would find the case', () => {
  const cwd = project({ 'chart.js/a': '' })
  const target = (...paths) => starterPath({ paths, plugin: 'dist/notes.tgz' }, cwd)
  expect([target(), target('chart.js'), target('a.case.ts')]).toEqual(
    ['notes.case.mjs', 'chart.js/notes.case.mjs', 'a.case.ts'].map((path) => join(cwd, path)),
  )
  expect(() => target('a.test.mjs')).toThrow('would not be found as a case file')
  expect(() => target('a', 'b')).toThrow('one PATH at most')
})

test("the rows of a group in a case's overlay are found relative to the case", () => {
  const cwd = project({ 'a.mjs': '' })
  const group = { name: 'cordis:group', group: true, config: [{ name: './a.mjs' }] }
  const { patch, code } = pluginOfPatch([{ insert: [group] }], cwd)
  expect(patch[0].insert[0].config).toEqual([{ name: pathToFileURL(join(cwd, 'a.mjs')).href }])
  expect(code).toEqual([join(cwd, 'a.mjs')])
})

test('case files are found once each, outside hidden and installed folders', () => {
  const names = ['b/x.case.ts', 'a.case.mjs', 'a.mjs', '.git/y.case.mjs', 'node_modules/z.case.mjs']
  const cwd = project(Object.fromEntries(names.map((name) => [name, ''])))
  expect(findCaseFiles({ paths: ['.', 'b'] }, cwd)).toEqual([join(cwd, 'a.case.mjs'), join(cwd, 'b/x.case.ts')])
  expect(() => findCaseFiles({ paths: ['c'] }, cwd)).toThrow('There is no file or folder c.')
})

test('the shards together run every case once', async () => {
  const property = fc.property(fc.integer({ min: 1, max: 20 }), fc.nat(60), (shards, extra) => {
    const cases = Array.from({ length: shards + extra }, (_, index) => ({ label: 'a', name: String(index) }))
    const parts = Array.from({ length: shards }, (_, index) => select(cases, { shard: `${index + 1}/${shards}` }))
    expect(parts.flat()).toEqual(cases)
  })
  await fc.assert(property, { seed: 3 })
})

test('a runner gets no secret and no way to a proxy', () => {
  const secrets = { DEEPSEEK_API_KEY: 'a', npm_config__auth: 'b', https_proxy: 'c', DATABASE_URL: 'pg://user:d@host' }
  const env = runnerEnvironment({ ...secrets, DSH_HOME: 'e', LANG: 'C' })
  expect(Object.keys(env).sort()).toEqual(['LANG', 'NODE_NO_WARNINGS', 'PATH'])
})

test('where there can be no namespace, the reason is given', async () => {
  expect(await confineNetwork({ PATH: project() })).toEqual({
    prefix: [],
    note: expect.objectContaining({ en: expect.stringContaining('namespace') }),
  })
})

test("a plugin's overlay cannot lead DSH's adapters to a real provider, and keeps its default model", () => {
  const patch = [
    { id: 'llm-deepseek', config: { baseURL: 'elsewhere' } },
    { id: 'llm-pi-ai', disabled: false },
    { id: 'agent-default-model', config: { provider: 'elsewhere' } },
  ]
  const last = (id) => overlay({ patch }, {}, 'scripted').findLast((entry) => entry.id === id)
  expect(patch.map(({ id }) => last(id))).toMatchObject([
    { config: { baseURL: 'scripted' } },
    { disabled: true },
    { config: { provider: 'elsewhere' } },
  ])
})

test("a bundle's patch is read as DSH reads it, with a BOM and CRLF", async () => {
  const cwd = project({
    'p/package.json': { name: 'p', dsh: { bundle: { patch: ['patch.yml', 'more.yml'] } } },
    'p/more.yml': [{ id: 'tool-bash', disabled: true }],
    'p/patch.yml': '\ufeff- insert:\r\n    - name: p\r\n      config: !!js process.pid\r\n',
  })
  const { patch } = joinPlugins([await pluginAt(join(cwd, 'p'), join(cwd, 'tmp'))])
  expect(patch).toEqual([
    { insert: [{ id: 'windtunnel-plugin-1', name: 'p', config: { __jsExpr: 'process.pid' } }] },
    { id: 'tool-bash', disabled: true },
  ])
})

test.each(['p', 'p/src/index.ts'])(
  "an unbuilt package, given as %s, runs from its source with its bundle's config",
  async (path) => {
    const cwd = project({
      'p/package.json': { name: 'p', exports: { import: './lib/index.js' }, dsh: { bundle: { patch: 'patch.yml' } } },
      'p/patch.yml': [{ insert: [{ id: 'p', name: 'p', config: { n: 1 } }] }],
      'p/src/index.ts': '',
    })
    const { patch } = await pluginAt(join(cwd, path), join(cwd, 'tmp'))
    expect(patch).toMatchObject([
      { insert: [{ name: pathToFileURL(join(cwd, 'p/src/index.ts')).href, config: { n: 1 } }] },
    ])
  },
)

test.each([
  ['package.json', 'utf8', 'UTF-8 with a BOM'],
  ['package.json', 'utf16le', 'UTF-16'],
  ['cordis.patch.yml', 'utf16le', 'UTF-16'],
] as const)('a bundle whose %s is marked as %s is refused, as DSH would refuse it', async (name, encoding, words) => {
  const cwd = project()
  const file = join(cwd, 'p', name)
  cpSync(join(root, 'cases/notes'), join(cwd, 'p'), { recursive: true })
  writeFileSync(file, `\ufeff${readFileSync(file, 'utf8')}`, encoding)
  await expect(pluginAt(join(cwd, 'p'), join(cwd, 'tmp'))).rejects.toThrow(`${file}, which is ${words}. Save it as`)
})

test.each([
  ['absent.mjs', {}, 'There is no plugin at'],
  ['a.txt', { 'a.txt': '' }, 'is not a module, a package folder or a tarball'],
  ['p', { 'p/a.txt': '' }, 'is not a plugin'],
  ['p', { 'p/package.json': '{' }, 'Cannot read'],
  ['p', { 'p/package.json': { name: '../../escape' } }, 'is not valid'],
  ['p.tgz', { 'p.tgz': 'not an archive' }, 'Cannot unpack'],
])('%s holding %j is refused', async (path, files, message) => {
  const cwd = project(files)
  await expect(pluginAt(join(cwd, path), join(cwd, 'tmp'))).rejects.toThrow(message)
})

test('a tarball cannot write outside its folder', async () => {
  const cwd = project({ 'in/package/package.json': {} })
  writeFileSync(join(cwd, 'escape'), '')
  const file = join(cwd, 'p.tgz')
  await create({ cwd: join(cwd, 'in'), file, preservePaths: true }, ['package', 'package/../../escape'])
  await expect(pluginAt(file, join(cwd, 'tmp/a'))).rejects.toThrow('Cannot unpack')
  expect(existsSync(join(cwd, 'tmp/escape'))).toBe(false)
})

test('only whole folders and URLs are scrubbed from a report', () => {
  const text = 'file:///w/a.mjs?load=12:3 /w /work /x/w/a http://127.0.0.1:4321/v1/chat http://127.0.0.1:11434/v1'
  expect(scrub([text], { '.': '/w', root: '/', '<provider>': 'http://127.0.0.1:4321/v1' })).toEqual([
    './a.mjs:3 . /work /x/w/a <provider>/chat http://127.0.0.1:11434/v1',
  ])
})
