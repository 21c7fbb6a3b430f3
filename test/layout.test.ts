import { globSync, readFileSync } from 'node:fs'
import { posix } from 'node:path'
import { expect, test } from 'vitest'
import { root } from './support/paths.ts'

const imports = globSync('{common,proxy,orchestrator,dsh-plugin,web}/**/*.{ts,tsx,js,mjs}', { cwd: root }).flatMap(
  (found) => {
    const file = found.replaceAll('\\', '/')
    const matches = readFileSync(`${root}/${file}`, 'utf8').matchAll(/(?:from |import ?\(?)'([^']+)'/g)
    return [...matches].map(([, name]) => ({
      file,
      target: name.startsWith('.') ? posix.join(file, '..', name) : name,
    }))
  },
)

test('the scan finds imports', () => {
  expect(imports).toContainEqual({ file: 'orchestrator/main.ts', target: 'orchestrator/cli/dispatch.ts' })
})

test.each([
  ['the proxy knows nothing of the orchestrator', /^proxy\//, /^orchestrator\//],
  ['the shared plumbing stands alone', /^common\//, /^(proxy|orchestrator)\//],
  ['reprolab does not import the proxy', /^orchestrator\/reprolab\//, /^proxy\//],
  ["a relay's client and server share only the wire", /^proxy\/relay\/(client|wire)\//, /^proxy\/relay\/server\//],
  ["a relay's server does not import its client", /^proxy\/relay\/(server|wire)\//, /^proxy\/relay\/client\//],
  ['the orchestrator uses the proxy through its index', /^orchestrator\//, /^proxy\/(?!index\.ts$)/],
  ['windtunnel does not import reprolab', /^orchestrator\/windtunnel\//, /^orchestrator\/reprolab\//],
  ['reprolab does not import windtunnel', /^orchestrator\/reprolab\//, /^orchestrator\/windtunnel\//],
  [
    'only process/ starts programs',
    /^(?!orchestrator\/process\/|dsh-plugin\/host\/autostart\.js)/,
    /^(execa|node:child_process)$/,
  ],
  ['the plugin imports none of the server', /^dsh-plugin\//, /^(proxy|orchestrator)\//],
  ['the page imports the server in one file', /^web\/(?!api\/shapes\.ts$)/, /^(proxy|orchestrator)\//],
])('%s', (_, importer, forbidden) => {
  expect(imports.filter(({ file, target }) => importer.test(file) && forbidden.test(target))).toEqual([])
})

/** Each floor of the proxy, from the bottom up. The files at its top level assemble them. */
const FLOORS = [
  'params|failure|ending',
  'reply|dialects',
  'upstream|link|cache|activity|ledger',
  'flight',
  'client',
  'relay|tapes',
  '',
]
const floorOf = (file) => FLOORS.findIndex((names) => new RegExp(`^proxy/(${names})\\b`).test(file))

test('no floor of the proxy imports from one above it', () => {
  const inProxy = imports.filter(({ file }) => file.startsWith('proxy/'))
  expect(new Set(inProxy.map(({ file }) => floorOf(file))).size).toBe(FLOORS.length)
  expect(inProxy.filter(({ file, target }) => floorOf(target) > floorOf(file))).toEqual([])
})

test('there is no circle of imports, types included', () => {
  // Only the files on a circle survive dropping, again and again, those with no import left or no importer.
  let left = imports
  for (let before = 0; before !== left.length; ) {
    before = left.length
    const [importers, targets] = ['file', 'target'].map((end) => new Set(left.map((one) => one[end])))
    left = left.filter(({ file, target }) => importers.has(target) && targets.has(file))
  }
  expect(left).toEqual([])
})

test('the page takes only types from the server', () => {
  const source = readFileSync(`${root}/web/api/shapes.ts`, 'utf8')
  expect(source).not.toMatch(/^(import|export) (?!type |interface )/m)
})
