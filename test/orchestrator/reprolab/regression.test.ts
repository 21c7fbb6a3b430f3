import { expect, test } from 'vitest'
import { verifyRegression } from '../../../orchestrator/reprolab/gates/regression.ts'
import { brief, cannedContext, fail, pass, ran, regression, skip } from './canned.ts'

const [A, B] = ['old.js > a', 'old.js > b']
const baseline = ran([pass(A), pass(B)])
const spec = (expected) => `it('a', () => {\n  equal(f(), 0)\n})\nit('b', () => {\n  equal(g(), ${expected})\n})\n`
const editingOldFile = { baseline: { 'old.js': spec(1) }, control: { 'old.js': spec(2) } }

test('an old failure is tolerated and listed', async () => {
  const seen = ran([pass(A), fail(B)])
  expect(await regression({ baseline: seen, candidate: seen })).toMatchObject({
    outcome: 'passed',
    tolerated: { oldFailures: [B] },
  })
})

test('a new failure cannot hide in a red suite, and is rerun on both sides first', async () => {
  const context = cannedContext({ baseline: ran([pass(A), fail(B)]), candidate: ran([fail(A), fail(B)]) })
  expect(brief(await verifyRegression(context, ['suite']))).toBe(`refuted regressed: ${A}`)
  expect(context.sides).toEqual(['baseline', 'candidate', 'baseline', 'candidate'])
})

test.for([
  [[], 'It did not run.'],
  [[skip(B)], 'It was skipped.'],
])('a fix that stops an old test is refuted, even if that test is accepted: %j', async ([rest, message]) => {
  const runs = { baseline, control: baseline, candidate: ran([pass(A), rest].flat()) }
  const gate = await regression(runs, { files: editingOldFile, accepted: { tests: [B] } })
  expect(gate).toMatchObject({ cause: 'regressed', tests: [{ name: B, message }] })
})

test('a suspect that does not fail again is listed as flaky, unless the rerun broke down', async () => {
  const once = ran([pass(A), fail(B)])
  expect(await regression({ baseline, candidate: [once, baseline] })).toMatchObject({
    outcome: 'passed',
    tolerated: { flaky: [B] },
  })
  expect(brief(await regression({ baseline, candidate: [once, ran([], { timedOut: true })] }))).toBe(
    'inconclusive timeout',
  )
})

test.for([
  ['removes', []],
  ['renames', [pass('old.js > other')]],
  ['skips', [skip(B)]],
])('an old test that the test patch %s must be accepted by name', async ([, rest]) => {
  const seen = ran([pass(A), rest].flat())
  const judge = (tests) =>
    regression({ baseline, control: seen, candidate: seen }, { files: editingOldFile, accepted: { tests } })
  expect(brief(await judge(['b']))).toBe(`inconclusive old-tests-dropped: ${B}`)
  expect(await judge([B])).toMatchObject({ outcome: 'passed', tolerated: { dropped: [B] } })
})

test('a focus marker in a new file drops the tests of the others', async () => {
  const seen = ran([pass('new.js > only')])
  const gate = await regression({ baseline, control: seen, candidate: seen }, { files: { control: { 'new.js': '' } } })
  expect(brief(gate)).toBe(`inconclusive old-tests-dropped: ${A}, ${B}`)
})

test('old tests that the test patch edits are listed, and their neighbours are not', async () => {
  const gate = await regression({ baseline, candidate: baseline }, { files: editingOldFile })
  expect(gate).toMatchObject({ outcome: 'passed', tolerated: { editedTests: [B], editedFiles: ['old.js'] } })
})

test('a fix cannot hide a regression by editing a test whose file is not named like one', async () => {
  const files = { baseline: { 'old.js': spec(1) }, candidate: { 'old.js': spec(2) } }
  expect(brief(await regression({ baseline, candidate: baseline }, { files }))).toBe(
    `inconclusive fix-edits-tests: ${A}, ${B}`,
  )
})

