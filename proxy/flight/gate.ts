import { hash } from 'node:crypto'
import type { Params } from '../params/definitions.ts'
import type { LiveParams } from '../params/store.ts'
import type { Headers } from '../reply/log.ts'
import type { Outcome } from '../reply/outcome.ts'
import { apiKeyIn } from '../upstream/headers.ts'
import type { Upstream } from '../upstream/upstream.ts'

/** The pause before a trial is a share of the time since one last passed, so a recovery is noticed that much late. */
const TRIAL_PAUSE = { share: 0.25, shortestMs: 200, longestMs: 15_000 }
/** A provider that has kept us out for some time is likely to do so again, so the first pause is this share of it. */
const REPEAT_OF_PAUSE = 0.75
/** Trials admit one request each until this many in a row have passed, and then twice as many each time. */
const CAUTIOUS_TRIALS = 4
const TRIAL_MS = { shortest: 30, longest: 2000 }
const RAMP_STEP_MS = 250
const FORGET_AFTER_MS = 300_000

/** How an attempt left the gate. `waitMs` is from `Retry-After`. */
export interface Passage {
  wasThrottled: boolean
  waitMs?: number | undefined
}

/** Undefined for a failure that says nothing of the limit. A wait that no request would sit out holds back no other. */
export function passageOf(outcome: Outcome, { maxWaitMs }: Params): Passage | undefined {
  if (outcome.type !== 'failed') return { wasThrottled: false }
  const { isThrottle = false, retryAfterMs = 0 } = outcome.failure
  const waitMs = retryAfterMs <= maxWaitMs ? retryAfterMs : 0
  return isThrottle || waitMs > 0 ? { wasThrottled: true, waitMs } : undefined
}

export interface Waiter {
  /** Lower goes first. A request keeps its place through refusals. */
  place: number
  admit(leave: (passage?: Passage) => void): void
}

/**
 * Shares one provider's limit among the requests that use one key. It is wide open until the provider throttles. Then
 * the limit is what is still running, which may be nothing, and trials beyond it raise it again. That finds a limit on
 * concurrency and one on rate alike.
 */
export class Gate {
  /** Grows whenever the provider takes a request. */
  served = 0
  readonly #params: LiveParams
  readonly #onUnused: () => void
  readonly #queue: Waiter[] = []
  #running = 0
  #limit = Number.POSITIVE_INFINITY
  #passedTrials = 0
  #lastRefusalAt = Number.NEGATIVE_INFINITY
  #closedUntil = 0
  #nextTrialAt = 0
  /** A trial that is not refused within this long has passed. */
  #trialMs = RAMP_STEP_MS
  #isOnTrial = false
  #refusedSince: number | undefined
  #lastRefusedMs = 0
  #timer: NodeJS.Timeout | undefined

  constructor(params: LiveParams, onUnused: () => void) {
    this.#params = params
    this.#onUnused = onUnused
  }

  /** Other requests are using it. */
  get isShared(): boolean {
    return this.#running + this.#queue.length > 0
  }

  get isServing(): boolean {
    return this.#running > 0
  }

