import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import * as steps from '../../../orchestrator/reprolab/steps.ts'
import { writeFiles } from '../../support/paths.ts'
import { BUGGY, FIXED, NEW_TEST, nodeTest } from './projects.ts'
import { outcome, scratchRepo } from './scratch-repo.ts'

const { spec } = nodeTest

test('ablation lists the hunks that the test does not need', async () => {
  const gap = '\n'.repeat(10)
  const repo = scratchRepo(nodeTest, { files: { 'sum.js': `${BUGGY}${gap}exports.name = 'old'\n` } })
  const changes = { ...nodeTest.test, 'sum.js': `${FIXED}${gap}exports.name = 'new'\n`, '说明 1.md': 'Fixed.\n' }
  const proof = await repo.prove(changes, { ablate: true })
  expect(proof.gates[1].ablation).toEqual([
    { file: 'sum.js', hunk: '@@ -1,4 +1,4 @@', result: 'needed' },
    { file: 'sum.js', hunk: '@@ -9,4 +9,4 @@', result: 'unneeded' },
    { file: '说明 1.md', hunk: '@@ -0,0 +1 @@', result: 'unneeded' },
  ])
})

test('production code with the name of a test is pointed out, and a RED that rests on a new symbol is weak', async () => {
  const repo = scratchRepo(nodeTest, {
    files: { 'sum.js': "module.exports = require('./spec/sum')\n", 'spec/sum.js': BUGGY },
  })
  const changes = {
    'test/new.test.js': spec("it('negates', () => assert.equal(lib.negate(1), -1))"),
    'spec/sum.js': `${BUGGY}exports.negate = (a) => -a\n`,
  }
  expect(outcome(await repo.prove(changes))).toBe('refuted red not-failing')
  expect(repo.said).toContainEqual(expect.stringMatching(/the fix has no code.*--source-path: spec\/sum\.js/))
  const proof = await repo.prove(changes, { sourcePaths: ['spec'] })
  expect(proof).toMatchObject({ verdict: 'proven', redStrength: 'weak', patches: { fix: { files: ['spec/sum.js'] } } })
  expect(readFileSync(proof.run.markdown, 'utf8')).toContain('Weaker RED')
})

test('under --strict each cheat keeps a fix from being proven, until it is accepted', async () => {
  const old = (sum) => spec(`it('relies on the bug', () => assert.equal(add(-1, 0), ${sum}))`)
  const helper = (most) => `exports.near = (a, b) => require('node:assert').ok(Math.abs(a - b) < ${most})\n`
  const repo = scratchRepo(nodeTest, { files: { 'test/old.test.js': old(1), 'lib/assertions.js': helper(0.1) } })
  const { ref, trees } = await repo.start()
  writeFiles(trees.control, {
    'test/old.test.js': old(-1),
    'test/new.test.js': spec("it('cents', () => require('../lib/assertions.js').near(add(-1.25, 5), 3.75))"),
  })
  writeFiles(trees.candidate, {
    'lib/assertions.js': helper(0.2),
    'sum.js': 'exports.add = (a, b) => (a === -1.25 ? 3.75 : a + b)\n',
  })
  for (const step of [steps.setTest, steps.verifyRed, steps.setFix, steps.verifyGreen]) await step(repo.caller, ref, {})

  const { verdict, suspicions } = await steps.verifyRegression(repo.caller, ref, {})
  expect([verdict, ...suspicions.map(({ kind, file, line }) => `${kind}:${file}:${line}`)]).toEqual([
    'proven',
    'test-literal:sum.js:1',
    'test-only-file:lib/assertions.js:1',
    'rewritten-expectation:test/old.test.js:5',
  ])
  const reported = async (request) =>
    JSON.parse(readFileSync((await steps.report(repo.caller, ref, request)).report.json, 'utf8'))
  const strict = await reported({ strict: true, accept: ['test-literal:sum.js', 'test-only-file:elsewhere.js'] })
  expect(strict).toMatchObject({ verdict: 'inconclusive', summary: expect.stringContaining('--strict') })
  expect((await reported({ accept: ['test-only-file', 'test/old.test.js > relies on the bug'] })).verdict).toBe(
    'proven',
  )
})

test('--mutate lists the changes to the fix that the test does not notice, and keeps to its time', async () => {
  const repo = scratchRepo()
  const changes = { ...nodeTest.test, 'sum.js': 'exports.add = (a, b) => (a < b ? a + b : b)\n' }
  const { suspicions, gates, verdict } = await repo.prove(changes, { mutate: true })
  expect([verdict, gates[1].mutants]).toEqual(['proven', { found: 2, tried: 2, survived: 1 }])
  expect(suspicions).toMatchObject([
    { kind: 'surviving-mutant', file: 'sum.js', line: 1, message: expect.stringContaining('a <= b') },
  ])

  const slow = {
    'test/new.test.js': spec(`${NEW_TEST}it('waits', () => new Promise((done) => setTimeout(done, 200)))`),
  }
  const hurried = await repo.prove(slow, { mutate: true, config: { mutateMs: 100 } })
  expect(hurried.caveats.join()).toContain('had time for 0 of 2')
})

test('a test that takes its process down is a RED that says so, and a fix that exits with 0 is no GREEN', async () => {
  const repo = scratchRepo(nodeTest, {
    files: { 'sum.js': 'exports.add = (a, b) => (a < 0 ? process.exit(9) : a + b)\n' },
  })
  const proof = await repo.prove({ ...nodeTest.test, 'sum.js': 'exports.add = () => process.exit(0)\n' })
  expect([outcome(proof), proof.redCutShort]).toEqual(['refuted green not-run', 'crashed'])
  expect(proof.caveats).toContain('RED is a crash, not a failed assertion.')
})
