import { viewOf } from './activity/request-record.ts'
import { failureView, type Journal, type LinkStatus, type Status } from './activity/shapes.ts'
import type { ReplyCache } from './cache/reply-cache.ts'
import type { Services } from './services.ts'
import { displayUrl } from './upstream/address.ts'
import { DEFAULT_UPSTREAM, type Upstream } from './upstream/upstream.ts'

function linkStatus({ link, heartbeat }: Upstream): LinkStatus {
  return {
    mode: link.cause ? 'degraded' : 'online',
    severity: link.severity,
    cause: link.cause?.message ?? null,
    causeKind: link.cause?.kind ?? null,
    failure: link.cause ? failureView(link.cause) : null,
    weak: link.isWeak,
    failedProbes: link.failedProbes,
    nextProbeAt: heartbeat.nextProbeAt,
  }
}

export function statusOf({ upstreams, links, relay, activity, params }: Services, cache: ReplyCache): Status {
  const main = upstreams.get(DEFAULT_UPSTREAM) as Upstream
  const { active } = activity
  return {
    ...linkStatus(relay && !relay.upstream.isResting ? relay.upstream : main),
    now: Date.now(),
    enabled: params.current.enabled,
    probing: main.heartbeat.isOn || (relay?.upstream.heartbeat.isOn ?? false),
    upstream: displayUrl(main.config.url),
    relay: relay
      ? { url: displayUrl(relay.upstream.config.url), ...relay.stats, bytesSaved: Math.max(0, relay.stats.bytesSaved) }
      : null,
    activeRequests: active.length,
    waitingRequests: active.filter((record) => viewOf(record).state === 'waiting').length,
    ...activity.stats,
    cacheEntries: cache.size?.entries ?? null,
    cacheBytes: cache.size?.bytes ?? null,
    cacheProblem: cache.problem ?? null,
    upstreams: links.map((upstream) => ({
      name: upstream.name,
      url: displayUrl(upstream.config.url),
      fallbacks: upstream.config.fallbacks,
      resting: upstream.isResting,
      ...linkStatus(upstream),
    })),
  }
}

export function journalOf({ links, activity }: Services): Journal {
  return {
    now: Date.now(),
    active: activity.active.map(viewOf),
    recent: activity.recent.map(viewOf),
    timelines: Object.fromEntries(links.map(({ name, link }) => [name, link.timeline])),
  }
}
