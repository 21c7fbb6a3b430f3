import { findMeaning } from '../runners/index.ts'
import type { Observation } from '../runners/results.ts'
import { inconclusive, type Judgement } from './judgement.ts'

const NOT_ON_PATH = /command not found|: not found$|is not recognized as/m

/** Why a run says nothing about the code, whichever gate asks. */
export function obstacle({ attempt, results, startError, excerpt: detail }: Observation): Judgement | undefined {
  if (startError) return inconclusive('missing-runner', 'The command could not be started.', { detail: startError })
  if (attempt.timedOut) {
    return inconclusive('timeout', 'The command ran out of time. If it is only slow, raise timeoutMs.', { detail })
  }
  if (results?.leaks.length) {
    const summary = 'Python loaded these files from the checkout instead of the clean tree, so it tested other code.'
    return inconclusive('wrong-code', summary, { detail: results.leaks.join('\n') })
  }
  if (results || attempt.exitCode === 0) return undefined
  if (
    attempt.exitCode === 126 ||
    attempt.exitCode === 127 ||
    NOT_ON_PATH.test(detail) ||
    findMeaning('notInstalled', detail)
  ) {
    const summary = 'The runner or its test file is missing. Install it in the checkout, or give a --setup command.'
    return inconclusive('missing-runner', summary, { detail })
  }
  return findMeaning('notLoaded', detail)
    ? inconclusive('load-error', 'The code failed to load.', { detail })
    : undefined
}

/** Why a runner that did start gave no whole account of any test. */
export function incompleteRun({ attempt, results, excerpt }: Observation): Judgement | undefined {
  if (!results) return undefined
  const detail = results.errors[0]?.message || excerpt
  const stopped = inconclusive('exited-early', 'The runner stopped before it had finished its report.', { detail })
  if (results.tests.some(({ status }) => status !== 'skipped')) return results.complete ? undefined : stopped
  if (findMeaning('nothingFound', excerpt)) return inconclusive('no-tests', 'The runner found no test.', { detail })
  if (results.errors.length > 0 || (!results.complete && attempt.exitCode !== 0)) {
    const advice = findMeaning('missingImport', detail)
      ? ' Reach a name that the fix adds through its module, inside the test.'
      : ''
    return inconclusive('load-error', `No test ran, because the code or a hook failed first.${advice}`, { detail })
  }
  const none = inconclusive('no-tests', 'No test ran: none was found, or all were skipped.', { detail })
  return results.complete ? none : stopped
}

export function exitCodeOnly({ excerpt }: Observation): Judgement {
  const advice = 'Have it write TAP, or JUnit XML with --junit, or accept this weaker evidence with --accept-exit-code.'
  return inconclusive('exit-code-only', `The command gave only an exit code, and no test results. ${advice}`, {
    detail: excerpt,
  })
}

export function exitCodeDisagrees({ attempt, excerpt }: Observation, reported: string): Judgement {
  const ending = attempt.signal ? `was ended by ${attempt.signal}` : `exited with ${attempt.exitCode}`
  return inconclusive('exit-code-disagrees', `The runner reported ${reported}, but the command ${ending}.`, {
    detail: excerpt,
  })
}
