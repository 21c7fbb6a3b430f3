import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { BUGGY, FIXED, nodeTest } from './projects.ts'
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
