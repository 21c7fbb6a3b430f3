import { beforeSending, type Failure, failureOf } from '../failure.ts'
import type { LiveParams } from '../params/store.ts'
import type { Upstream } from '../upstream/upstream.ts'

/** Silence for this long makes the heartbeat look at the link. */
const SUSPICIOUS_SILENCE_MS = 3000
/** After an outage, a connection that survived gets this long to show it, and longer each time that we may have erred. */
const REVIVAL_MS = 1000
const REVIVAL_GROWTH = 8
/** One lost probe is no outage. */
const OUTAGE_PROBES = 2
/** After the finish reason only usage and the end marker are due, and they come at once. */
const TAIL_MS = 5000

export interface Watched {
  /** A reply that is not streamed is silent by nature, so its silence is weaker evidence. */
  streamed: boolean
  /** How many earlier attempts of this request were ended for their silence. */
  earlierStalls: number
  /** A fallback's link is green. */
  hasAlternative(): boolean
  /** The reply would be whole if it stopped now. */
  isFinished(): boolean
  onStall(failure: Failure): void
}

/** Ends an attempt that has stopped moving. Bytes only set timestamps; one timer looks at them. */
export class Watchdog {
  readonly #upstream: Upstream
  readonly #params: LiveParams
  readonly #watched: Watched
  #phase: 'connecting' | 'sent' | 'receiving' = 'connecting'
  #lastByteAt = performance.now()
  #lastProgressAt = this.#lastByteAt
  #linkReturnedAt: number | undefined
  #paused = false
  #timer: NodeJS.Timeout | undefined
  #unwatch: (() => void) | undefined

  constructor(upstream: Upstream, params: LiveParams, watched: Watched) {
    this.#upstream = upstream
    this.#params = params
    this.#watched = watched
    upstream.link.on('return', this.#onLinkReturn)
    this.#check()
  }

  sawConnection(): void {
    this.#phase = 'sent'
    this.sawBytes()
  }

  sawHead(): void {
    this.#phase = 'receiving'
    this.sawBytes()
    this.sawProgress()
    this.#check()
  }

  sawBytes(): void {
    this.#lastByteAt = performance.now()
    this.#linkReturnedAt = undefined
    if (this.#unwatch) this.#stopWatching()
  }

  sawProgress(): void {
    this.#lastProgressAt = this.#lastByteAt
  }

  /** While a slow client holds the reply up, silence is not the upstream's doing. */
  setPaused(paused: boolean): void {
    this.#paused = paused
    this.sawBytes()
    this.sawProgress()
  }

  stop(): void {
    clearTimeout(this.#timer)
    this.#timer = undefined
    this.#stopWatching()
    this.#upstream.link.off('return', this.#onLinkReturn)
  }

  #stopWatching(): void {
    this.#unwatch?.()
    this.#unwatch = undefined
  }

  #probesFailedInSilence(): number {
    const { link, isProbedItself } = this.#upstream
    return this.#unwatch && isProbedItself && link.cause?.kind !== 'portal'
      ? link.probesFailedSince(this.#lastByteAt)
      : 0
  }

  // With nowhere else to go, failed probes alone end nothing: a busy local server answers none while it generates, and
  // TCP outlives short outages. But once the link is back, a connection that stays silent is taken for dead.
  readonly #onLinkReturn = (): void => {
    const onceConnected = Math.max(OUTAGE_PROBES, this.#watched.streamed ? 0 : this.#params.current.criticalFailures)
    if (this.#probesFailedInSilence() < (this.#phase === 'connecting' ? 1 : onceConnected)) return
    this.#linkReturnedAt = performance.now()
    // Later, when the link has put the outage behind it.
    queueMicrotask(() => this.#timer && this.#check())
  }

  #deadlines(): [at: number, failure: Failure][] {
    const { firstByteTimeoutMs, idleTimeoutMs, progressTimeoutMs } = this.#params.current
    const idleMs = this.#watched.isFinished() ? Math.min(idleTimeoutMs, TAIL_MS) : idleTimeoutMs
    const deadlines: [number, Failure][] =
      this.#phase === 'receiving'
        ? [
            [this.#lastByteAt + idleMs, failureOf('idle', { seconds: idleMs / 1000 })],
            [
              this.#lastProgressAt + progressTimeoutMs,
              failureOf('only_keep_alives', { seconds: progressTimeoutMs / 1000 }),
            ],
          ]
        : [[this.#lastByteAt + firstByteTimeoutMs, failureOf('no_answer', { seconds: firstByteTimeoutMs / 1000 })]]
    if (this.#linkReturnedAt !== undefined) {
      const revivalMs = REVIVAL_MS * REVIVAL_GROWTH ** this.#watched.earlierStalls
      deadlines.push([this.#linkReturnedAt + revivalMs, failureOf('lost_in_outage')])
    }
    if (this.#probesFailedInSilence() >= this.#params.current.criticalFailures && this.#watched.hasAlternative()) {
      deadlines.push([0, failureOf('unresponsive')])
    }
    return deadlines
  }

  #check(): void {
    clearTimeout(this.#timer)
    const now = performance.now()
    const deadlines = this.#paused ? [] : this.#deadlines()
    const [, failure] = deadlines.find(([at]) => at <= now) ?? []
    if (failure) return this.#watched.onStall(this.#phase === 'connecting' ? beforeSending(failure) : failure)

    const suspiciousAt = this.#lastByteAt + SUSPICIOUS_SILENCE_MS
    if (suspiciousAt <= now && !this.#paused) this.#unwatch ??= this.#upstream.heartbeat.watch()
    const next = Math.min(
      suspiciousAt > now ? suspiciousAt : now + SUSPICIOUS_SILENCE_MS,
      ...deadlines.map(([at]) => at),
    )
    // Timers run before sockets are read. Looking afterwards keeps a busy moment of our own from passing as a stall.
    const timer = setTimeout(() => setImmediate(() => this.#timer === timer && this.#check()), next - now)
    this.#timer = timer
  }
}
