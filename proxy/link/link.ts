import { EventEmitter } from 'node:events'
import { type Failure, traitsOf } from '../failure.ts'
import type { LiveParams } from '../params/store.ts'

const TIMELINE_LENGTH = 200

export type Severity = 'ok' | 'warn' | 'crit'

export interface LinkChange {
  at: number
  severity: Severity
  cause: string | null
}

interface LinkEvents {
  /** The colour changed. */
  change: [change: LinkChange]
  /** The link was out of reach, and something has got through again. */
  return: [outage: { failedProbes: number }]
  /** An attempt failed for a reason that a probe could confirm. */
  suspect: []
}

/** What is known about the way to one upstream, from probes and from real attempts. */
export class Link extends EventEmitter<LinkEvents> {
  /** Why the link is degraded. Undefined while it is online. */
  cause: Failure | undefined
  failedProbes = 0
  readonly timeline: LinkChange[] = [{ at: Date.now(), severity: 'ok', cause: null }]
  readonly #params: LiveParams
  #goodProbes = 0
  #outOfReach = false
  #lastFailedAttemptAt = Number.NEGATIVE_INFINITY

  constructor(params: LiveParams) {
    super()
    this.#params = params
    // Every attempt and every waiting request listens.
    this.setMaxListeners(0)
    params.onChange(() => this.#publish())
  }

  get severity(): Severity {
    if (!this.cause) return 'ok'
    return this.failedProbes >= this.#params.current.criticalFailures ? 'crit' : 'warn'
  }

  get isWeak(): boolean {
    return this.cause !== undefined || performance.now() - this.#lastFailedAttemptAt < this.#params.current.weakWindowMs
  }

  probed(failure: Failure | undefined): void {
    if (failure) {
      this.failedProbes++
      this.#degrade(failure, true)
    } else {
      this.#reached(++this.#goodProbes >= this.#params.current.successThreshold)
    }
  }

  attemptFailed(failure: Failure): void {
    if (!traitsOf(failure).link) return
    this.#lastFailedAttemptAt = performance.now()
    this.#degrade(failure, failure.kind === 'unreachable')
    this.emit('suspect')
  }

  /** A whole reply, or a final error, proves the link. */
  delivered(): void {
    if (this.cause) this.#reached(true)
  }

  #degrade(cause: Failure, outOfReach: boolean): void {
    this.cause = cause
    this.#goodProbes = 0
    this.#outOfReach ||= outOfReach
    this.#publish()
  }

  #reached(isOnline: boolean): void {
    const { failedProbes } = this
    const wasOutOfReach = this.#outOfReach
    this.failedProbes = 0
    this.#outOfReach = false
    if (isOnline) this.cause = undefined
    this.#publish()
    if (wasOutOfReach) this.emit('return', { failedProbes })
  }

  #publish(): void {
    if (this.severity === this.timeline.at(-1)?.severity) return
    const change = { at: Date.now(), severity: this.severity, cause: this.cause?.message ?? null }
    if (this.timeline.push(change) > TIMELINE_LENGTH) this.timeline.shift()
    this.emit('change', change)
  }
}
