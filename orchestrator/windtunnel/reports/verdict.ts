import type { Message } from '../../../common/message.ts'
import { type Check, isFailure, LAYERS } from '../check.ts'
import { verdict } from './messages.ts'
import type { CaseReport, Outcome, Report } from './report.ts'

interface Verdict {
  status: CaseReport['status']
  reason?: Message
}

export function emptyOutcome(facts: Partial<Outcome> = {}): Outcome {
  return { checks: [], tools: [], awaitedServices: [], calls: [], events: [], footprint: [], ...facts }
}

export function verdictOf({ checks, error }: Outcome, expectFail: CaseReport['expectFail'] | undefined): Verdict {
  if (error !== undefined) return { status: 'error', reason: error }
  const failed = [...new Set(checks.filter(isFailure).map(({ id }) => id))]
  // A plugin that the scanner turned away was never put to the test.
  if (!expectFail || failed.includes('L0.precheck')) {
    return failed.length > 0 ? { status: 'failed', reason: verdict.failed({ checks: failed }) } : { status: 'passed' }
  }
  if (expectFail === true ? failed.length > 0 : failed.includes(expectFail)) {
    return { status: 'passed', reason: verdict.asExpected({ checks: failed }) }
  }
  if (expectFail === true) return { status: 'failed', reason: verdict.noneFailed() }
  const facts = { expected: expectFail, checks: failed }
  return {
    status: 'failed',
    reason: failed.length > 0 ? verdict.othersFailed(facts) : verdict.didNotFail({ expected: expectFail }),
  }
}

export function byLayer(checks: readonly Check[]): CaseReport['layers'] {
  const entries = LAYERS.map((layer) => [layer, checks.filter(({ id }) => id.startsWith(layer))])
  return Object.fromEntries(entries)
}

/** What a reader should look at: warnings and failures, except in a case that failed as it was meant to. */
export function findingsOf({ layers, status, expectFail }: CaseReport): Check[] {
  if (expectFail && status === 'passed') return []
  return Object.values(layers).flatMap((checks) => checks.filter((entry) => entry.status !== 'pass'))
}

export function summarise(cases: readonly CaseReport[]): Pick<Report, 'status' | 'summary'> {
  const having = (status: CaseReport['status']): number => cases.filter((one) => one.status === status).length
  const summary = {
    total: cases.length,
    passed: having('passed'),
    failed: having('failed'),
    error: having('error'),
    skipped: having('skipped'),
    warnings: cases.flatMap(findingsOf).filter(({ status }) => status === 'warn').length,
  }
  if (summary.skipped > 0) return { status: 'cancelled', summary }
  return { status: summary.failed > 0 ? 'failed' : summary.error > 0 ? 'error' : 'passed', summary }
}
