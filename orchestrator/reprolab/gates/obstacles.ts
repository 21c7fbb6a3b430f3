import { joined } from '../../../common/message.ts'
import { findMeaning } from '../runners/index.ts'
import type { Observation } from '../runners/results.ts'
import { inconclusive, type Judgement } from './judgement.ts'
import { obstacles } from './messages.ts'

const NOT_ON_PATH = /command not found|: not found$|is not recognized as/m

/** Why a run says nothing about the code, whichever gate asks. */
export function obstacle({
  attempt,
  results,
  startError,
  missingFolder,
  excerpt: detail,
}: Observation): Judgement | undefined {
  if (missingFolder) return inconclusive('missing-runner', obstacles.noFolder({ folder: missingFolder }))
  if (startError) return inconclusive('missing-runner', obstacles.notStarted(), { detail: startError })
  if (attempt.timedOut) {
    return inconclusive('timeout', obstacles.outOfTime(), { detail })
  }
  if (results?.leaks.length) {
    return inconclusive('wrong-code', obstacles.wrongCode(), { detail: results.leaks.join('\n') })
  }
  if (results || attempt.exitCode === 0) return undefined
  if (
    attempt.exitCode === 126 ||
    attempt.exitCode === 127 ||
    NOT_ON_PATH.test(detail) ||
    findMeaning('notInstalled', detail)
  ) {
    return inconclusive('missing-runner', obstacles.missingRunner(), { detail })
  }
  return findMeaning('notLoaded', detail) ? inconclusive('load-error', obstacles.notLoaded(), { detail }) : undefined
}

/** Why a runner that did start gave no whole account of any test. */
export function incompleteRun({ attempt, results, excerpt }: Observation): Judgement | undefined {
  if (!results) return undefined
  const detail = results.errors[0]?.message || excerpt
  const stopped = inconclusive('exited-early', obstacles.unfinishedReport(), { detail })
  if (results.tests.some(({ status }) => status !== 'skipped')) return results.complete ? undefined : stopped
  if (findMeaning('nothingFound', excerpt)) return inconclusive('no-tests', obstacles.noneFound(), { detail })
  if (results.errors.length > 0 || (!results.complete && attempt.exitCode !== 0)) {
    const advice = findMeaning('missingImport', detail) && obstacles.reachThroughModule()
    return inconclusive('load-error', joined(obstacles.failedFirst(), advice), { detail })
  }
  const none = inconclusive('no-tests', obstacles.noneRan(), { detail })
  return results.complete ? none : stopped
}

export function exitCodeOnly({ excerpt }: Observation): Judgement {
  return inconclusive('exit-code-only', obstacles.exitCodeOnly(), { detail: excerpt })
}

export function exitCodeDisagrees({ attempt, excerpt }: Observation, reported: 'failure' | 'no-failure'): Judgement {
  const { signal, exitCode } = attempt
  const ending = signal ? obstacles.signalled({ signal }) : obstacles.exited({ exitCode: String(exitCode) })
  const summary = reported === 'failure' ? obstacles.failureReported : obstacles.noFailureReported
  return inconclusive('exit-code-disagrees', summary({ ending }), { detail: excerpt })
}
