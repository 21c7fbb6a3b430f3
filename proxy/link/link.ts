import { EventEmitter } from 'node:events'
import { failureView, type LinkChange, type Severity } from '../activity/shapes.ts'
import { type Failure, traitsOf } from '../failure.ts'
import type { LiveParams } from '../params/store.ts'

const TIMELINE_LENGTH = 200
/** After a connection has died, each attempt gets a new one for this long, as some networks end connections by age. */
const DISTRUST_MS = 600_000

interface LinkEvents {
  /** The colour changed. */
  change: [change: LinkChange]
  /** The link was out of reach, and something has got through again. The failed probes are still on record. */
  return: []
  /** An attempt failed for a reason that a probe could confirm. */
  suspect: []
}

/** What is known about the way to one upstream, from probes and from real attempts. */
export class Link extends EventEmitter<LinkEvents> {
  /** Why the link is degraded. Undefined while it is online. */
  cause: Failure | undefined
  readonly timeline: LinkChange[] = [{ at: Date.now(), severity: 'ok', cause: null, failure: null }]
  /** The latest probe that passed, on the timers' clock. */
  lastPass = { startedAt: Number.NEGATIVE_INFINITY, endedAt: Number.NEGATIVE_INFINITY }
  readonly #params: LiveParams
  #goodProbes = 0
  /** When each probe of the present run of failures began. */
  #failedProbeStarts: number[] = []
  #outOfReach = false
  #isCauseFromProbe = false
  /** A probe passed right after an attempt could not connect, so probes do not see what stops the attempts. */
  #probesAreBlind = false
  #lastFailedAttemptAt = Number.NEGATIVE_INFINITY

  constructor(params: LiveParams) {
    super()
    this.#params = params
    // Every attempt and every waiting request listens.
    this.setMaxListeners(0)
    params.onChange(() => this.#publish())
  }

  get failedProbes(): number {
    return this.#failedProbeStarts.length
  }

  get severity(): Severity {
    if (!this.cause) return 'ok'
    return this.failedProbes >= this.#params.current.criticalFailures ? 'crit' : 'warn'
  }

  get isWeak(): boolean {
    return this.cause !== undefined || performance.now() - this.#lastFailedAttemptAt < this.#params.current.weakWindowMs
  }

  get needsFreshConnections(): boolean {
    return performance.now() - this.#lastFailedAttemptAt < DISTRUST_MS
  }

  /** How many probes of the present run of failures began after a time on the timers' clock. */
  probesFailedSince(time: number): number {
    return this.#failedProbeStarts.length - 1 - this.#failedProbeStarts.findLastIndex((start) => start < time)
  }

  probed(failure: Failure | undefined, startedAt: number): void {
    if (failure) {
      this.#failedProbeStarts.push(startedAt)
      this.#probesAreBlind = false
      this.#isCauseFromProbe = true
      this.#degrade(failure, true)
    } else {
      this.lastPass = { startedAt, endedAt: performance.now() }
      this.#probesAreBlind ||= this.#outOfReach && this.failedProbes === 0
      this.#reached(++this.#goodProbes >= this.#params.current.successThreshold)
    }
  }

  /** What probes have said is void once they stop, since no later one would correct it. */
  forgetProbes(): void {
    if (this.#isCauseFromProbe) this.cause = undefined
    this.#failedProbeStarts = []
    this.#publish()
  }

  attemptFailed(failure: Failure): void {
    if (!traitsOf(failure).link) return
    this.#lastFailedAttemptAt = performance.now()
    this.#isCauseFromProbe = false
    this.#degrade(failure, failure.kind === 'unreachable' && !this.#probesAreBlind)
    this.emit('suspect')
  }

  /** A whole reply, or a final error, proves the link. */
  delivered(): void {
    this.#probesAreBlind = false
    if (this.cause) this.#reached(true)
  }

  #degrade(cause: Failure, outOfReach: boolean): void {
    this.cause = cause
    this.#goodProbes = 0
    this.#outOfReach ||= outOfReach
    this.#publish()
  }

  #reached(isOnline: boolean): void {
    if (this.#outOfReach) this.emit('return')
    this.#outOfReach = false
    this.#failedProbeStarts = []
    if (isOnline) this.cause = undefined
    this.#publish()
  }

  #publish(): void {
    if (this.severity === this.timeline.at(-1)?.severity) return
    const failure = this.cause ? failureView(this.cause) : null
    const change = { at: Date.now(), severity: this.severity, cause: failure?.message ?? null, failure }
    if (this.timeline.push(change) > TIMELINE_LENGTH) this.timeline.shift()
    this.emit('change', change)
  }
}
