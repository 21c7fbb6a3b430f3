import { plural } from '../../text/wording.ts'
import { findMeaning } from '../runners/index.ts'
import type { Observation } from '../runners/results.ts'
import { isCutShort, testName } from '../runners/results.ts'
import { type GateContext, inconclusive, type Judgement, passed, refuted, repeatTarget } from './judgement.ts'
import { exitCodeDisagrees, exitCodeOnly, incompleteRun, obstacle } from './obstacles.ts'
import { toCitation } from './tally.ts'

const NOT_FAILING = 'The test passes on the baseline, so it does not show the bug.'
const NEEDS_BUILD = 'A clean tree has no ignored files, so if the tests load build output, build it with --setup.'
const ENDINGS = { failed: 'ran and failed', 'timed-out': 'timed out', crashed: 'crashed the process' }

export function judgeRed(seen: Observation, acceptExitCode: boolean): Judgement {
  const { attempt, results, excerpt } = seen
  const cut = results?.tests.find(isCutShort)
  // A test that hangs or crashes explains why the run did not reach its end.
  const blocked = cut
    ? obstacle({ ...seen, attempt: { ...attempt, timedOut: false } })
    : (obstacle(seen) ?? incompleteRun(seen))
  if (blocked) return blocked
  if (!results) {
    if (!acceptExitCode) return exitCodeOnly(seen)
    if (attempt.exitCode === 0) return refuted('not-failing', NOT_FAILING)
    return passed('The command failed on the baseline, going by its exit code alone.', { detail: excerpt })
  }

  const failed = results.tests.filter((test) => test.status === 'failed' || isCutShort(test))
  if (failed.length > 0) {
    if (attempt.exitCode === 0) return exitCodeDisagrees(seen, 'a failure')
    const ran = results.tests.filter(({ status }) => status !== 'skipped').map(testName)
    const counts = Object.entries(ENDINGS).flatMap(([ending, words]) => {
      const { length } = failed.filter(({ status }) => status === ending)
      return length > 0 ? `${plural(length, 'test')} ${words}` : []
    })
    const label = cut && ({ cutShort: cut.status === 'crashed' ? 'crashed' : 'timed-out' } as const)
    const detail = cut?.status === 'crashed' && { detail: results.errors[0]?.message || excerpt }
    return passed(`${counts.join(' and ')} on the baseline.`, {
      tests: failed.map(toCitation),
      ran,
      ...label,
      ...detail,
    })
  }

  const errored = results.tests.filter(({ status }) => status === 'errored').map(toCitation)
  if (errored.some(({ message }) => /\btime(d |-)?out\b/i.test(message))) {
    return inconclusive('timeout', 'A hook ran out of time, which is not a failure of the test.', { tests: errored })
  }
  if (errored.length > 0 || results.errors[0]) {
    const summary = 'What failed was not a test, but the loading of a file, a hook or a fixture.'
    return inconclusive('load-error', summary, { tests: errored, detail: results.errors[0]?.message ?? '' })
  }
  return attempt.exitCode === 0 ? refuted('not-failing', NOT_FAILING) : exitCodeDisagrees(seen, 'no failure')
}

/** A named test really runs and fails without the fix, every time. */
export async function verifyRed(context: GateContext): Promise<Judgement> {
  const red = await context.inCleanTree('control', context.control, (tree) =>
    repeatTarget(tree, context, (seen) => judgeRed(seen, context.accepted.exitCode)),
  )
  const lacksFile = red.cause === 'load-error' && !context.plan.setup && findMeaning('missingFile', red.detail ?? '')
  return lacksFile ? { ...red, summary: `${red.summary} ${NEEDS_BUILD}` } : red
}
