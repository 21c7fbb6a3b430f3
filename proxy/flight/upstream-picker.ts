import type { Failure } from '../failure.ts'
import type { Params } from '../params/definitions.ts'
import type { Upstream } from '../upstream/upstream.ts'

interface Candidate {
  upstream: Upstream
  failures: number
  lastFailedAt: number
  /** From `Retry-After`. */
  notBefore: number
}

/** Chooses among an upstream and its fallbacks for the attempts of one request. */
export class UpstreamPicker {
  readonly upstreams: readonly Upstream[]
  readonly #candidates: Candidate[]
  readonly fallbacks: readonly Upstream[]

  /** `fallbacks` are those of `upstreams` that the client did not ask for. */
  constructor(upstreams: readonly Upstream[], fallbacks: readonly Upstream[] = []) {
    this.fallbacks = fallbacks
    this.upstreams = upstreams
    this.#candidates = upstreams.map((upstream) => ({ upstream, failures: 0, lastFailedAt: 0, notBefore: 0 }))
  }

  /** The first that is neither resting nor down; when all are, they take turns. */
  next(): { upstream: Upstream; isUntried: boolean; floorMs: number } {
    const now = performance.now()
    const allowed = this.#candidates.filter(({ notBefore }) => notBefore <= now)
    const candidate =
      allowed.find(({ upstream }) => !upstream.isResting && !(upstream.isDown && this.hasGreenAlternative(upstream))) ??
      allowed.toSorted((a, b) => a.lastFailedAt - b.lastFailedAt)[0] ??
      this.#candidates.reduce((a, b) => (b.notBefore < a.notBefore ? b : a))
    return {
      upstream: candidate.upstream,
      isUntried: candidate.failures === 0,
      floorMs: Math.max(0, candidate.notBefore - now),
    }
  }

  hasGreenAlternative(to: Upstream): boolean {
    return this.upstreams.some((upstream) => upstream !== to && !upstream.link.cause && !upstream.isResting)
  }

  failed(upstream: Upstream, failure: Failure, { fallbackAfterAttempts, fallbackRestMs }: Params): void {
    const candidate = this.#candidates.find((one) => one.upstream === upstream) as Candidate
    const retryAfterMs = failure.retryAfterMs ?? 0
    candidate.failures++
    candidate.lastFailedAt = performance.now()
    candidate.notBefore = candidate.lastFailedAt + retryAfterMs
    if (this.#candidates.length === 1) return
    const hasFailedEnough = candidate.failures >= fallbackAfterAttempts || upstream.isInDoubt
    if (hasFailedEnough || retryAfterMs > 0) upstream.rest(Math.max(hasFailedEnough ? fallbackRestMs : 0, retryAfterMs))
  }

  /** A fallback's final error may be about its own key or model, so later requests try the others first. */
  refused(upstream: Upstream, { fallbackRestMs }: Params): void {
    if (this.fallbacks.includes(upstream)) upstream.rest(fallbackRestMs)
  }
}