test('a new failure counts although its name differs in every run', async () => {
  const at = (result, times) => times.map((time) => ran([result(`old.js > at ${time}`)]))
  expect((await regression({ baseline: at(pass, [1, 2]), candidate: at(fail, [3, 4]) })).cause).toBe('regressed')
})

test('a name that quotes the version can be accepted after a bump', async () => {
  const runs = { baseline: ran([pass('prints 1.0.0')]), candidate: ran([pass('prints 1.0.1')]) }
  expect(brief(await regression(runs))).toBe('inconclusive old-tests-dropped: prints 1.0.0')
  expect(brief(await regression(runs, { accepted: { tests: ['prints 1.0.0'] } }))).toBe('passed')
})

test.for([
  ['a suite that runs nothing proves nothing', ran([]), ran([]), 'inconclusive no-tests'],
  ['the first test of a project has nothing to break', ran([]), baseline, 'passed'],
  [
    'a step after the tests that the fix breaks',
    baseline,
    ran([pass(A), pass(B)], { exitCode: 1 }),
    'inconclusive exit-code-disagrees',
  ],
  ['a suite that gives only an exit code', ran(), ran(), 'inconclusive exit-code-only'],
])('%s', async ([, before, candidate, expected]) => {
  expect(brief(await regression({ baseline: before, candidate }))).toBe(expected)
})

test.for([
  [[0], [0], 'passed'],
  [[1], [1], 'inconclusive exit-code-only'],
  [[0], [1], 'refuted regressed'],
  [[0], [1, 0], 'inconclusive flaky'],
])('with exit codes accepted, %j and then %j is %s', async ([before, after, expected]) => {
  const runs = (codes) => codes.map((exitCode) => ran(undefined, { exitCode }))
  const gate = await regression({ baseline: runs(before), candidate: runs(after) }, { accepted: { exitCode: true } })
  expect(brief(gate)).toBe(expected)
})

test.for([
  ['the same one fails', [pass, fail], 'passed'],
  ['one is mended and the other broken', [fail, pass], 'refuted regressed: twin'],
  ['there is one more, and nothing tells which fails', [fail, pass, pass], 'inconclusive ambiguous-tests: twin'],
])('of two tests with one name, %s', async ([, results, expected]) => {
  const runs = { baseline: ran([pass('twin'), fail('twin')]), candidate: ran(results.map((result) => result('twin'))) }
  expect(brief(await regression(runs))).toBe(expected)
})

test('a new error outside any test cannot pass for an old one', async () => {
  const stray = (message) => ran([pass(A)], { errors: [{ file: '', message }] })
  expect((await regression({ baseline: stray('port 1'), candidate: stray('port 2') })).outcome).toBe('passed')
  expect((await regression({ baseline: stray('port 1'), candidate: stray('TypeError') })).cause).toBe('ambiguous-tests')
})

test('an edited test is a suspicion only where its old version fails with the fix, every time', async () => {
  const suspicions = async (...runs) =>
    (await regression({ baseline, 'old-tests': runs }, { files: editingOldFile })).suspicions
  const failing = ran([pass(A), fail(B, '2 is not 1')])
  expect(await suspicions(failing)).toMatchObject([{ kind: 'rewritten-expectation', file: 'old.js', line: 5, test: B }])
  expect([await suspicions(baseline), await suspicions(failing, baseline)]).toEqual([[], []])
})

test('a fix may change the code beside an old test, but not the test', async () => {
  const lib = (code, check) => `fn up() { ${code} }\n#[cfg(test)]\nmod tests {\n    fn up() { ${check} }\n}\n`
  const seen = ran([{ ...pass(''), titles: ['tests', 'up'] }])
  const judge = async (after) =>
    brief(
      await regression(
        { baseline: seen },
        { files: { baseline: { 'lib.rs': lib(1, 1) }, candidate: { 'lib.rs': after } } },
      ),
    )
  expect([await judge(lib(2, 1)), await judge(lib(2, 2))]).toEqual([
    'passed',
    'inconclusive fix-edits-tests: tests > up',
  ])
})
