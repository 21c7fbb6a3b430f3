import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { execa } from 'execa'
import * as vitest from 'vitest'
import { runCases } from '../../orchestrator/index.ts'
import { caseFile, leftovers, pluginSource, project } from '../orchestrator/windtunnel/support.ts'
import { testEnv } from '../support/ballast.ts'
import { dshBin, root } from '../support/paths.ts'

const { expect, test } = vitest

// A case asserts nothing through vitest, which this project demands of each test.
const counted = (name, options, run) => test(name, options, () => expect(run()).resolves.toBeUndefined())
await runCases(
  { test: counted, afterAll: vitest.afterAll },
  { paths: [join(root, 'cases/shout.case.mjs')], dsh: dshBin, timeoutMs: 90_000 },
)

test('under node:test, each case is a test, they share a process, and nothing is left', async () => {
  const probing = (name, text?) => ({
    name,
    plugin: './p.mjs',
    script: [{ call: 'probe' }],
    expect: { results: [{ text }] },
  })
  const cwd = project({
    'p.mjs': pluginSource('return String(count())', "import { count } from 'counter'"),
    'node_modules/counter/index.js': 'let calls = 0\nexports.count = () => ++calls',
    'a.case.mjs': caseFile([probing('first', '1'), probing('second', '2'), probing('wrong', 'none')]),
    'a.test.mjs': `
      import * as runner from 'node:test'
      import { runCases } from '${pathToFileURL(join(root, 'orchestrator/index.ts')).href}'
      await runCases(runner, { dsh: ${JSON.stringify(dshBin)}, timeoutMs: 90_000 })`,
  })
  const env = testEnv(cwd, { TMPDIR: join(cwd, 'tmp') })
  const { stdout, exitCode } = await execa(process.execPath, ['--test', '--test-reporter=tap'], {
    cwd,
    env,
    extendEnv: false,
    reject: false,
  })
  expect(stdout.match(/^(not )?ok .*/gm)).toEqual([
    'ok 1 - a.case.mjs > first',
    'ok 2 - a.case.mjs > second',
    'not ok 3 - a.case.mjs > wrong',
  ])
  expect(stdout).toContain('fail L2.text: Call 1 (probe) gave the text "1", not "none"')
  expect([exitCode, leftovers(cwd)]).toEqual([1, []])
})
