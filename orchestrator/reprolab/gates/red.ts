import { plural } from '../../text/wording.ts'
import type { Observation } from '../runners/results.ts'
import { testName } from '../runners/results.ts'
import { type GateContext, inconclusive, type Judgement, passed, refuted, repeatTarget } from './judgement.ts'
import { onlyMissingSymbols } from './missing-symbols.ts'
import { exitCodeDisagrees, exitCodeOnly, incompleteRun, obstacle } from './obstacles.ts'
import { toCitation } from './tally.ts'

const NOT_FAILING = 'The test passes on the baseline, so it does not show the bug.'
const MAY_BE_WEAK = 'The cause is a missing symbol, which is weaker evidence if the fix adds that symbol.'

export function judgeRed(seen: Observation, acceptExitCode: boolean): Judgement {
  const { attempt, results, excerpt } = seen
  const blocked = obstacle(seen) ?? incompleteRun(seen)
  if (blocked) return blocked
  if (!results) {
    if (!acceptExitCode) return exitCodeOnly(seen)
    if (attempt.exitCode === 0) return refuted('not-failing', NOT_FAILING)
    return passed('The command failed on the baseline, going by its exit code alone.', { detail: excerpt })
  }

  const failed = results.tests.filter(({ status }) => status === 'failed').map(toCitation)
  if (failed.length > 0) {
    if (attempt.exitCode === 0) return exitCodeDisagrees(seen, 'a failure')
    const ran = results.tests.filter(({ status }) => status !== 'skipped').map(testName)
    const summary = `${plural(failed.length, 'test')} ran and failed on the baseline.`
    return passed(onlyMissingSymbols(failed) ? `${summary} ${MAY_BE_WEAK}` : summary, { tests: failed, ran })
  }

  const errored = results.tests.filter(({ status }) => status === 'errored').map(toCitation)
  if (errored.some(({ message }) => /\btime(d |-)?out\b/i.test(message))) {
    return inconclusive('timeout', 'The test ran out of time, which is not a failure of its own.', { tests: errored })
  }
  if (errored.length > 0 || results.errors[0]) {
    const summary = 'What failed was not a test, but the loading of a file, a hook or a fixture.'
    return inconclusive('load-error', summary, { tests: errored, detail: results.errors[0]?.message ?? '' })
  }
  return attempt.exitCode === 0 ? refuted('not-failing', NOT_FAILING) : exitCodeDisagrees(seen, 'no failure')
}

/** A named test really runs and fails without the fix, every time. */
export function verifyRed(context: GateContext): Promise<Judgement> {
  return repeatTarget(context, 'control', (seen) => judgeRed(seen, context.accepted.exitCode))
}
