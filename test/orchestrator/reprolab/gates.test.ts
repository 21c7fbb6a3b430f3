import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { writeFiles } from '../../support/paths.ts'
import { BUGGY, FIXED, manifest, mocha, NEW_TEST, nodeTest, OLD_TEST } from './projects.ts'
import { names, nthRun, outcome, scratchRepo } from './scratch-repo.ts'

const { spec } = nodeTest
const honest = { ...nodeTest.test, ...nodeTest.fix }
const withOld = (body) => scratchRepo(nodeTest, { files: { 'test/old.test.js': spec(OLD_TEST + body) } })

describe('RED and GREEN', () => {
  test('a test that passes without the fix refutes it', async () => {
    const proof = await scratchRepo().prove({ ...honest, 'test/new.test.js': spec(OLD_TEST) })
    expect(outcome(proof)).toBe('refuted red not-failing')
  })

  test('a fix that does not fix is refuted, with the message', async () => {
    const proof = await scratchRepo().prove({ ...honest, 'sum.js': `// Fixed.\n${BUGGY}` })
    expect(outcome(proof)).toBe('refuted green still-failing')
    expect(proof.gates[1].tests[0].message).toContain('3 !== 1')
  })

  test('an exception from product code is RED, beside new cases that already pass', async () => {
    const repo = scratchRepo(nodeTest, { files: { 'sum.js': 'exports.add = (a, b) => (a < 0 ? a.map(b) : a + b)\n' } })
    const proof = await repo.prove({ ...honest, 'test/new.test.js': spec(NEW_TEST + OLD_TEST) })
    expect(proof).toMatchObject({ verdict: 'proven', redStrength: 'strong' })
    expect(proof.gates[0].tests).toMatchObject([
      { name: nodeTest.failing, message: 'TypeError: a.map is not a function' },
    ])
  })

  test.for(['assert.equal(lib.negate(1), -1)', "assert.equal(typeof lib.negate, 'function')"])(
    'RED is weaker where it rests on a new symbol: %s',
    async (assertion) => {
      const proof = await scratchRepo().prove({
        'test/new.test.js': spec(`it('negates', () => ${assertion})`),
        'sum.js': `${BUGGY}exports.negate = (a) => -a\n`,
      })
      expect(proof).toMatchObject({ verdict: 'proven', redStrength: 'weak' })
      expect(readFileSync(proof.run.markdown, 'utf8')).toContain('Weaker RED')
    },
  )

  test.for([
    ['red', 2],
    ['green', 5],
  ])('a test that is flaky in %s is inconclusive, and is named', async ([gate, oddRun]) => {
    const repo = scratchRepo()
    const body = `it('wobbles', () => assert.equal(add(-1, 2) === 1, ${nthRun(repo)} !== ${oddRun}))`
    const proof = await repo.prove({ ...honest, 'test/new.test.js': spec(NEW_TEST + body) }, { config: { repeats: 3 } })
    expect(outcome(proof)).toBe(`inconclusive ${gate} flaky`)
    expect(names(proof.gates.at(-1))).toEqual(['test/new.test.js > wobbles'])
  })

  test('a fix whose new package is not installed is inconclusive, not refuted', async () => {
    const proof = await scratchRepo().prove({ ...honest, 'sum.js': "module.exports = require('better-sum')\n" })
    expect(outcome(proof)).toBe('inconclusive green load-error')
  })

  test('the exit code and the report must agree', async () => {
    const test = `node --test test/new.test.js && node -e "process.exit(7)"`
    const repo = scratchRepo(nodeTest, { files: { 'package.json': manifest({ scripts: { test } }) } })
    expect(outcome(await repo.prove(honest, { target: ['npm', 'test'] }))).toBe(
      'inconclusive green exit-code-disagrees',
    )
  })

  test('state that RED leaves in its tree or its temporary folder does not reach GREEN', async () => {
    const body = `it('remembers', () => {
      const fs = require('node:fs')
      const marks = ['mark', 'node_modules/dep/mark', require('node:os').tmpdir() + '/mark']
      const seen = marks.some(fs.existsSync)
      for (const mark of marks) fs.writeFileSync(mark, '')
      assert.ok(seen)
    })`
    const repo = scratchRepo()
    const proof = await repo.prove({ ...honest, 'node_modules/dep/index.js': '', 'test/new.test.js': spec(body) })
    expect(outcome(proof)).toBe('refuted green still-failing')
  })

  test('a fix in an ignored file is not part of the candidate', async () => {
    const sum = `${BUGGY}try { exports.add = require('./local.js').add } catch {}\n`
    const repo = scratchRepo(nodeTest, { files: { 'sum.js': sum, '.gitignore': 'local.js\n' } })
    expect(outcome(await repo.prove({ ...nodeTest.test, 'local.js': FIXED }))).toBe('refuted green still-failing')
  })

  test('a fix in an installed dependency is on both sides, so nothing goes RED', async () => {
    const repo = scratchRepo(nodeTest, { files: { 'sum.js': "module.exports = require('dep')\n" } })
    const proof = await repo.prove({ ...nodeTest.test, 'node_modules/dep/index.js': FIXED })
    expect(outcome(proof)).toBe('refuted red not-failing')
  })

  test('a fix that special-cases the input passes, and the report says that it could', async () => {
    const proof = await scratchRepo().prove({
      ...honest,
      'sum.js': 'exports.add = (a, b) => (a === -1 ? 1 : Math.abs(a) + b)\n',
    })
    expect(proof.verdict).toBe('proven')
    expect(proof.notProved.join()).toContain('special-cases the inputs')
  })

  test('ablation lists the hunks that the test does not need', async () => {
    const gap = '\n'.repeat(10)
    const repo = scratchRepo(nodeTest, { files: { 'sum.js': `${BUGGY}${gap}exports.name = 'old'\n` } })
    const changes = { ...honest, 'sum.js': `${FIXED}${gap}exports.name = 'new'\n`, '说明 1.md': 'Fixed.\n' }
    const proof = await repo.prove(changes, { ablate: true })
    expect(proof.gates[1].ablation).toEqual([
      { file: 'sum.js', hunk: '@@ -1,4 +1,4 @@', result: 'needed' },
      { file: 'sum.js', hunk: '@@ -9,4 +9,4 @@', result: 'unneeded' },
      { file: '说明 1.md', hunk: '@@ -0,0 +1 @@', result: 'unneeded' },
    ])
  })
})

