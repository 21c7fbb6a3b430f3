import type { VNode } from 'preact'
import { change } from '../api/client.ts'
import type { Journal, Status, Upstream } from '../api/shapes.ts'
import { dotted, duration, moment, ticking } from '../lib/format.ts'
import { Action } from '../ui/action.tsx'
import { Card } from '../ui/card.tsx'
import { toast } from '../ui/toast.tsx'
import { Badge } from '../ui/tone.tsx'
import { Ending, Failure } from './failure.tsx'
import { headlineOf } from './headline.ts'
import { askedWaitOf, explainFailure } from './reasons.ts'
import { Timeline } from './timeline.tsx'
import { mainOf, RELAY } from './upstreams.ts'
import { words } from './words.ts'

interface LinksProps {
  status: Status
  timelines: Journal['timelines']
  /** False while the server is gone or switched off, when what it last said of a link means nothing. */
  isKnown: boolean
}

function Trouble({ upstream: { failure } }: { upstream: Upstream }): VNode | null {
  if (!failure) return null
  const { advice } = explainFailure(failure)
  return (
    <>
      <Failure {...failure} />
      {advice && <p class="advice">{advice}</p>}
    </>
  )
}

/** A busy provider leaves the link green, and the user is still left waiting. */
function describeHealth({ weak }: Upstream, { waitingRequests }: Status, active: Journal['active']): string {
  const t = words()
  if (waitingRequests === 0) return weak ? t.recovering : t.allWell
  const askedMs = Math.max(0, ...active.map((request) => askedWaitOf(request) ?? 0))
  if (askedMs > 0) return t.askedToWait(waitingRequests, duration(askedMs))
  return (active.some(({ queued }) => queued) ? t.stillQueued : t.stillWaiting)(waitingRequests)
}

function LastError({ error }: { error: NonNullable<Status['lastFinalError']> }): VNode {
  return (
    <>
      <Ending {...error} />
      <p class="advice muted">{dotted(words().failedAt(moment(error.at)), error.model)}</p>
    </>
  )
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

export function MainLink({ status, timelines, isKnown, active }: LinksProps & { active: Journal['active'] }): VNode {
  const t = words()
  const upstream = mainOf(status)
  const { tone, text, isStuck, leadsWithError } = headlineOf(status)
  const error = isKnown ? status.lastFinalError : null

  async function retry(): Promise<void> {
    const { woken } = await change<{ woken: number }>('POST', '/api/weaknet/retry')
    toast(t.retried(status.probing, woken), status.probing || woken > 0 ? 'ok' : 'warn')
  }

  return (
    <section class="card main-link" aria-label={t.link} data-tone={isKnown ? tone : 'idle'}>
      <div class="verdict">
        <span class="lamp" />
        <div role="status">
          <h2>{isKnown ? text : t.unknown}</h2>
          {isKnown && <Trouble upstream={upstream} />}
          {isKnown && upstream.cause && !status.probing && <p class="advice muted">{t.lastKnown}</p>}
          {isKnown && !upstream.cause && !leadsWithError && <p>{describeHealth(upstream, status, active)}</p>}
          {error && (
            <div class={leadsWithError ? undefined : 'earlier-error'}>
              <LastError error={error} />
            </div>
          )}
        </div>
        <Action run={retry} primary={isKnown && isStuck}>
          {t.retryNow}
        </Action>
      </div>
      <p class="link-facts">
        <span>
          {upstream.name === RELAY && t.relay} <code>{upstream.url}</code>
        </span>
        {isKnown && <span>{dotted(leadsWithError && t.linkIsUp, describeProbes(upstream, status.now))}</span>}
      </p>
      <Timeline changes={timelines[upstream.name] ?? []} now={status.now} />
    </section>
  )
}

export function OtherLinks({ status, timelines, isKnown }: LinksProps): VNode {
  const t = words()
  const others = status.upstreams.filter((upstream) => upstream !== mainOf(status))
  return (
    <Card title={t.otherLinks}>
      <ul class="rows">
        {others.map((upstream) => (
          <li key={upstream.name} class="other-link">
            <h3>
              {upstream.name === RELAY ? t.relayName : upstream.name}{' '}
              <Badge tone={isKnown ? upstream.severity : 'idle'}>
                {isKnown ? t.states[upstream.severity] : t.unknown}
              </Badge>
            </h3>
            {isKnown && <Trouble upstream={upstream} />}
            <p class="link-facts">
              <code>{upstream.url}</code>
              {isKnown && <span>{describeProbes(upstream, status.now)}</span>}
            </p>
            <Timeline changes={timelines[upstream.name] ?? []} now={status.now} />
          </li>
        ))}
      </ul>
    </Card>
  )
}
