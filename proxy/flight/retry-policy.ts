import type { Message } from '../../common/message.ts'
import { gaveUp, remedies } from '../ending-messages.ts'
import { type Failure, traitsOf } from '../failure.ts'
import { exponential } from '../link/timing.ts'
import type { Params } from '../params/definitions.ts'
import type { LiveParams } from '../params/store.ts'

/** Setting any of these puts the user's schedule in the place of the rules below. */
const SCHEDULE_KEYS = ['maxAttempts', 'backoffBaseMs', 'backoffFactor', 'backoffMaxMs'] as const
/** A refusal costs nothing, so it is repeated often and for long. */
const REFUSALS = { longestWaitMs: 15_000, patienceMs: 600_000 }
/** The provider may have generated, and billed, a whole reply before one of these. */
const TIMEOUT_STATUSES = [408, 504, 524]
/** A link that carried output a moment ago needs no long rest. */
const LONGEST_WAIT_AFTER_OUTPUT_MS = 8000
/** This many cuts in a row, at about the same age, show that connections end before an answer does. */
const HOPELESS = { cuts: 4, spread: 1.2, shortestMs: 1000 }

const seconds = (ms: number): { seconds: number } => ({ seconds: Math.round(ms / 100) / 10 })

export function backoffMs(params: Params, failures: number, random: number): number {
  const { backoffBaseMs, backoffFactor, backoffMaxMs, jitterRatio } = params
  const delay = exponential(backoffBaseMs, backoffFactor, backoffMaxMs, failures - 1)
  return Math.min(backoffMaxMs, delay * (1 + jitterRatio * (2 * random - 1)))
}

export interface Outlook {
  /** None of the request's upstreams has ever answered this installation. */
  isUnproven: boolean
  /** From `Retry-After`. */
  floorMs: number
  /** The probes of the upstream that failed are failing too. */
  isLinkDown: boolean
  /** The user asked for this attempt, or it was part of queueing. */
  isUncounted: boolean
  /** From 0 to 1. */
  random: number
}

export type Decision = { giveUp: Message } | { waitMs: number }

/** What the user can do after Ballast gave up, unless the reason says it already. */
export function remedyFor({ code }: Message, failure: Failure | undefined): Message | undefined {
  if ([gaveUp.hopeless.code, gaveUp.neverAnswered.code].includes(code)) return undefined
  if (code === gaveUp.notRetryable.code) return remedies.retryableCodes()
  if (!failure || code === gaveUp.askedTooLong.code) return remedies.maxWait()
  const { link, free } = traitsOf(failure)
  return link || free ? remedies.network() : remedies.provider()
}

/** Through a proxy that takes connections and then drops them, an outage looks like a cut. */
function isRefusal(
  { kind, particulars: { status = 0 }, hadOutput, isThrottle }: Failure,
  isLinkDown: boolean,
): boolean {
  // Any other 4xx may be the request's own fault after all, so it is bounded by count.
  const isDoubtful = status >= 400 && status < 500 && status !== 429 && !isThrottle
  if (kind === 'status') return !isDoubtful && !TIMEOUT_STATUSES.includes(status)
  return !hadOutput && (kind === 'reported' || (kind === 'cut' && isLinkDown))
}

/** One request's budget. Attempts that may be billed are bounded by count, and those that cost nothing by time. */
export class RetryBudget {
  readonly #params: LiveParams
  #billed = 0
  #refusals = 0
  /** Since the last uncounted one, or else the last in a queue would sleep for all the refusals that it met there. */
  #refusalsInARow = 0
  #freeInARow = 0
  #waitedMs = 0
  #refusedMs = 0
  #wasRefused = false
  /** How long each of the latest attempts lasted, while all were cut amid output. */
  #cutAges: number[] = []

  constructor(params: LiveParams) {
    this.#params = params
  }

  get hasOneAttemptLeft(): boolean {
    return this.#billed + 1 >= this.#params.current.maxAttempts
  }

  get waitLeftMs(): number {
    return Math.max(0, this.#params.current.maxWaitMs - this.#waitedMs)
  }

  waited(ms: number): void {
    this.#waitedMs += ms
    if (this.#wasRefused) this.#refusedMs += ms
  }

  /** Counts a failed attempt, and decides what follows it. */
  spend(failure: Failure, tookMs: number, { isUnproven, isLinkDown, isUncounted, floorMs, random }: Outlook): Decision {
    const params = this.#params.current
    const { free, link } = traitsOf(failure)
    const adapts = !SCHEDULE_KEYS.some((key) => this.#params.isSet(key))
    const wasCutAmidOutput = adapts && link && failure.hadOutput
    this.#wasRefused = adapts && isRefusal(failure, isLinkDown)
    this.#freeInARow = free ? this.#freeInARow + 1 : 0
    if (free) this.#waitedMs += tookMs
    else this.#cutAges = wasCutAmidOutput ? [...this.#cutAges, tookMs].slice(-HOPELESS.cuts) : []
    if (this.#wasRefused) {
      this.#refusals++
      if (isUncounted) this.#refusedMs = this.#refusalsInARow = 0
      this.#refusalsInARow++
      this.#refusedMs += tookMs
    } else if (!free && !isUncounted) this.#billed++

    const giveUp = this.#whyStop(failure)
    if (giveUp) return { giveUp }
    // Neither the link nor the provider needs a rest.
    if (failure.kind === 'flawed') return { waitMs: 0 }
    const leftMs =
      Math.min(params.maxWaitMs, isUnproven ? params.firstContactWaitMs : params.maxWaitMs) - this.#waitedMs
    if (leftMs <= 0) return { giveUp: (isUnproven ? gaveUp.neverAnswered : gaveUp.waited)(seconds(this.#waitedMs)) }
    if (floorMs > leftMs) return { giveUp: gaveUp.askedTooLong(seconds(floorMs)) }

    const failures = free ? this.#freeInARow : this.#wasRefused ? this.#refusalsInARow : Math.max(1, this.#billed)
    const longestMs = this.#wasRefused
      ? REFUSALS.longestWaitMs
      : wasCutAmidOutput
        ? LONGEST_WAIT_AFTER_OUTPUT_MS
        : params.backoffMaxMs
    const backoff = backoffMs({ ...params, backoffMaxMs: longestMs }, failures, random)
    return { waitMs: Math.min(leftMs, Math.max(floorMs, backoff)) }
  }

  #whyStop(failure: Failure): Message | undefined {
    const { retryableCodes, maxAttempts } = this.#params.current
    const { code, free } = traitsOf(failure)
    if (failure.kind === 'oversized') return gaveUp.atOnce()
    if (failure.kind !== 'status' && failure.kind !== 'flawed' && !retryableCodes.includes(code))
      return gaveUp.notRetryable({ code })
    if (free) return undefined

    const [youngest, oldest] = [Math.min(...this.#cutAges), Math.max(...this.#cutAges)]
    if (
      this.#cutAges.length === HOPELESS.cuts &&
      youngest >= HOPELESS.shortestMs &&
      oldest <= youngest * HOPELESS.spread
    )
      return gaveUp.hopeless(seconds(oldest))
    const attempts = this.#billed + this.#refusals
    const isSpent = this.#wasRefused
      ? this.#refusedMs >= REFUSALS.patienceMs && attempts >= maxAttempts
      : this.#billed >= maxAttempts
    return isSpent ? gaveUp.attempts({ count: attempts }) : undefined
  }
}