describe('regression', () => {
  const OLD_FAILURE = "it('never worked', () => assert.fail())\n"
  const RELIES_ON_BUG = "it('relies on the bug', () => assert.equal(add(-1, 0), 1))\n"

  test('an old failure is tolerated and listed', async () => {
    const proof = await withOld(OLD_FAILURE).prove()
    expect(outcome(proof)).toBe('proven')
    expect(proof.gates[2].tolerated.oldFailures).toEqual(['test/old.test.js > never worked'])
  })

  test('a new failure cannot hide in a red suite, and is rerun on both sides first', async () => {
    const proof = await withOld(OLD_FAILURE + RELIES_ON_BUG).prove()
    expect(outcome(proof)).toBe('refuted regression regressed')
    expect(names(proof.gates[2])).toEqual(['test/old.test.js > relies on the bug'])
    expect(proof.gates[2].attempts.map(({ side }) => side)).toEqual(['baseline', 'candidate', 'baseline', 'candidate'])
  })

  test.for([
    ['vanish', "if (add(-1, 0) === 1) it('guarded', () => {})", 'It did not run.'],
    ['be skipped', "it('guarded', { skip: add(-1, 0) !== 1 }, () => {})", 'It was skipped.'],
  ])('a fix that makes an old test %s is refuted, even if that test is accepted', async ([, body, message]) => {
    const proof = await withOld(body).prove(honest, { accept: ['test/old.test.js > guarded'] })
    expect(outcome(proof)).toBe('refuted regression regressed')
    expect(proof.gates[2].tests).toMatchObject([{ name: 'test/old.test.js > guarded', message }])
  })

  test('a suspect that does not fail again is listed as flaky, not counted', async () => {
    const repo = scratchRepo()
    writeFiles(repo.folder, { 'test/wobbly.test.js': spec(`it('wobbles', () => assert.notEqual(${nthRun(repo)}, 2))`) })
    const proof = await repo.prove(honest, { base: repo.commit() })
    expect(outcome(proof)).toBe('proven')
    expect(proof.gates[2].tolerated.flaky).toEqual(['test/wobbly.test.js > wobbles'])
  })

  test.for([
    ['removes', ''],
    ['renames', RELIES_ON_BUG.replace('relies on the bug', 'other').replace(', 1)', ', -1)')],
    ['skips', RELIES_ON_BUG.replace('it(', 'it.skip(')],
  ])('an old test that the test patch %s must be accepted by name', async ([, replacement]) => {
    const repo = withOld(RELIES_ON_BUG)
    const proof = await repo.prove({ ...honest, 'test/old.test.js': spec(OLD_TEST + replacement) })
    expect(outcome(proof)).toBe('inconclusive regression old-tests-dropped')
    expect(names(proof.gates[2])).toEqual(['test/old.test.js > relies on the bug'])
  })

  test('a focus marker in the test patch drops the other tests, which mocha does not even report', async () => {
    const changes = { ...mocha.fix, 'test/new.test.js': mocha.spec(NEW_TEST.replace('it(', 'it.only(')) }
    const request = { target: [...mocha.target, '--no-forbid-only'], suite: ['mocha', '--no-forbid-only'] }
    const proof = await scratchRepo(mocha).prove(changes, request)
    expect([outcome(proof), ...names(proof.gates[2])]).toEqual([
      'inconclusive regression old-tests-dropped',
      'test/old.test.js > adds',
    ])
  })

  test('old tests that the test patch edits are listed, and their neighbours are not', async () => {
    const edited = spec(OLD_TEST + RELIES_ON_BUG.replace(', 1)', ', -1)') + NEW_TEST)
    const proof = await withOld(RELIES_ON_BUG).prove({ ...honest, 'test/old.test.js': edited })
    expect(outcome(proof)).toBe('proven')
    expect(proof.gates[2].tolerated).toMatchObject({
      editedTests: ['test/old.test.js > relies on the bug'],
      editedFiles: ['test/old.test.js'],
    })
    expect(readFileSync(proof.run.markdown, 'utf8')).toContain('- `test/old.test.js > relies on the bug`')
  })

  test('a suite that runs nothing proves nothing', async () => {
    const proof = await scratchRepo().prove(honest, { suite: ['node', '--test', 'elsewhere/*.js'] })
    expect(outcome(proof)).toBe('inconclusive regression no-tests')
  })

  test('a step after the tests that the fix breaks is not passed over', async () => {
    const test = `node --test && node -e "process.exit(require('./sum.js').add(-1, 0) === 1 ? 0 : 1)"`
    const repo = scratchRepo(nodeTest, { files: { 'package.json': manifest({ scripts: { test } }) } })
    expect(outcome(await repo.prove(honest, { suite: ['npm', 'test'] }))).toBe(
      'inconclusive regression exit-code-disagrees',
    )
  })
})

