// What each runner reports. What the gates make of a report is tested on canned ones.
import { describe, expect, test } from 'vitest'
import { jest, manifest, mocha, NEW_TEST, nodeTest, vitest } from './projects.ts'
import { asRed, scratchRepo, statuses } from './scratch-repo.ts'

const FAILS = '() => assert.equal(add(-1, 2), 1)'
const HANGS = '() => new Promise((resolve) => setTimeout(resolve, 200))'
const COMMON = `describe('sum', () => {
  it('twin', () => {})
  it('twin', ${FAILS})
  it.skip('twin', () => {})
})
describe('hook', () => {
  beforeEach(() => { throw new Error('no database') })
  it('behind', () => {})
})`
const TWINS = ['sum > twin: failed', 'sum > twin: passed', 'sum > twin: skipped']
const SNAPS = "it('snaps', () => expect(1).toMatchSnapshot())"

test.for([
  {
    ...nodeTest,
    filter: '--test-name-pattern=nothing',
    own: `it('slow', { timeout: 20 }, ${HANGS})\nit.todo('later', ${FAILS})`,
    expected: ['hook > behind: errored', 'later: skipped', 'slow: errored'],
  },
  {
    ...vitest,
    filter: '--testNamePattern=nothing',
    own: `it('slow', ${HANGS}, 20)\nit.fails('inverted', ${FAILS})\n${SNAPS}\nPromise.reject(new Error('stray'))`,
    expected: ['hook > behind: errored', 'inverted: skipped', 'slow: errored', 'snaps: failed'],
    errors: ['Error: stray'],
  },
  {
    ...jest,
    filter: '--testNamePattern=nothing',
    own: `it('slow', ${HANGS}, 20)\nit.failing('inverted', ${FAILS})\n${SNAPS}
      it('sees no added flag', () => assert.deepEqual([...process.argv.slice(2)], ['test/mixed.test.js']))`,
    expected: [
      'hook > behind: errored',
      'inverted: skipped',
      'sees no added flag: passed',
      'slow: errored',
      'snaps: errored',
    ],
  },
  {
    ...mocha,
    filter: '--grep=nothing',
    own: `it('slow', ${HANGS}).timeout(20)`,
    expected: ['slow: errored'],
    errors: [expect.stringContaining('no database')],
  },
])('$runner tells failures from all else that can go wrong', async (project) => {
  const { spec, suite, filter, own, expected, errors = [] } = project
  const files = {
    ...project.test,
    'test/mixed.test.js': spec(`${COMMON}\n${own}`),
    'test/unloadable.test.js': spec(`require('left-out')\n${NEW_TEST}`),
    'test/exits.test.js': spec(`process.exit(0)\n${NEW_TEST}`),
  }
  const commands = ['mixed', 'unloadable', 'exits'].map((name) => [...suite, `test/${name}.test.js`])
  const [mixed, unloadable, exits, filtered] = await scratchRepo(project).observe(files, [
    ...commands,
    [...suite, filter, 'test/new.test.js'],
  ])

  expect(statuses(mixed)).toEqual([...expected, ...TWINS].sort())
  expect(mixed.results.errors.map(({ message }) => message)).toEqual(errors)
  expect(asRed(unloadable)).toBe('inconclusive load-error')
  expect(JSON.stringify([unloadable.results.errors, unloadable.excerpt])).toContain('left-out')
  expect(statuses(exits)).toEqual([])
  expect(asRed(filtered)).toBe('inconclusive no-tests')
})

test('mocha is read when it starts a second Node, and in parallel mode with its own reporter', async () => {
  const flags = [
    ['--node-option', 'no-warnings'],
    ['--parallel', '--jobs=2', '--reporter=dot'],
  ]
  const seen = await scratchRepo(mocha).observe(
    mocha.test,
    flags.map((own) => ['mocha', ...own, 'test/new.test.js']),
  )
  expect(seen.map(asRed)).toEqual(flags.map(() => `passed: ${mocha.failing}`))
})

describe('node:test', () => {
  test('is read as a plain script and with reporters of its own, whatever context it inherits', async () => {
    const commands = [
      ['node', 'test/new.test.js'],
      ['node', '--test', '--test-reporter=tap', '--test-reporter-destination=stdout', 'test/new.test.js'],
      ['node', '--test', '--test-reporter=dot', 'test/new.test.js'],
    ]
    const repo = scratchRepo()
    repo.env.NODE_TEST_CONTEXT = 'child-v8'
    expect((await repo.observe(nodeTest.test, commands)).map(asRed)).toEqual(
      commands.map(() => `passed: ${nodeTest.failing}`),
    )
  })

  test('two invocations in one script are both counted, and a runner that a test starts is not', async () => {
    const nested = `it('nests', () => {
      const env = { ...process.env, NODE_TEST_CONTEXT: undefined }
      require('node:child_process').execFileSync('node', ['--test', 'test/old.test.js'], { env })
    })`
    const files = {
      'test/new.test.js': nodeTest.spec(nested),
      'package.json': manifest({ scripts: { test: 'node --test test/new.test.js; node --test test/old.test.js' } }),
    }
    const [seen] = await scratchRepo().observe(files, [['npm', 'test']])
    expect(statuses(seen)).toEqual(['adds: passed', 'nests: passed'])
  })
})
