import type { VNode } from 'preact'
import type { UsageReport } from '../api/shapes.ts'
import { dotted, moment } from '../lib/format.ts'
import { Card, Empty } from '../ui/card.tsx'
import { Abridged } from '../ui/folding.tsx'
import { dollars, marked } from './amounts.ts'
import { words } from './words.ts'

export function Misses({ misses: { count, tokens, usd, latest } }: { misses: UsageReport['cacheMisses'] }): VNode {
  const t = words()
  const cost = (missed: number, money: number | null, isEstimate = false): string =>
    dotted(t.tokens(marked(missed, isEstimate)), money ? t.extra(dollars(money)) : null)
  const rows = latest.map((miss) => (
    <li key={`${miss.at} ${miss.session}`} class="usage-miss">
      <span>
        {t.causes[miss.cause](miss)}
        <span class="detail">{dotted(moment(miss.at), miss.model, miss.session)}</span>
      </span>
      <span>{cost(miss.tokens, miss.usd, miss.estimated)}</span>
    </li>
  ))
  return (
    <Card title={t.misses} note={count > 0 && dotted(t.missCount(count), cost(tokens, usd))}>
      {count === 0 ? (
        <Empty>{t.noMisses}</Empty>
      ) : (
        <ul class="rows">
          <Abridged items={rows} most={8} keep="first" />
        </ul>
      )}
    </Card>
  )
}
