import type { VNode } from 'preact'
import { change } from '../api/client.ts'
import type { Status } from '../api/shapes.ts'
import { dotted, moment, size } from '../lib/format.ts'
import { Action } from '../ui/action.tsx'
import { Card } from '../ui/card.tsx'
import { Figure } from '../ui/figure.tsx'
import { Notice } from '../ui/tone.tsx'
import { words } from './words.ts'

export function Statistics({ status }: { status: Status }): VNode {
  const t = words()
  const { lastFailure, cacheEntries, cacheProblem, relay } = status
  const actions = (
    <>
      <Action run={() => change('DELETE', '/api/weaknet/cache')} question={t.clearQuestion} done={t.cacheCleared}>
        {t.clearCache}
      </Action>
      <Action
        run={() => change('POST', '/api/weaknet/stats/reset')}
        question={t.resetQuestion}
        done={t.statisticsReset}
      >
        {t.resetStatistics}
      </Action>
    </>
  )
  return (
    <Card title={t.statistics} note={t.since(moment(status.since))} actions={actions}>
      <dl class="figures">
        <Figure name={t.requests} value={status.requestsTotal} note={t.gaveUp(status.gaveUpTotal)} />
        <Figure
          name={t.retries}
          value={status.retriesTotal}
          note={lastFailure ? t.lastFailure(moment(lastFailure.at)) : t.noFailure}
        />
        <Figure
          name={t.cacheHits}
          value={status.cacheHits}
          note={dotted(t.misses(status.cacheMisses), cacheEntries !== null && t.stored(cacheEntries))}
        />
        {relay && <Figure name={t.resumptions} value={relay.resumptions} note={t.bytesSaved(size(relay.bytesSaved))} />}
      </dl>
      {cacheProblem && (
        <Notice tone="warn">
          {t.cacheProblem} <code>{cacheProblem}</code>
        </Notice>
      )}
    </Card>
  )
}
