import type { Failure } from '../failure.ts'
import type { Params } from '../params/definitions.ts'
import type { Services } from '../services.ts'
import type { Upstream } from '../upstream/upstream.ts'
import type { Generation } from './outgoing.ts'

interface Stop {
  upstream: Upstream
  failures: number
  lastFailedAt: number
  /** From `Retry-After`. */
  notBefore: number
}

/** Chooses among an upstream and its fallbacks for the attempts of one request. */
export class Itinerary {
  readonly upstreams: readonly Upstream[]
  readonly #stops: Stop[]
  readonly #fallbacks: readonly Upstream[]

  /** `fallbacks` are those of `upstreams` that the client did not ask for. */
  constructor(upstreams: readonly Upstream[], fallbacks: readonly Upstream[] = []) {
    this.#fallbacks = fallbacks
    this.upstreams = upstreams
    this.#stops = upstreams.map((upstream) => ({ upstream, failures: 0, lastFailedAt: 0, notBefore: 0 }))
  }

  /** The first that is neither resting nor down; when all are, they take turns. */
  next(): { upstream: Upstream; isUntried: boolean; floorMs: number } {
    const now = performance.now()
    const allowed = this.#stops.filter(({ notBefore }) => notBefore <= now)
    const stop =
      allowed.find(({ upstream }) => !upstream.isResting && !(upstream.isDown && this.hasGreenAlternative(upstream))) ??
      allowed.toSorted((a, b) => a.lastFailedAt - b.lastFailedAt)[0] ??
      this.#stops.reduce((a, b) => (b.notBefore < a.notBefore ? b : a))
    return { upstream: stop.upstream, isUntried: stop.failures === 0, floorMs: Math.max(0, stop.notBefore - now) }
  }

  hasGreenAlternative(to: Upstream): boolean {
    return this.upstreams.some((upstream) => upstream !== to && !upstream.link.cause && !upstream.isResting)
  }

  failed(upstream: Upstream, failure: Failure, { fallbackAfterAttempts, fallbackRestMs }: Params): void {
    const stop = this.#stops.find((candidate) => candidate.upstream === upstream) as Stop
    const retryAfterMs = failure.retryAfterMs ?? 0
    stop.failures++
    stop.lastFailedAt = performance.now()
    stop.notBefore = stop.lastFailedAt + retryAfterMs
    if (this.#stops.length === 1) return
    const hasFailedEnough = stop.failures >= fallbackAfterAttempts || upstream.isInDoubt
    if (hasFailedEnough || retryAfterMs > 0) upstream.rest(Math.max(hasFailedEnough ? fallbackRestMs : 0, retryAfterMs))
  }

  /** A fallback's final error may be about its own key or model, so later requests try the others first. */
  refused(upstream: Upstream, { fallbackRestMs }: Params): void {
    if (this.#fallbacks.includes(upstream)) upstream.rest(fallbackRestMs)
  }
}

export function itineraryFor({ upstream, usesStoredState }: Generation, { upstreams, relay }: Services): Itinerary {
  const fallbacks = usesStoredState ? [] : upstream.config.fallbacks.flatMap((name) => upstreams.get(name) ?? [])
  const direct = [upstream, ...fallbacks]
  return new Itinerary(relay ? [relay.upstream, ...(relay.allowDirect ? direct : [])] : direct, fallbacks)
}
