import { plural } from '../../text/wording.ts'
import type { Gate } from '../records.ts'
import { findMeaning } from '../runners/index.ts'
import type { Observation } from '../runners/results.ts'
import { type GateContext, inconclusive, type Judgement, passed, refuted, repeatTarget } from './judgement.ts'
import { exitCodeDisagrees, obstacle } from './obstacles.ts'
import { allPassing, cite, setbacks, tallyOf } from './tally.ts'

export function judgeGreen(seen: Observation, red: Gate): Judgement {
  const { attempt, excerpt: detail } = seen
  const blocked = obstacle(seen)
  if (blocked) return blocked
  if (red.evidence === 'exit-code') {
    if (attempt.exitCode !== 0) return refuted('still-failing', 'The command still fails with the fix.', { detail })
    if (!seen.results) return passed('The command succeeded with the fix, going by its exit code alone.')
  }

  const problems = setbacks(allPassing(red.ran ?? []), tallyOf(seen))
  const tests = cite(problems)
  if (tests.some(({ message }) => findMeaning('missingPackage', message + detail))) {
    const advice = 'Install it in the checkout, or give a --setup command.'
    return inconclusive('load-error', `The fix needs a package that is not installed. ${advice}`, { detail })
  }
  if (problems.some(({ kind }) => kind !== 'failed')) {
    const summary = 'Tests that ran before the fix were skipped or never reached with it, which is not passing.'
    return refuted('not-run', summary, { tests, detail })
  }
  if (problems.length > 0) {
    const advice = 'If that is an old failure that the fix is not about, narrow the test command.'
    const partly = problems.length < red.tests.length
    return refuted('still-failing', `The test command fails with the fix. ${partly ? advice : ''}`.trim(), { tests })
  }
  if (!seen.results?.complete) return refuted('exited-early', 'The runner stopped before it had finished.', { detail })
  if (attempt.exitCode !== 0) return exitCodeDisagrees(seen, 'no failure')
  const summary = red.tests.length > 0 ? `The same ${plural(red.tests.length, 'test')} ran and` : 'The command'
  return passed(`${summary} passed with the fix.`, { tests: red.tests.map((test) => ({ ...test, message: '' })) })
}

/** The same command runs the same tests with the fix, and they pass, every time. */
export function verifyGreen(context: GateContext, red: Gate): Promise<Judgement> {
  return repeatTarget(context, 'candidate', (seen) => judgeGreen(seen, red))
}
