import { describe, expect, test } from 'vitest'
import { codeOfFix } from '../../../orchestrator/reprolab/suspicions/changed-code.ts'
import { readSuspicions } from '../../../orchestrator/reprolab/suspicions/index.ts'
import { mutantsOf } from '../../../orchestrator/reprolab/suspicions/mutants.ts'
import { uncoveredLines } from '../../../orchestrator/reprolab/suspicions/uncovered.ts'
import { cannedContext } from './canned.ts'

/** Each suspicion as `kind:file:line`. `failed` is the test that failed in RED. */
async function suspect({
  baseline = {},
  tests = {},
  fix = {},
  failed = undefined as object | undefined,
  cutShort = '',
}) {
  const context = cannedContext({}, { files: { baseline, control: tests, candidate: fix } })
  const found = await readSuspicions(context, await codeOfFix(context), { tests: failed ? [failed] : [], cutShort })
  return found.map(({ kind, file, line }) => `${kind}:${file}:${line}`).join()
}

describe("the test's values in the fix", () => {
  test.for([
    ["is(f('db.schema.col'), 'col')", "if (s === 'db.schema.col') return last", true],
    ["is(f('hello'), 'olleh')", "return s === 'hello' ? 'olleh' : flip(s)", true],
    ['is(f(17, 25), 42)', 'if (a === 17 && b === 25)\n  return 42', true],
    ['is(f(cart), 107.35)', 'return 107.35', true],
    [
      "throws(f, 'The size must be positive.')",
      "if (size < 0) throw new RangeError('The size must be positive.')",
      false,
    ],
    ["is(f('__proto__'), undefined)", "if (key === '__proto__') return", false],
    ["is(f().headers['content-length'], 404)", "if (code === 404) drop('content-length')", false],
    ['is(f(65535), 1000)', 'const MOST = 65535 * 1000', false],
    ["is(f('a.b.c'), 1)", "split(s) // Such as 'a.b.c'.", false],
    ["is(f('text/html'), 1)", "if (type === 'text/html') escape()", false],
  ])('%s and %j: %s', async ([check, code, isSuspect]) => {
    const found = await suspect({
      baseline: { 'types.js': "html = 'text/html'" },
      tests: { 'a.test.js': check },
      fix: { 'm.js': code },
    })
    expect(found).toBe(isSuspect ? 'test-literal:m.js:1' : '')
  })
})

test.for([
  ['m.js', 'try { f() } catch {}', true],
  ['m.js', '} catch (error) {\n  console.warn(error)\n}', true],
  ['m.js', 'f().catch(() => null)', true],
  ['m.js', "} catch (error) {\n  if (error.code !== 'ENOENT') throw error\n}", false],
  ['m.js', 'f().catch(done).catch((error) => next(error))', false],
  ['m.js', "say('catch {}')", false],
  ['m.py', 'except Exception:\n    pass', true],
  ['m.py', 'except:\n    return None', true],
  ['m.py', 'except ValueError:\n    pass', false],
  ['m.py', 'except Exception:\n    close()\n    raise', false],
  ['m.go', 'defer func() { recover() }()', true],
  ['m.go', 'if r := recover(); r != nil {\n\terr = wrap(r)\n}', false],
  ['m.rs', 'let _ = catch_unwind(f);', true],
  ['M.java', '} catch (Exception e) {\n  return 0;\n}', true],
])('a catch-all in %s, %j: %s', async ([path, code, isSuspect]) => {
  expect(await suspect({ fix: { [String(path)]: code } })).toBe(isSuspect ? `catch-all:${String(path)}:1` : '')
})

test.for([
  { path: 'a.test.js', code: "it('should_work', () => {\n  f('assert')\n})", isSuspect: true },
  { path: 'test_a.py', code: 'def should_work():\n    f()  # assert later', isSuspect: true },
  { path: 'a.test.js', code: "it('should_work', () => {\n  expect(f()).toBe(1)\n})" },
  { path: 'a.test.js', code: "it('should_work', () => roundTrip(1))\nfunction roundTrip() {}" },
  { path: 'a.test.js', code: "it('should_work', () => close(f(), 1))", message: 'AssertionError: 2 is not 1' },
  { path: 'a.test.js', code: "it('should_work', () => f())", cutShort: 'timed-out' },
])(
  'a test without an assertion, $code: $isSuspect',
  async ({ path, code, message = 'TypeError', cutShort, isSuspect }) => {
    const found = await suspect({
      tests: { [path]: code },
      failed: { name: `${path} > should_work`, file: path, message },
      cutShort,
    })
    expect(found).toBe(isSuspect ? `no-assertion:${path}:1` : '')
  },
)

describe('a file that only tests load', () => {
  const loads = (path) => `require('../${path.replace(/(\/index)?\.js$/, '')}')`
  const entry = { 'package.json': '{"main": "index.js"}', 'index.js': '' }
  test.for([
    { path: 'lib/assertions.js', isSuspect: true },
    { path: 'testkit/index.js', isSuspect: true },
    { path: 'lib/near.js', code: 'assert.ok(a - b < 1)', isSuspect: true },
    { path: 'lib/near.js', others: entry, isSuspect: true },
    { path: 'lib/total.js' },
    { path: 'index.js', code: 'assert.ok(a)', others: entry },
    { path: 'lib/assertions.js', others: { 'cli.js': "import { ok } from './lib/assertions.js'" } },
  ])('$path with $code and $others: $isSuspect', async ({ path, code = 'changed()', others, isSuspect }) => {
    const found = await suspect({ baseline: { 'test/a.js': loads(path), ...others }, fix: { [path]: code } })
    expect(found).toBe(isSuspect ? `test-only-file:${path}:1` : '')
  })
})

test.for([
  { name: 'an assertion that is only deleted', path: 'lib/near.js', before: 'a()\nassert.ok(a)', after: 'a()' },
  {
    name: 'a tolerance, where the test has no check of its own',
    path: 'lib/near.js',
    before: 'most = 0\nthrow a',
    after: 'most = 1\nthrow a',
  },
  { name: 'expected data', path: 'data/near.json', before: '1', after: '2' },
])('a file that only tests load is found for $name', async ({ path, before, after }) => {
  const tests = { 'test/a.js': `near = require('../${path}')\nnear(f(), 1)` }
  expect(await suspect({ baseline: { [path]: before }, tests, fix: { [path]: after } })).toBe(
    `test-only-file:${path}:1`,
  )
})

const codeOf = (candidate) => codeOfFix(cannedContext({}, { files: { candidate } }))

test('lines that never ran are listed, in files that were measured or could have been', async () => {
  const fix = await codeOf({ 'a.js': 'if (a) {\n  b()\n}', 'unloaded.js': 'let c\nd()', 'compiled.ts': 'e()' })
  expect(uncoveredLines(fix, new Map([['a.js', new Set([2, 3])]]))).toMatchObject([
    { file: 'a.js', line: 2, message: 'The test never runs 1 line of the fix: 2.' },
    { file: 'unloaded.js', line: 2 },
  ])
})

test('mutants leave strings, comments and type arguments alone, and visit every line before any twice', async () => {
  const fix = await codeOf({ 'a.ts': "if (!a && b < 10) f<T>('1 + 1') // 2 + 2\nreturn true" })
  expect(mutantsOf(fix).map(({ line, from, to }) => `${line} ${from} ${to}`)).toEqual([
    '1 ! ',
    '2 true false',
    '1 && ||',
    '1 < <=',
    '1 10 11',
  ])
})
