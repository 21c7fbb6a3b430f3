import { type Check, isFailure, LAYERS, type Layer } from './check.ts'
import type { Leak, ToolSchema } from './probe/protocol.ts'
import type { CallSummary, Listing, Outcome } from './runner/protocol.ts'

export const REPORT_VERSION = 1

export interface CaseReport {
  name: string
  /** The case file, or the plugin that was checked without one. */
  file: string
  /** `error`: it could not be judged. `skipped`: the run was cancelled first. */
  status: 'passed' | 'failed' | 'error' | 'skipped'
  /** Why, unless it simply passed. */
  reason?: string
  expectFail: NonNullable<Listing['expectFail']>
  profile: string
  layers: Record<Layer, Check[]>
  tools: ToolSchema[]
  /** Services that the plugin's child fibers were still waiting for. */
  awaitedServices: string[]
  calls: CallSummary[]
  events: string[]
  footprint: Leak[]
  durationMs: number
}

export interface Isolation {
  /** `namespace`: loopback alone. `host`: the plugin could reach the network, for the reason in `note`. */
  network: 'namespace' | 'host'
  note?: string
  processes: 'reused' | 'fresh'
  disabledAdapters: string[]
  precheck?: string
}

export interface Report {
  version: typeof REPORT_VERSION
  status: 'passed' | 'failed' | 'error' | 'cancelled'
  summary: Record<CaseReport['status'] | 'total' | 'warnings', number>
  isolation: Isolation
  versions: { ballast: string; node: string; packages: Record<string, string> }
  cases: CaseReport[]
  startedAt: string
  durationMs: number
}

type Verdict = Pick<CaseReport, 'status' | 'reason'>

export function emptyOutcome(facts: Partial<Outcome> = {}): Outcome {
  return { checks: [], tools: [], awaitedServices: [], calls: [], events: [], footprint: [], ...facts }
}

export function verdictOf({ checks, error }: Outcome, expectFail: Listing['expectFail']): Verdict {
  if (error !== undefined) return { status: 'error', reason: error }
  const failed = [...new Set(checks.filter(isFailure).map(({ id }) => id))]
  const list = failed.join(', ')
  // A plugin that the scanner turned away was never put to the test.
  if (!expectFail || failed.includes('L0.precheck')) {
    return failed.length > 0 ? { status: 'failed', reason: `${list} failed.` } : { status: 'passed' }
  }
  if (expectFail === true ? failed.length > 0 : failed.includes(expectFail)) {
    return { status: 'passed', reason: `${list} failed, as expected.` }
  }
  const expectation = `${expectFail === true ? 'A check' : expectFail} was expected to fail`
  return { status: 'failed', reason: `${expectation}, but ${list || 'none'} did.` }
}

export function byLayer(checks: readonly Check[]): CaseReport['layers'] {
  const entries = Object.keys(LAYERS).map((layer) => [layer, checks.filter(({ id }) => id.startsWith(layer))])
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
