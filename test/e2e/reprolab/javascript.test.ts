// What each runner reports. What the gates make of a report is tested on canned ones.
import { describe, expect, test } from 'vitest'
import { ava, bun, jest, manifest, mocha, NEW_TEST, nodeTest, tape, vitest } from './projects.ts'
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
    expected: ['hook > behind: errored', 'later: skipped', 'slow: timed-out'],
  },
  {
    ...vitest,
    filter: '--testNamePattern=nothing',
    own: `it('slow', ${HANGS}, 20)\nit.fails('inverted', ${FAILS})\n${SNAPS}\nPromise.reject(new Error('stray'))`,
    expected: ['hook > behind: errored', 'inverted: skipped', 'slow: timed-out', 'snaps: failed'],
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
      'slow: timed-out',
      'snaps: errored',
    ],
  },
  {
    ...mocha,
    filter: '--grep=nothing',
    own: `it('slow', ${HANGS}).timeout(20)`,
    expected: ['slow: timed-out'],
    errors: [expect.stringContaining('no database')],
  },
])('$runner tells failures from all else that can go wrong', async (project) => {
  const { spec, suite, filter, own, expected, errors = [] } = project
  const files = {
    ...project.test,
    'test/mixed.test.js': spec(`${COMMON}\n${own}`),
    'test/unloadable.test.js': spec(`require('left-out')\n${NEW_TEST}`),
    'test/exits.test.js': spec(`it('ends the process', () => process.exit(3))`),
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
  // vitest turns the exit into an exception.
  expect(statuses(exits)).toEqual([`ends the process: ${project.runner === 'vitest' ? 'failed' : 'crashed'}`])
  expect(asRed(filtered)).toBe('inconclusive no-tests')
})

test("a failure's message has the difference that the runner would show", async () => {
  const files = {
    'test/new.test.js': vitest.spec("it('snaps', () => expect('wrong').toMatchSnapshot())"),
    'test/__snapshots__/new.test.js.snap': '// Vitest Snapshot v1\n\nexports[`snaps 1`] = `"right"`;\n',
  }
  const [seen] = await scratchRepo(vitest).observe(files, [vitest.target])
  expect(seen.results.tests[0].message).toMatch(/right.*wrong/s)
})

test('ava tells failures from all else that can go wrong', async () => {
  const files = {
    'test/mixed.js': ava.spec(`it('differs', (t) => t.deepEqual({ a: 1 }, { a: 2 }))
      it.skip('later', () => {})
      it.failing('inverted', (t) => t.fail())
      it('slow', (t) => (t.timeout(20), (${HANGS})()))`),
    'test/hook.js': ava.spec("it.beforeEach(() => { throw new Error('no database') })\nit('behind', (t) => t.pass())"),
    'test/unloadable.js': "require('left-out')",
  }
  const [seen] = await scratchRepo(ava).observe(files, [['ava', ...Object.keys(files)]])
  expect(statuses(seen)).toEqual(['differs: failed', 'inverted: skipped', 'later: skipped', 'slow: timed-out'])
  expect(seen.results.tests.find(({ status }) => status === 'failed').message).toMatch(/- +a: 1,\n\+ +a: 2/)
  expect(new Set(seen.results.errors.map(({ file }) => file))).toEqual(new Set(['test/hook.js', 'test/unloadable.js']))
})

test('tape reports whole tests under their own names, also as a plain script and when one throws', async () => {
  const files = {
    'test/mixed.js': tape.spec(`it('sum', (t) => {
        t.test('differs', async (t) => { t.equal(1, 1); t.comment('aside'); t.equal(1, 2) })
        t.test('later', { skip: true }, () => {})
        t.end()
      })
      it('short of its plan', (t) => { t.plan(2); t.pass(); t.end() })`),
    'test/throws.js': tape.spec("it('first', async () => {})\nit('throws', () => lib.absent())"),
  }
  const [mixed, throws] = await scratchRepo(tape).observe(files, [
    ['tape', 'test/mixed.js'],
    ['node', 'test/throws.js'],
  ])
  expect(statuses(mixed)).toEqual([
    'short of its plan: failed',
    'sum > differs: failed',
    'sum > later: skipped',
    'sum: passed',
  ])
  expect(throws.results.tests).toMatchObject([
    { status: 'passed' },
    { file: 'test/throws.js', titles: ['throws'], message: expect.stringContaining('lib.absent is not a function') },
  ])
  expect(asRed(throws)).toBe('passed: test/throws.js > throws')
})

test('bun tells failures from files that do not load, whoever its caller is', async ({ skip }) => {
  if (!bun.isInstalled()) skip()
  const files = {
    'test/mixed.test.js': bun.spec(
      `describe('sum', () => {\nit('twin', () => {})\nit('twin', ${FAILS})\nit.skip('twin', () => {})\n})\nit('slow', ${HANGS}, 20)`,
    ),
    'test/unloadable.test.js': "require('left-out')",
  }
  const repo = scratchRepo(bun)
  Object.assign(repo.env, { CLAUDECODE: '1', GITHUB_ACTIONS: 'true' })
  const [seen, filtered] = await repo.observe(files, [
    ['bun', 'test', 'mixed', 'unloadable'],
    ['bun', 'test', 'nothing'],
  ])
  expect(statuses(seen)).toEqual(['slow: timed-out', ...TWINS])
  expect(seen.results).toMatchObject({ complete: true, errors: [{ file: 'test/unloadable.test.js' }] })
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

  test('a test that never yields is named when the time runs out', async () => {
    const files = {
      'test/loops.js': nodeTest.spec(
        "it('first', () => {})\nit('loops', () => { for (;;) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0) })",
      ),
    }
    const [seen] = await scratchRepo().observe(files, [['node', '--test', 'test/loops.js']], {
      config: { timeoutMs: 4000, graceMs: 50 },
    })
    expect([seen.attempt.timedOut, asRed(seen)]).toEqual([true, 'passed: test/loops.js > loops'])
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
