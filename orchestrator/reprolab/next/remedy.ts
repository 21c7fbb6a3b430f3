import { joined, type Message } from '../../../common/message.ts'
import { DAY_MS } from '../config.ts'
import type { Cause, Gate } from '../records.ts'
import { suspicionName } from '../report/wording.ts'
import { type Run, suspicionsOf } from '../runs/run.ts'
import { remedies } from './messages.ts'

/** What to mend in a run that is refuted or inconclusive. */
export interface Remedy {
  message: Message
  /** The patch that has to be frozen again, if any. */
  redo?: 'test' | 'fix'
  /** The settings and allowances with which to try again. */
  change?: Partial<Run>
}

export const failedGate = ({ gates }: Run): Gate | undefined => gates.find(({ outcome }) => outcome !== 'passed')

/** The causes that only an edit mends. */
const EDITS: Partial<Record<Cause, () => Message>> = {
  'not-failing': remedies.notFailing,
  'not-run': remedies.notRun,
  regressed: remedies.regressed,
  'exited-early': remedies.exitedEarly,
  'setup-failed': remedies.setupFailed,
  'missing-runner': remedies.missingRunner,
  'load-error': remedies.loadError,
  'no-tests': remedies.noTests,
  timeout: remedies.slowHook,
  'wrong-code': remedies.wrongCode,
  'exit-code-disagrees': remedies.exitCodeDisagrees,
  flaky: remedies.flaky,
}

function remedyForGate({ name, cause, tests, attempts }: Gate, run: Run): Remedy {
  const { accepted, config, plan } = run
  const last = attempts.at(-1)
  if (run.fix?.files.length === 0) {
    if (name === 'green') return { message: remedies.emptyFix(), redo: 'fix' }
    if (cause === 'not-failing') return { message: joined(remedies.emptyFix(), remedies.notFailing()), redo: 'test' }
  }
  if (last?.timedOut && (cause === 'timeout' || cause === 'setup-failed')) {
    const timeoutMs = Math.min(DAY_MS, Math.ceil(config.timeoutMs / 500) * 1000)
    return { message: remedies.outOfTime({ seconds: timeoutMs / 1000 }), change: { config: { ...config, timeoutMs } } }
  }
  if (cause === 'exit-code-only') {
    if (name === 'regression' && last?.exitCode !== 0) return { message: remedies.brokenSuite() }
    return { message: remedies.exitCodeOnly(), change: { accepted: { ...accepted, exitCode: true } } }
  }
  if (cause === 'old-tests-dropped' || cause === 'ambiguous-tests') {
    const change = { accepted: { ...accepted, tests: [...accepted.tests, ...tests.map((test) => test.name)] } }
    return { message: cause === 'ambiguous-tests' ? remedies.ambiguous() : remedies.dropped(), change }
  }
  if (cause === 'fix-edits-tests' && plan) {
    const testPaths = [...new Set([...plan.testPaths, ...tests.map(({ file }) => file).filter(Boolean)])]
    return { message: remedies.editsTests(), redo: 'test', change: { plan: { ...plan, testPaths } } }
  }
  const message = ((cause && EDITS[cause]) ?? remedies.stillFailing)()
  return { message, redo: name === 'red' || cause === 'flaky' ? 'test' : 'fix' }
}

/** Nothing where the run is proven, or only lacks gates. */
export function remedyFor(run: Run): Remedy | undefined {
  const gate = failedGate(run)
  if (gate) return remedyForGate(gate, run)
  const open = run.strict && run.gates.length === 3 ? suspicionsOf(run).filter(({ accepted }) => !accepted) : []
  if (open.length === 0) return undefined
  const suspicions = [...new Set([...(run.accepted.suspicions ?? []), ...open.map(suspicionName)])]
  return { message: remedies.suspicions(), change: { accepted: { ...run.accepted, suspicions } } }
}
