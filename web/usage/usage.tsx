import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { Amount, UsageReport } from '../api/shapes.ts'
import { useResource } from '../api/use-resource.ts'
import { dotted, number } from '../lib/format.ts'
import { Card, Empty } from '../ui/card.tsx'
import { Figure } from '../ui/figure.tsx'
import { Loaded } from '../ui/loaded.tsx'
import { costOf, marked, tokensIn } from './amounts.ts'
import { Breakdown } from './breakdown.tsx'
import { Chart } from './chart.tsx'
import { Misses } from './misses.tsx'
import { words } from './words.ts'

const REFRESH = { everyMs: 5000 }

interface ChoiceProps<Key extends string> {
  name: string
  options: Record<Key, string>
  chosen: Key
  choose: (key: Key) => void
}

function Choice<Key extends string>({ name, options, chosen, choose }: ChoiceProps<Key>): VNode {
  return (
    <div class="usage-choice" role="group" aria-label={name}>
      {(Object.keys(options) as Key[]).map((key) => (
        <button key={key} type="button" class="button" aria-pressed={key === chosen} onClick={() => choose(key)}>
          {options[key]}
        </button>
      ))}
    </div>
  )
}

function Figures({ report: { totals, wasted, saved, estimated, attempts } }: { report: UsageReport }): VNode {
  const t = words()
  const figure = (name: string, amount: Amount, remark?: string): VNode => {
    const tokens = marked(tokensIn(amount), amount.estimatedTokens > 0)
    const [value, note] = amount.usd === null ? [tokens, t.tokens('').trim()] : [costOf(amount), t.tokens(tokens)]
    return <Figure name={name} value={value} note={dotted(note, remark)} />
  }
  const input = totals.cachedInput + totals.uncachedInput
  const isEstimate = estimated.cachedInput + estimated.uncachedInput > 0
  return (
    <dl class="figures">
      {figure(t.billed, totals, t.attempts(attempts))}
      {figure(t.wasted, wasted)}
      {figure(t.saved, saved)}
      <Figure
        name={t.hitRate}
        value={`${marked((100 * totals.cachedInput) / (input || 1), isEstimate)}%`}
        note={`${marked(totals.cachedInput, isEstimate)} / ${number(input)}`}
      />
    </dl>
  )
}

function Notes({ report: { totals, saved, prices } }: { report: UsageReport }): VNode {
  const t = words()
  const priceNotes = [...new Set(prices.map(({ source }) => source))].map((source) => {
    const members = prices.filter((price) => price.source === source)
    const models = [...new Set(members.map(({ model }) => model ?? t.unnamed))].join(', ')
    return source ? t.pricesOf(models, t.sources[source], members[0]?.date ?? '') : t.noPriceFor(models)
  })
  const marks = [
    totals.estimatedTokens + saved.estimatedTokens > 0 && t.estimateMark,
    totals.usd !== null && totals.unpricedTokens > 0 && t.unpricedMark,
  ]
  return <p class="detail usage-notes">{[marks.filter(Boolean).join(' '), ...priceNotes].join('\n').trim()}</p>
}

function Grouped({ by, since }: { by: string; since: string }): VNode {
  const grouped = useResource<UsageReport>(`/api/weaknet/usage?by=${by}&since=${since}`, REFRESH)
  return <Loaded resource={grouped}>{(report) => <Breakdown report={report} />}</Loaded>
}

export function Usage(): VNode {
  const t = words()
  const [since, setSince] = useState<keyof typeof t.periods>('7d')
  const [by, setBy] = useState<UsageReport['by']>('session')
  const daily = useResource<UsageReport>(`/api/weaknet/usage?since=${since}`, REFRESH)
  const periods = <Choice name={t.period} options={t.periods} chosen={since} choose={setSince} />
  const groupings = <Choice name={t.groupBy} options={t.groupings} chosen={by} choose={setBy} />
  return (
    <>
      <Card title={t.spending} actions={periods}>
        <Loaded resource={daily}>
          {(report) =>
            report.groups.length === 0 ? (
              <Empty>{t.nothing}</Empty>
            ) : (
              <>
                <Figures report={report} />
                <Chart report={report} />
                <Notes report={report} />
              </>
            )
          }
        </Loaded>
      </Card>
      {daily.data && daily.data.groups.length > 0 && (
        <>
          <Misses misses={daily.data.cacheMisses} />
          <Card title={t.breakdown} actions={groupings}>
            <Grouped by={by} since={since} />
          </Card>
        </>
      )}
    </>
  )
}
