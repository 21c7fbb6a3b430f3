import type { LocalServices } from '../client/serve-generation.ts'
import type { LinkChange, Severity } from '../link/link.ts'
import { displayUrl } from '../upstream/address.ts'
import { DEFAULT_UPSTREAM, type Upstream } from '../upstream/upstream.ts'
import type { RelayStats, Stats } from './activity.ts'
import { type RequestView, viewOf } from './request-record.ts'

export interface LinkStatus {
  mode: 'online' | 'degraded'
  severity: Severity
  /** Why the link is degraded, in plain words. */
  cause: string | null
  causeKind: string | null
  /** Replies are buffered and economy is on. */
  weak: boolean
  failedProbes: number
  nextProbeAt: number | null
}

export interface UpstreamStatus extends LinkStatus {
  name: string
  url: string
  fallbacks: readonly string[]
  resting: boolean
}

/** The link fields at the top are those of the default upstream, or of the relay while that is in use. Times are milliseconds since 1970. */
export interface Status extends LinkStatus, Stats {
  now: number
  enabled: boolean
  upstream: string
  upstreams: UpstreamStatus[]
  relay: (RelayStats & { url: string }) | null
  activeRequests: number
  waitingRequests: number
  /** Null while the cache has not said, and for a shared one. */
  cacheEntries: number | null
  cacheBytes: number | null
  /** What is wrong with the cache, if its last operation failed. */
  cacheProblem: string | null
}

export interface Journal {
  now: number
  active: RequestView[]
  recent: RequestView[]
  timelines: Record<string, LinkChange[]>
}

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
