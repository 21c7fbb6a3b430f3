import type { CaseReport, Report } from './report.ts'
import { summarise } from './verdict.ts'

/** What has changed in the report of a run under way. The first has every field but the cases. */
export interface Draft extends Partial<Omit<Report, 'status' | 'summary' | 'cases'>> {
  /** By their place in the report. */
  cases?: Record<number, CaseReport>
}

/** `ending` takes the place of the verdict of a run that did not come to its end. */
export function reportOf(drafts: readonly Draft[], ending?: 'cancelled' | 'interrupted'): Report {
  const { version, isolation, versions, startedAt, durationMs }: Report = Object.assign({}, ...drafts)
  const cases: CaseReport[] = Object.assign([], ...drafts.map((draft) => draft.cases))
  const { status, summary } = summarise(cases)
  return { version, status: ending ?? status, summary, isolation, versions, cases, startedAt, durationMs }
}
