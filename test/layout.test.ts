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
  ['the orchestrator uses the proxy through its index', /^orchestrator\//, /^proxy\/(?!index\.ts$)/],
  ['windtunnel does not import reprolab', /^orchestrator\/windtunnel\//, /^orchestrator\/reprolab\//],
  ['reprolab does not import windtunnel', /^orchestrator\/reprolab\//, /^orchestrator\/windtunnel\//],
  ['only process/ starts programs', /^(?!orchestrator\/process\/)/, /^(execa|node:child_process)$/],
  ['the plugin imports none of the server', /^dsh-plugin\//, /^(proxy|orchestrator)\//],
  ['the page imports the server in one file', /^web\/(?!api\/shapes\.ts$)/, /^(proxy|orchestrator)\//],
])('%s', (_, importer, forbidden) => {
  expect(imports.filter(({ file, target }) => importer.test(file) && forbidden.test(target))).toEqual([])
})

test('that file takes types alone', () => {
  const source = readFileSync(`${root}/web/api/shapes.ts`, 'utf8')
  expect(source).not.toMatch(/^(import|export) (?!type |interface )/m)
})
