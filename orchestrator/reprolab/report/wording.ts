import { plural, seconds } from '../../text/wording.ts'
import type { Attempt, Gate, GateName, Suspicion } from '../records.ts'
import type { Report } from './format.ts'

// Phrases that the terminal and report.md share.

export const GATE_LABELS: Record<GateName, string> = { red: 'RED', green: 'GREEN', regression: 'REGRESSION' }

export function describeAttempt({ counts, timedOut, signal, exitCode, durationMs }: Attempt): string {
  const tests = Object.entries(counts ?? {}).flatMap(([status, count]) => (count > 0 ? [`${count} ${status}`] : []))
  const ending = timedOut ? 'timed out' : (signal ?? (exitCode === null ? 'did not start' : `exit ${exitCode}`))
  return [...tests, ending, seconds(durationMs)].join(', ')
}

/** The first `most` items, then a line for the rest. */
export function abridged(items: readonly string[], most: number): string[] {
  return items.length > most ? [...items.slice(0, most), `and ${items.length - most} more`] : [...items]
}

export function describeHead({ head, uncommitted }: Pick<Report, 'head' | 'uncommitted'>): string {
  return `${head}${uncommitted ? ', with uncommitted changes' : ''}`
}

/** As --accept takes it. */
export const suspicionName = ({ kind, file, line }: Suspicion): string => `${kind}:${file}:${line}`

export function describeMutants({ tried, survived }: NonNullable<Gate['mutants']>): string {
  return `The test noticed ${tried - survived} of ${plural(tried, 'small change')} to the fix.`
}