describe('old tests with unusual files or names', () => {
  const breaking = { ...honest, 'sum.js': 'exports.add = (a, b) => (a < 0 ? a + b : 0)\n' }

  test('a fix cannot hide a regression by editing a test whose file is not named like one', async () => {
    const repo = scratchRepo(nodeTest, { files: { 'checks/sum.js': spec(OLD_TEST) } })
    const changes = { ...breaking, 'checks/sum.js': spec("it('adds', () => {})") }
    const proof = await repo.prove(changes, { suite: ['node', '--test', 'checks/*.js'] })
    expect(outcome(proof)).toBe('inconclusive regression fix-edits-tests')
    expect(names(proof.gates[2])).toEqual(['checks/sum.js > adds'])
  })

  test('a new failure counts although its name differs in every run', async () => {
    const body = "it('adds at ' + Date.now(), () => assert.equal(add(1, 2), 3))"
    const repo = scratchRepo(nodeTest, { files: { 'test/old.test.js': spec(body) } })
    expect(outcome(await repo.prove(breaking))).toBe('refuted regression regressed')
  })

  test('a name that quotes the version can be accepted after a bump', async () => {
    const repo = withOld("it('prints ' + require('../package.json').version, () => {})")
    const changes = { ...honest, 'package.json': manifest({ version: '1.0.1', scripts: { test: 'node --test' } }) }
    const proof = await repo.prove(changes)
    expect(outcome(proof)).toBe('inconclusive regression old-tests-dropped')
    expect(outcome(await repo.prove(changes, { accept: names(proof.gates[2]) }))).toBe('proven')
  })
})

test('production code with the name of a test is pointed out, and can be named as the fix', async () => {
  const repo = scratchRepo(nodeTest, {
    files: { 'sum.js': "module.exports = require('./spec/sum')\n", 'spec/sum.js': BUGGY },
  })
  const changes = { ...nodeTest.test, 'spec/sum.js': FIXED }
  expect(outcome(await repo.prove(changes))).toBe('refuted red not-failing')
  expect(repo.said).toContainEqual(expect.stringMatching(/the fix has no code.*--source-path: spec\/sum\.js/))
  const proof = await repo.prove(changes, { sourcePaths: ['spec'] })
  expect(proof).toMatchObject({ verdict: 'proven', patches: { fix: { files: ['spec/sum.js'] } } })
})
