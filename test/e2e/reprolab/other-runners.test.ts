import { expect, test } from 'vitest'
import { FIXED, manifest, nodeTest } from './projects.ts'
import { asRed, outcome, scratchRepo } from './scratch-repo.ts'

const XML = '<testsuite name="sum"><testcase name="negatives"><failure message="3 is not 1"/></testcase></testsuite>'
const failing = (script) => ['node', '-e', `${script}; process.exitCode = 1`]

test('TAP and JUnit XML are found in the output, or in files that this very run wrote', async () => {
  const commands = [
    failing(''),
    failing("console.log('1..1\\nnot ok 1 - negatives')"),
    failing(`console.log('${XML}')`),
    failing(`fs.writeFileSync('out.xml', '${XML}')`),
  ]
  const seen = await scratchRepo().observe({ 'out.xml': XML }, commands, { junit: '*.xml' })
  expect(seen.map(asRed)).toEqual([
    'inconclusive exit-code-only',
    'passed: negatives',
    'passed: sum > negatives',
    'passed: sum > negatives',
  ])
})

test('a program that does not exist, and a script whose runner is not installed', async () => {
  const files = { 'package.json': manifest({ scripts: { absent: 'no-such-runner' } }) }
  const seen = await scratchRepo().observe(files, [['no-such-runner'], ['npm', 'run', 'absent']])
  expect(seen.map(asRed)).toEqual(['inconclusive missing-runner', 'inconclusive missing-runner'])
})

test('an exit code alone is labelled once it is accepted', async () => {
  const files = { 'test/check.js': "process.exitCode = require('../sum.js').add(-1, 2) === 1 ? 0 : 1\n" }
  const request = {
    target: ['node', 'test/check.js'],
    suite: ['node', '-e', "require('./sum.js')"],
    acceptExitCode: true,
  }
  const proof = await scratchRepo(nodeTest, { files }).prove({ 'sum.js': FIXED }, request)
  expect([outcome(proof), proof.evidence, proof.redStrength]).toEqual(['proven', 'exit-code', null])
  expect(proof.caveats.join()).toContain('Exit-code evidence')
  expect(proof.summary).toMatch(/and the suite exits with 0 before and after\.$/)
})
