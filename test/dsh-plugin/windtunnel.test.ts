import { cpSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ballast } from '../support/ballast.ts'
import { hasBrowser } from '../support/browser.ts'
import { dshBin, root, writeFiles } from '../support/paths.ts'
import { converse, setUp } from './session.ts'

const ECHO = `export const inject = ['tools']
export function apply(ctx) {
  ctx.tools.register({
    name: 'echo',
    description: 'Says its text again.',
    parameters: { type: 'object', properties: { text: { type: 'string' } } },
    output: { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text }] },
    execute: ({ text }) => (text === 'never' ? new Promise(() => {}) : text),
  })
}`

const echoCase = (name, said, expected) => ({
  name,
  plugin: './echo.mjs',
  script: [{ call: 'echo', args: { text: said } }, { say: 'done' }],
  expect: { results: [{ text: expected }] },
})

const withCases = (...cases) => ({ 'echo.mjs': ECHO, 'echo.case.mjs': `export default ${JSON.stringify(cases)}` })
const runsOf = async ({ ballast }) => (await ballast.api('GET', '/api/windtunnel/runs')).body.runs

test('the plugin passes the windtunnel in both profiles and in the browser, with no warning', async () => {
  const cases = join(import.meta.dirname, 'plugin.case.mjs')
  const { stdout, exitCode } = await ballast([
    'windtunnel',
    cases,
    '--dsh',
    dshBin,
    '--timeout',
    '100000',
    ...(hasBrowser() ? [] : ['--filter', 'contract']),
  ])
  expect(stdout).toMatch(hasBrowser() ? /: 3 passed$/ : /: 2 passed$/)
  expect(exitCode).toBe(0)
})

test("windtunnel_run runs the workspace's cases once the user agrees, and says what to mend", async () => {
  const setup = await setUp()
  writeFiles(setup.workspace, withCases(echoCase('repeats', 'hi', 'hi'), echoCase('shouts', 'hi', 'HI')))
  symlinkSync(join(root, 'cases'), join(setup.workspace, 'link'))
  const answers = ['rejected', 'allowed-once']
  const { results, asked } = await converse(
    setup,
    [
      ['windtunnel_run', { paths: ['link'] }],
      ['windtunnel_run', { plugin: '../patch.json' }],
      ['windtunnel_run', { paths: ['nowhere'] }],
      ['windtunnel_run', { plugin: 'echo.mjs' }],
      ['windtunnel_run', { timeoutMs: 100_000 }],
    ],
    { user: () => answers.shift() },
  )
  expect(results.slice(0, 4)).toEqual(
    ['outside the workspace', 'outside the workspace', 'no file or folder "nowhere"', 'Approval was refused'].map(
      (words) => expect.stringContaining(words),
    ),
  )
  expect(results[4]).toMatch(/failed\. Cases passed: 1 of 2.*failed: "shouts".*fail L2\.text.*Next: Mend the plugin/s)
  expect(asked).toEqual(
    ['echo.mjs', '.'].map((path) => expect.stringContaining(`case files at ${path} in ${setup.workspace}`)),
  )
  expect(await runsOf(setup)).toMatchObject([{ status: 'failed', options: { paths: [setup.workspace] } }])
})

test('windtunnel_run takes a config, which the user is shown', async () => {
  const setup = await setUp()
  cpSync(join(root, 'cases/faulty/strict.mjs'), join(setup.workspace, 'strict.mjs'))
  const calls = ['{port}', '{"port": 1}'].map((config) => ['windtunnel_run', { plugin: 'strict.mjs', config }])
  const { results, asked } = await converse(setup, calls, { user: () => 'allowed-once' })
  expect(results).toEqual(['must be JSON', 'Cases passed: 1 of 1'].map((words) => expect.stringContaining(words)))
  expect(asked).toEqual([expect.stringMatching(/with the config .*port/)])
})

test('Stop cancels the run at the server', async () => {
  const setup = await setUp()
  writeFiles(setup.workspace, withCases(echoCase('hangs', 'never', '')))
  const stopWhen = () => expect.poll(() => runsOf(setup)).toMatchObject([{ progress: { total: 1 } }])
  await converse(setup, [['windtunnel_run', { timeoutMs: 100_000 }]], { stopWhen })
  expect(await runsOf(setup)).toMatchObject([{ status: 'cancelled' }])
})
