import { type Failure, traitsOf } from '../failure.ts'
import { exponential } from '../link/timing.ts'
import type { Params } from '../params/definitions.ts'

const seconds = (ms: number): string => `${Math.round(ms / 100) / 10} s`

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
  /** From 0 to 1. */
  random: number
}

/** `giveUp` completes the sentence "Ballast gave up". */
export type Decision = { giveUp: string } | { waitMs: number }

/** One request's budget. Attempts that may be billed are bounded by count, and those that cost nothing by time. */
export class RetryBudget {
  #billed = 0
  #freeInARow = 0
  #waitedMs = 0

  waited(ms: number): void {
    this.#waitedMs += ms
  }

  /** Counts a failed attempt, and decides what follows it. */
  spend(failure: Failure, tookMs: number, params: Params, { isUnproven, floorMs, random }: Outlook): Decision {
    const { retryableCodes, maxAttempts, maxWaitMs, firstContactWaitMs } = params
    const { code, free } = traitsOf(failure)
    this.#freeInARow = free ? this.#freeInARow + 1 : 0
    if (free) this.#waitedMs += tookMs
    else this.#billed++

    if (failure.kind === 'oversized') return { giveUp: 'at once' }
    if (failure.kind !== 'status' && !retryableCodes.includes(code))
      return { giveUp: `because ${code} is not in retryableCodes` }
    if (!free && this.#billed >= maxAttempts)
      return { giveUp: `after ${this.#billed} ${this.#billed === 1 ? 'attempt' : 'attempts'}` }

    const leftMs = (isUnproven ? Math.min(maxWaitMs, firstContactWaitMs) : maxWaitMs) - this.#waitedMs
    const hint = isUnproven ? ' for an upstream that has never answered; check its address, and that it is running' : ''
    if (leftMs <= 0) return { giveUp: `after waiting ${seconds(this.#waitedMs)}${hint}` }
    if (floorMs > leftMs)
      return { giveUp: `because the provider asks for a wait of ${seconds(floorMs)}, beyond maxWaitMs` }
    const backoff = backoffMs(params, free ? this.#freeInARow : this.#billed, random)
    return { waitMs: Math.min(leftMs, Math.max(floorMs, backoff)) }
  }
}
