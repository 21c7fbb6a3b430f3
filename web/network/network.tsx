import type { VNode } from 'preact'
import type { Journal, Status } from '../api/shapes.ts'
import { useResource } from '../api/use-resource.ts'
import { Card, Empty } from '../ui/card.tsx'
import { Abridged } from '../ui/folding.tsx'
import { Loaded } from '../ui/loaded.tsx'
import { Notice } from '../ui/tone.tsx'
import { MainLink, OtherLinks } from './links.tsx'
import { Request } from './request.tsx'
import { Statistics } from './statistics.tsx'
import { words } from './words.ts'

const RECENT_SHOWN = 15

export function Network({ status, isStale }: { status: Status; isStale: boolean }): VNode {
  const t = words()
  const journal = useResource<Journal>('/api/weaknet/activity', { everyMs: 1000 })
  const { active = [], timelines = {}, now = status.now } = journal.data ?? {}
  const links = { status, timelines, isKnown: status.enabled && !isStale }
  const rows = (requests: Journal['recent']): VNode[] =>
    requests.map((request) => <Request key={request.id} request={request} now={now} />)

  return (
    <>
      {!status.enabled && <Notice tone="warn">{t.switchedOff}</Notice>}
      <MainLink {...links} active={active} />
      {active.length > 0 && (
        <Card title={t.underWay}>
          <ul class="rows">{rows(active)}</ul>
        </Card>
      )}
      {status.upstreams.length > 1 && <OtherLinks {...links} />}
      <Statistics status={status} />
      <Card title={t.recent}>
        <Loaded resource={journal}>
          {({ recent }) =>
            recent.length > 0 ? (
              <ul class="rows">
                <Abridged items={rows(recent)} most={RECENT_SHOWN} keep="first" />
              </ul>
            ) : (
              <Empty>
                {t.noneYet} <code>ballast doctor</code>
              </Empty>
            )
          }
        </Loaded>
      </Card>
    </>
  )
}
