import type { Observation } from '../lab/bench.ts'
import { inconclusive, type Judgement } from './judgement.ts'

const NOT_INSTALLED =
  /command not found|: not found$|is not recognized as|Missing script|npx canceled|No module named pytest|can't open file|Could not find '/m
const NOT_LOADED = /Cannot find (module|package)|ModuleNotFoundError|ImportError|SyntaxError/
const NOTHING_FOUND = /No tests? (files )?found|ERROR: file or directory not found/
const NEW_NAME = /does not provide an export named|cannot import name/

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
  if (attempt.exitCode === 126 || attempt.exitCode === 127 || NOT_INSTALLED.test(detail)) {
    const summary = 'The runner or its test file is missing. Install it in the checkout, or give a --setup command.'
    return inconclusive('missing-runner', summary, { detail })
  }
  return NOT_LOADED.test(detail) ? inconclusive('load-error', 'The code failed to load.', { detail }) : undefined
}

/** Why a runner that did start gave no whole account of any test. */
export function emptiness({ attempt, results, excerpt }: Observation): Judgement | undefined {
  if (!results) return undefined
  const detail = results.errors[0]?.message || excerpt
  const stopped = inconclusive('exited-early', 'The runner stopped before it had finished its report.', { detail })
  if (results.tests.some(({ status }) => status !== 'skipped')) return results.complete ? undefined : stopped
  if (NOTHING_FOUND.test(excerpt)) return inconclusive('no-tests', 'The runner found no test.', { detail })
  if (results.errors.length > 0 || (!results.complete && attempt.exitCode !== 0)) {
    const advice = NEW_NAME.test(detail) ? ' Reach a name that the fix adds through its module, inside the test.' : ''
    return inconclusive('load-error', `No test ran, because the code or a hook failed first.${advice}`, { detail })
  }
  const none = inconclusive('no-tests', 'No test ran: none was found, or all were skipped.', { detail })
  return results.complete ? none : stopped
}
