import type { VNode } from 'preact'
import type { UsageReport } from '../api/shapes.ts'
import { dotted, number } from '../lib/format.ts'
import { locale } from '../lib/language.ts'
import { costOf, KINDS, marked, tokensIn } from './amounts.ts'
import { words } from './words.ts'

/** A bar for each day of the period. The days are the server's, which may be in another time zone. */
export function Chart({ report: { groups, since } }: { report: UsageReport }): VNode {
  const t = words()
  const byDay = new Map(groups.map(({ key, totals }) => [key ?? '', totals]))
  const days = new Set(byDay.keys())
  for (const date = new Date(since); date.getTime() <= Date.now(); date.setDate(date.getDate() + 1))
    days.add(date.toLocaleDateString('sv'))
  const ordered = [...days].sort()
  const most = Math.max(1, ...[...byDay.values()].map(tokensIn))
  const label = (day = ''): string =>
    new Date(`${day}T12:00`).toLocaleDateString(locale(), { month: 'short', day: 'numeric' })

  const bar = (day: string): VNode => {
    const totals = byDay.get(day)
    if (!totals) return <div key={day} />
    const parts = KINDS.map((kind) => `${t.kinds[kind]} ${marked(totals[kind], totals.estimatedTokens > 0)}`)
    const summary = dotted(label(day), ...parts, costOf(totals))
    return (
      <div key={day} role="img" aria-label={summary} title={summary}>
        {KINDS.map((kind) => (
          <span key={kind} data-kind={kind} style={{ height: `${(100 * totals[kind]) / most}%` }} />
        ))}
      </div>
    )
  }
  return (
    <figure class="usage-chart" aria-label={t.chart}>
      <figcaption>
        <span>{t.tokens(number(most))}</span>
        <span class="legend">
          {KINDS.map((kind) => (
            <span key={kind}>
              <i data-kind={kind} /> {t.kinds[kind]}
            </span>
          ))}
        </span>
      </figcaption>
      <div class="bars">{ordered.map(bar)}</div>
      <div class="spread">
        <span>{label(ordered[0])}</span>
        {ordered.length > 1 && <span>{label(ordered.at(-1))}</span>}
      </div>
    </figure>
  )
}
