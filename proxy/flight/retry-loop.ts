import * as Effect from 'effect/Effect'
import * as Random from 'effect/Random'
import type { Activity } from '../activity/activity.ts'
import type { ErrorReport } from '../dialects/dialect.ts'
import { type Failure, traitsOf } from '../failure.ts'
import { exponential } from '../link/backoff.ts'
import type { Params } from '../params/definitions.ts'
import type { LiveParams } from '../params/store.ts'
import type { Outcome } from '../reply/outcome.ts'
import type { Upstream } from '../upstream/upstream.ts'
import type { Itinerary } from './itinerary.ts'
import type { Progress } from './progress.ts'
import { wait } from './wait.ts'

export interface Job {
  itinerary: Itinerary
  progress: Progress
  attempt(upstream: Upstream): Effect.Effect<Outcome>
  /** Why this request may not be sent again after this failure, if it may not. */
  objection?(failure: Failure): string | undefined
}

export interface LoopContext {
  params: LiveParams
  activity: Activity
  /** Aborted when the server stops: attempts under way finish, and no new one begins. */
  draining: AbortSignal
}

export type Ending = Exclude<Outcome, { type: 'failed' }> | { type: 'stopped'; error: ErrorReport }

/** A 503, so that DSH asks again and finds the next server. */
export const SHUTTING_DOWN: ErrorReport = { status: 503, code: 'shutting_down', message: 'Ballast is shutting down.' }
export const CANCELLED: ErrorReport = {
  status: 424,
  code: 'cancelled',
  message: 'The request was cancelled in Ballast.',
}

const seconds = (ms: number): string => `${Math.round(ms / 100) / 10} s`

/** A 424, because DSH retries every 5xx and would multiply the budget by six. */
function giveUp(activity: Activity, reason: string, { message, detail }: Failure): Ending {
  activity.gaveUp(reason)
  const said = detail ? ` It said: ${detail}` : ''
  return {
    type: 'stopped',
    error: { status: 424, code: 'gave_up', message: `Ballast gave up ${reason}. ${message}${said}` },
  }
}

export function backoffMs(params: Params, failures: number, random: number): number {
  const { backoffBaseMs, backoffFactor, backoffMaxMs, jitterRatio } = params
  const delay = exponential(backoffBaseMs, backoffFactor, backoffMaxMs, failures - 1)
  return Math.min(backoffMaxMs, delay * (1 + jitterRatio * (2 * random - 1)))
}

function spentBudget(failure: Failure, billed: number, { retryableCodes, maxAttempts }: Params): string | undefined {
  const { code, free } = traitsOf(failure)
  if (failure.kind === 'oversized') return 'at once'
  if (failure.kind !== 'status' && !retryableCodes.includes(code)) return `because ${code} is not in retryableCodes`
  return !free && billed >= maxAttempts ? `after ${billed} ${billed === 1 ? 'attempt' : 'attempts'}` : undefined
}

/** The one retry loop: attempts, one after another, until a reply is whole, an error is final or a budget is spent. */
export const retryLoop = Effect.fnUntraced(function* (
  job: Job,
  { params, activity, draining }: LoopContext,
): Effect.fn.Return<Ending> {
  const { itinerary, progress } = job
  let billed = 0
  let freeInARow = 0
  let waitedMs = 0
  while (!draining.aborted) {
    const { upstream } = itinerary.next()
    const record = progress.begin(upstream.name)
    activity.attemptBegan(record)
    const outcome = yield* job.attempt(upstream)
    record.durationMs = Date.now() - record.startedAt
    if (outcome.type !== 'failed') {
      upstream.delivered()
      if (outcome.type === 'final') itinerary.refused(upstream, params.current)
      activity.attemptEnded(record, outcome.type)
      return outcome
    }

    const { failure } = outcome
    record.failure = { kind: failure.kind, message: failure.message }
    activity.attemptEnded(record, failure.kind)
    if (failure.kind === 'superseded') continue
    upstream.link.attemptFailed(failure)
    itinerary.failed(upstream, failure, params.current)
    const { free } = traitsOf(failure)
    if (free) {
      freeInARow++
      waitedMs += record.durationMs
    } else {
      billed++
      freeInARow = 0
      upstream.contact.record()
    }

    const reason = job.objection?.(failure) ?? spentBudget(failure, billed, params.current)
    if (reason) return giveUp(activity, reason, failure)
    const { maxWaitMs, firstContactWaitMs } = params.current
    const isStranger = !itinerary.upstreams.some(({ contact }) => contact.made)
    const leftMs = (isStranger ? Math.min(maxWaitMs, firstContactWaitMs) : maxWaitMs) - waitedMs
    const { isUntried, floorMs } = itinerary.next()
    if (leftMs <= 0) {
      const hint = isStranger
        ? ' for an upstream that has never answered; check its address, and that it is running'
        : ''
      return giveUp(activity, `after waiting ${seconds(waitedMs)}${hint}`, failure)
    }
    if (floorMs > leftMs)
      return giveUp(activity, `because the provider asks for a wait of ${seconds(floorMs)}, beyond maxWaitMs`, failure)

    if (!isUntried && !draining.aborted) {
      const backoff = backoffMs(params.current, free ? freeInARow : billed, yield* Random.next)
      const waitStartedAt = performance.now()
      yield* wait({ delayMs: Math.min(leftMs, Math.max(floorMs, backoff)), floorMs, itinerary, progress, draining })
      record.waitedMs = Math.round(performance.now() - waitStartedAt)
      waitedMs += record.waitedMs
      activity.waited(record.waitedMs)
    }
  }
  return { type: 'stopped', error: SHUTTING_DOWN }
})
