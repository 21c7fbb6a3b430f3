import type { LocalServices } from '../client/serve-generation.ts'
import { displayUrl } from '../upstream/address.ts'
import { DEFAULT_UPSTREAM, type Upstream } from '../upstream/upstream.ts'
import { viewOf } from './request-record.ts'
import type { Journal, LinkStatus, Status } from './shapes.ts'

function linkStatus({ link, heartbeat }: Upstream): LinkStatus {
  return {
    mode: link.cause ? 'degraded' : 'online',
    severity: link.severity,
    cause: link.cause?.message ?? null,
    causeKind: link.cause?.kind ?? null,
    weak: link.isWeak,
    failedProbes: link.failedProbes,
    nextProbeAt: heartbeat.nextProbeAt,
  }
}

export function statusOf({ upstreams, links, relay, activity, params, cache }: LocalServices): Status {
  const main = upstreams.get(DEFAULT_UPSTREAM) as Upstream
  const { active, relayStats } = activity
  return {
    ...linkStatus(relay && !relay.upstream.isResting ? relay.upstream : main),
    now: Date.now(),
    enabled: params.current.enabled,
    upstream: displayUrl(main.config.url),
    relay: relay
      ? { url: displayUrl(relay.upstream.config.url), ...relayStats, bytesSaved: Math.max(0, relayStats.bytesSaved) }
      : null,
    activeRequests: active.length,
    waitingRequests: active.filter(({ progress }) => progress.nextAttemptAt !== null).length,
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

export function journalOf({ links, activity }: LocalServices): Journal {
  return {
    now: Date.now(),
    active: activity.active.map(viewOf),
    recent: activity.recent.map(viewOf),
    timelines: Object.fromEntries(links.map(({ name, link }) => [name, link.timeline])),
  }
}