  /** How long it is certain to stay closed. */
  get closedForMs(): number {
    return Math.max(0, this.#closedUntil - performance.now())
  }

  /** The returned function leaves the queue. */
  enter(waiter: Waiter): () => void {
    this.#queue.splice(this.#queue.findLastIndex(({ place }) => place < waiter.place) + 1, 0, waiter)
    this.#admit()
    return () => {
      if (!this.#queue.includes(waiter)) return
      this.#queue.splice(this.#queue.indexOf(waiter), 1)
      this.#admit()
    }
  }

  /** After an outage the requests that waited go out a few at a time. */
  rampUp(): void {
    if (this.#limit <= this.#running + 1) return
    this.#limit = this.#running + 1
    this.#passedTrials = CAUTIOUS_TRIALS
    this.#trialMs = RAMP_STEP_MS
    this.#nextTrialAt = performance.now() + RAMP_STEP_MS
  }

  tryNow(): void {
    this.#closedUntil = this.#nextTrialAt = 0
    this.#admit()
  }

  #admit(): void {
    clearTimeout(this.#timer)
    const now = performance.now()
    const usersLimit = this.#params.current.maxConcurrentAttempts ?? Number.POSITIVE_INFINITY
    const admitted: Waiter[] = []
    while (this.#queue.length > 0 && now >= this.#closedUntil && this.#running < usersLimit) {
      if (this.#running >= this.#limit) {
        if (this.#isOnTrial && now >= this.#nextTrialAt) this.#trialPassed()
        if (now < this.#nextTrialAt) break
        this.#limit = this.#running + 2 ** Math.max(0, this.#passedTrials - CAUTIOUS_TRIALS)
        this.#isOnTrial = true
        this.#nextTrialAt = now + this.#trialMs
      }
      this.#running++
      admitted.push(this.#queue.shift() as Waiter)
    }
    const wakeAt = Math.max(this.#closedUntil, this.#running >= this.#limit ? this.#nextTrialAt : 0)
    if (this.#queue.length > 0 && wakeAt > now) this.#timer = setTimeout(() => this.#admit(), wakeAt - now + 1)
    else if (!this.isShared) this.#timer = setTimeout(this.#onUnused, FORGET_AFTER_MS + this.closedForMs).unref()
    // Last, since a waiter goes on at once and may be back before it returns.
    for (const waiter of admitted) waiter.admit((passage) => this.#leave(now, passage))
  }

  #trialPassed(): void {
    this.#passedTrials++
    if (this.#refusedSince !== undefined) this.#lastRefusedMs = this.#nextTrialAt - this.#trialMs - this.#refusedSince
    this.#refusedSince = undefined
    this.#isOnTrial = false
  }

  #leave(admittedAt: number, passage: Passage | undefined): void {
    const now = performance.now()
    this.#running--
    if (passage?.waitMs) this.#closedUntil = Math.max(this.#closedUntil, now + passage.waitMs)
    if (passage?.wasThrottled) this.#refused(now, admittedAt)
    else if (passage) {
      this.served++
      if (this.#isOnTrial && admittedAt >= this.#nextTrialAt - this.#trialMs) this.#trialPassed()
    }
    this.#admit()
  }

  #refused(now: number, admittedAt: number): void {
    const wasBelowLimit = !this.#isOnTrial && this.#running + 1 < this.#limit
    this.#limit = Math.min(this.#limit, this.#running)
    // Those that were on their way when another was refused say nothing new about the time.
    if (admittedAt >= this.#lastRefusalAt) {
      if (wasBelowLimit) this.#refusedSince = undefined
      const refusedMs = now - (this.#refusedSince ??= now)
      const expectedMs = REPEAT_OF_PAUSE * this.#lastRefusedMs - refusedMs
      const pauseMs = Math.max(TRIAL_PAUSE.shortestMs, expectedMs, TRIAL_PAUSE.share * refusedMs)
      // A request that is alone is paced by its own backoff.
      this.#nextTrialAt = now + (this.isShared ? Math.min(TRIAL_PAUSE.longestMs, pauseMs) : 0)
      this.#trialMs = Math.max(TRIAL_MS.shortest, Math.min(2 * (now - admittedAt), TRIAL_MS.longest))
      this.#lastRefusalAt = now
      this.#passedTrials = 0
      this.#isOnTrial = false
    }
    if (this.#closedUntil > now) this.#nextTrialAt = this.#closedUntil
  }
}

/** One gate for each upstream and key in use. */
export class Gates {
  readonly #params: LiveParams
  readonly #gates = new Map<string, Gate>()

  constructor(params: LiveParams) {
    this.#params = params
  }

  /** `headers` are the client's, if its key goes to this upstream. */
  gateFor({ name }: Upstream, headers: Headers): Gate {
    const key = `${name} ${hash('sha256', apiKeyIn(headers))}`
    const gate: Gate =
      this.#gates.get(key) ?? new Gate(this.#params, () => this.#gates.get(key) === gate && this.#gates.delete(key))
    this.#gates.set(key, gate)
    return gate
  }
}
