import { describe, expect, test } from 'vitest'
import { restsOnNewSymbols } from '../../../orchestrator/reprolab/gates/missing-symbols.ts'
import { brief, crash, error, fail, green, hang, pass, ran, red, skip } from './canned.ts'

const exitCodes = { accepted: { exitCode: true } }
const loadError = { errors: [{ file: 'a.js', message: "Cannot find module 'left-out'" }] }

describe('RED', () => {
  test.for([
    ['a failure beside a test that already passes', ran([fail('a'), pass('b')]), 'passed: a'],
    ['a test that passes', ran([pass('a')]), 'refuted not-failing'],
    ['a broken hook', ran([error('a', 'no database')]), 'inconclusive load-error: a'],
    ['a hook that runs out of time', ran([error('a', 'Hook timed out')]), 'inconclusive timeout: a'],
    ['a file that does not load', ran([], loadError), 'inconclusive load-error'],
    ['a file that does not load, beside a pass', ran([pass('a')], loadError), 'inconclusive load-error'],
    ['skipped tests alone', ran([skip('a')]), 'inconclusive no-tests'],
    ['a report without its end', ran([fail('a')], { complete: false }), 'inconclusive exited-early'],
    ['a failure with exit code 0', ran([fail('a')], { exitCode: 0 }), 'inconclusive exit-code-disagrees'],
    ['a pass with exit code 1', ran([pass('a')], { exitCode: 1 }), 'inconclusive exit-code-disagrees'],
    ['a command that runs out of time', ran([fail('a')], { timedOut: true }), 'inconclusive timeout'],
    ['code from the checkout', ran([fail('a')], { leaks: ['calc.py'] }), 'inconclusive wrong-code'],
    ['an exit code alone', ran(undefined, { exitCode: 1 }), 'inconclusive exit-code-only'],
  ])('%s', async ([, seen, expected]) => {
    expect(brief(await red(seen))).toBe(expected)
  })

  test.for([
    [{ exitCode: 1 }, 'passed'],
    [{ exitCode: 0 }, 'refuted not-failing'],
    [{ exitCode: 127 }, 'inconclusive missing-runner'],
    [{ exitCode: 1, startError: 'ENOENT' }, 'inconclusive missing-runner'],
    [{ exitCode: 1, excerpt: 'No module named pytest' }, 'inconclusive missing-runner'],
    [{ exitCode: 1, excerpt: 'SyntaxError: oops' }, 'inconclusive load-error'],
  ])('with exit codes accepted, %j is %s', async ([ending, expected]) => {
    expect(brief(await red(ran(undefined, ending), exitCodes))).toBe(expected)
  })

  test.for([
    [ran([hang('a')]), 'timed-out', '1 test timed out on the baseline.'],
    [ran([hang('a')], { timedOut: true, complete: false }), 'timed-out', '1 test timed out on the baseline.'],
    [
      ran([fail('b'), crash('a')], { complete: false }),
      'crashed',
      '1 test ran and failed and 1 test crashed the process on the baseline.',
    ],
  ])('a named test that hangs or crashes is labelled: %#', async ([seen, cutShort, summary]) => {
    expect(await red(seen)).toMatchObject({ outcome: 'passed', cutShort, summary })
  })

  test('a time-out that hits another test each time is flaky', async () => {
    const runs = [ran([hang('a')], { timedOut: true }), ran([pass('a'), hang('b')], { timedOut: true })]
    expect((await red(runs, { repeats: 2 })).cause).toBe('flaky')
  })

  test('a file that does not load gets a word on --setup, and a TypeError none on symbols', async () => {
    expect((await red(ran([], loadError))).summary).toContain('--setup')
    expect((await red(ran([fail('a', 'list.push is not a function')]))).summary).not.toContain('symbol')
  })

  test.for([
    ['TypeError: lib.negate is not a function', true],
    ["Expected 'undefined' to equal 'function'", true],
    ["module 'calc' has no attribute 'negate'", true],
    ['TypeError: a.map is not a function', false],
    ['3 !== 1', false],
  ])('%j rests on a symbol that the fix adds: %s', ([message, weak]) => {
    const fix = 'diff --git a/s.js b/s.js\n@@ -1 +1,2 @@\n add = (a) => a.map(b)\n+negate = (a) => a.map(c)\n'
    expect(restsOnNewSymbols([{ message }], Buffer.from(fix))).toBe(weak)
  })
})

describe('GREEN', () => {
  const before = ran([fail('a'), pass('b')])
  const good = [pass('a'), pass('b')]

  test.for([
    ['the same tests pass', ran(good), 'passed: a'],
    ['the test still fails', before, 'refuted still-failing: a'],
    ['its neighbour now fails', ran([pass('a'), fail('b')]), 'refuted still-failing: b'],
    ['the test is skipped', ran([skip('a'), pass('b')]), 'refuted not-run: a'],
    ['the code exits with 0', ran([], { complete: false }), 'refuted not-run: a, b'],
    ['the runner does not finish', ran(good, { complete: false }), 'refuted exited-early'],
    ['no results are left', ran(), 'refuted not-run: a, b'],
    [
      'a stray rejection',
      ran(good, { errors: [{ file: '', message: 'stray' }] }),
      'refuted still-failing: (outside any test)',
    ],
    ['a later step of the script fails', ran(good, { exitCode: 7 }), 'inconclusive exit-code-disagrees'],
    ['the fix needs a package that is not installed', ran([], loadError), 'inconclusive load-error'],
  ])('%s', async ([, seen, expected]) => {
    expect(brief(await green(before, seen))).toBe(expected)
  })

  test.for([
    ['is left to REGRESSION', {}, 'passed: t.js > new'],
    ['counts where the user gave the target', { plan: {} }, 'refuted still-failing: t.js > old'],
    [
      'counts where it passed at the baseline',
      { runs: { baseline: ran([pass('t.js > old')]) } },
      'refuted still-failing: t.js > old',
    ],
    [
      'counts where the test patch edits it',
      { files: { baseline: { 't.js': "it('old', a)" }, control: { 't.js': "it('old', b)" } } },
      'refuted still-failing: t.js > old',
    ],
  ])('an old failure in an inferred target %s', async ([, change, expected]) => {
    const old = fail('t.js > old')
    const options = Object.assign({ plan: { inferred: ['target'] }, runs: { baseline: ran([old]) } }, change)
    expect(brief(await green(ran([old, fail('t.js > new')]), ran([old, pass('t.js > new')]), options))).toBe(expected)
  })

  test('tests that share a name are counted', async () => {
    const { tests } = await green(ran([pass('twin'), fail('twin')]), ran([pass('twin'), skip('twin')]))
    expect(tests).toMatchObject([{ name: 'twin', message: 'It was skipped.' }])
  })

  test.for([
    [0, 'passed'],
    [1, 'refuted still-failing'],
  ])('with exit codes accepted, %d is %s', async ([exitCode, expected]) => {
    const [failing, seen] = [1, exitCode].map((code) => ran(undefined, { exitCode: code }))
    expect(brief(await green(failing, seen, exitCodes))).toBe(expected)
  })
})

test('a test that is flaky in either gate is inconclusive, and is named', async () => {
  const [failing, passing] = [ran([fail('a'), pass('b')]), ran([pass('a'), pass('b')])]
  const repeats = { repeats: 3 }
  expect(brief(await red([failing, failing, ran([fail('a'), fail('b')])], repeats))).toBe('inconclusive flaky: b')
  expect(brief(await green(failing, [passing, ran([pass('a'), fail('b')])], repeats))).toBe('inconclusive flaky: b')
})
