import type { VNode } from 'preact'
import { change } from '../api/client.ts'
import type { FailureKind, Journal, Status, Upstream } from '../api/shapes.ts'
import { dotted, ticking } from '../lib/format.ts'
import { Action } from '../ui/action.tsx'
import { Card } from '../ui/card.tsx'
import { Badge } from '../ui/tone.tsx'
import { Failure } from './failure.tsx'
import { Timeline } from './timeline.tsx'
import { words } from './words.ts'

export const DEFAULT_UPSTREAM = 'default'
const RELAY = '(relay)'

interface LinksProps {
  status: Status
  timelines: Journal['timelines']
}

/** The link that requests take, and that the top of the status speaks of: the relay while that is in use. */
function mainOf({ upstreams }: Status): Upstream {
  const relayInUse = upstreams.find(({ name, resting }) => name === RELAY && !resting)
  return relayInUse ?? (upstreams.find(({ name }) => name === DEFAULT_UPSTREAM) as Upstream)
}

function Cause({ upstream: { cause, causeKind, weak } }: { upstream: Upstream }): VNode {
  const t = words()
  if (cause) return <Failure kind={causeKind as FailureKind} message={cause} />
  return <p>{weak ? t.recovering : t.allWell}</p>
}

function describeProbes({ nextProbeAt, failedProbes, fallbacks, resting }: Upstream, now: number): string {
  const t = words()
  return dotted(
    nextProbeAt === null ? t.noProbes : t.nextProbe(ticking(nextProbeAt - now)),
    failedProbes > 0 && t.failedProbes(failedProbes),
    resting && t.resting,
    fallbacks.length > 0 && t.fallsBackTo(fallbacks.join(', ')),
  )
}

export function MainLink({ status, timelines, isStale }: LinksProps & { isStale: boolean }): VNode {
  const t = words()
  const upstream = mainOf(status)
  const isKnown = !isStale && status.enabled
  return (
    <section class="card main-link" aria-label={t.link} data-tone={isKnown ? upstream.severity : 'idle'}>
      <div class="verdict">
        <span class="lamp" />
        <div role="status">
          <h2>{isKnown ? t.states[upstream.severity] : t.unknown}</h2>
          {isKnown && <Cause upstream={upstream} />}
        </div>
        <Action run={() => change('POST', '/api/weaknet/retry')} done={t.retrying} primary={upstream.cause !== null}>
          {t.retryNow}
        </Action>
      </div>
      <p class="link-facts">
        <span>
          {upstream.name === RELAY && t.relay} <code>{upstream.url}</code>
        </span>
        {isKnown && <span>{describeProbes(upstream, status.now)}</span>}
      </p>
      <Timeline changes={timelines[upstream.name] ?? []} now={status.now} />
    </section>
  )
}

export function OtherLinks({ status, timelines }: LinksProps): VNode {
  const t = words()
  const others = status.upstreams.filter((upstream) => upstream !== mainOf(status))
  return (
    <Card title={t.otherLinks}>
      <ul class="rows">
        {others.map((upstream) => (
          <li key={upstream.name} class="other-link">
            <h3>
              {upstream.name} <Badge tone={upstream.severity}>{t.states[upstream.severity]}</Badge>
            </h3>
            {upstream.cause && <Cause upstream={upstream} />}
            <p class="link-facts">
              <code>{upstream.url}</code>
              <span>{describeProbes(upstream, status.now)}</span>
            </p>
            <Timeline changes={timelines[upstream.name] ?? []} now={status.now} />
          </li>
        ))}
      </ul>
    </Card>
  )
}
