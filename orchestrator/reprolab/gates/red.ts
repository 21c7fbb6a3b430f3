import { joined } from '../../../common/message.ts'
import { findMeaning } from '../runners/index.ts'
import type { Observation } from '../runners/results.ts'
import { isCutShort, testName } from '../runners/results.ts'
import { type GateContext, inconclusive, type Judgement, passed, refuted, repeatTarget, reworded } from './judgement.ts'
import { redSays } from './messages.ts'
import { exitCodeDisagrees, exitCodeOnly, incompleteRun, obstacle } from './obstacles.ts'
import { toCitation } from './tally.ts'

const ENDINGS = { failed: redSays.failed, 'timed-out': redSays.timedOut, crashed: redSays.crashed }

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
    if (attempt.exitCode === 0) return refuted('not-failing', redSays.notFailing())
    return passed(redSays.byExitCode(), { detail: excerpt })
  }

  const failed = results.tests.filter((test) => test.status === 'failed' || isCutShort(test))
  if (failed.length > 0) {
    if (attempt.exitCode === 0) return exitCodeDisagrees(seen, 'failure')
    const ran = results.tests.filter(({ status }) => status !== 'skipped').map(testName)
    const counts = Object.entries(ENDINGS).flatMap(([ending, words]) => {
      const { length } = failed.filter(({ status }) => status === ending)
      return length > 0 ? words({ count: length }) : []
    })
    const label = cut && ({ cutShort: cut.status === 'crashed' ? 'crashed' : 'timed-out' } as const)
    const detail = cut?.status === 'crashed' && { detail: results.errors[0]?.message || excerpt }
    const endings = counts.reduce((first, second) => redSays.both({ first, second }))
    return passed(redSays.onBaseline({ endings }), {
      tests: failed.map(toCitation),
      ran,
      ...label,
      ...detail,
    })
  }

  const errored = results.tests.filter(({ status }) => status === 'errored').map(toCitation)
  if (errored.some(({ message }) => /\btime(d |-)?out\b/i.test(message))) {
    return inconclusive('timeout', redSays.hookOutOfTime(), { tests: errored })
  }
  if (errored.length > 0 || results.errors[0]) {
    return inconclusive('load-error', redSays.notATest(), { tests: errored, detail: results.errors[0]?.message ?? '' })
  }
  return attempt.exitCode === 0 ? refuted('not-failing', redSays.notFailing()) : exitCodeDisagrees(seen, 'no-failure')
}

/** A named test really runs and fails without the fix, every time. */
export async function verifyRed(context: GateContext): Promise<Judgement> {
  const red = await context.inCleanTree('control', context.control, (tree) =>
    repeatTarget(tree, context, (seen) => judgeRed(seen, context.accepted.exitCode)),
  )
  const lacksFile = red.cause === 'load-error' && !context.plan.setup && findMeaning('missingFile', red.detail ?? '')
  return lacksFile ? reworded(red, (summary) => joined(summary, redSays.needsBuild())) : red
}
