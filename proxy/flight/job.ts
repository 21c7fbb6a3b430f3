import * as Cause from 'effect/Cause'
import * as Effect from 'effect/Effect'
import * as Exit from 'effect/Exit'
import type * as Fiber from 'effect/Fiber'
import * as Random from 'effect/Random'
import type { Activity } from '../activity/activity.ts'
import type { Work } from '../activity/request-record.ts'
import { type AttemptRecord, failureView } from '../activity/shapes.ts'
import { type Failure, traitsOf } from '../failure.ts'
import { awakeNow } from '../link/timing.ts'
import type { LiveParams } from '../params/store.ts'
import type { Ending, Outcome } from '../reply/outcome.ts'
import type { Network } from '../upstream/network.ts'
import type { AttemptContext } from './attempt.ts'
import { RetryBudget } from './retry-policy.ts'
import type { UpstreamPicker } from './upstream-picker.ts'

/** An outage of an hour makes hundreds of free attempts. */
const ATTEMPTS_KEPT = 100
/** The upper limit of `maxAttempts`. */
const MOST_ATTEMPTS = 100

const stopped = (status: number, code: string, summary: string, detail?: string): Ending => ({
  type: 'stopped',
  summary,
  error: { status, code, message: detail ? `${summary} It said: ${detail}` : summary },
})
/** A 503, so that DSH asks again and finds the next server. */
const SHUTTING_DOWN = stopped(503, 'shutting_down', 'Ballast is shutting down.')
const CANCELLED = stopped(424, 'cancelled', 'The request was cancelled in Ballast.')
const CRASHED = stopped(424, 'internal', 'Ballast failed on this request; its terminal has the details.')

/** What all jobs of one server share. */
export interface JobServices {
  params: LiveParams
  activity: Activity
  network: Network
  /** Aborted when the server stops: attempts under way finish, and no new one begins. */
  draining: AbortSignal
  warn: (message: string) => void
}

export interface JobPlan {
  picker: UpstreamPicker
  attempt(context: AttemptContext): Effect.Effect<Outcome>
  /** Why this request may not be sent again after this failure, if it may not. */
  whyNotRetry?(failure: Failure): string | undefined
  /** Holds back the next attempt while nobody would read it. */
  untilWanted?(): Effect.Effect<void>
  generatedTokens?(): number
  /** Called once, also after `cancel`. */
  onEnd(ending: Ending): void
}

/** The one retry loop: attempts, one after another, until a reply is whole, an error is final or the budget is spent. */
export class Job implements Work {
  readonly #plan: JobPlan
  readonly #services: JobServices
  readonly #attempts: AttemptRecord[] = []
  #nextAttemptAt: number | null = null
  #endWait: (() => void) | undefined
  #fiber: Fiber.Fiber<Ending> | undefined

  constructor(plan: JobPlan, services: JobServices) {
    this.#plan = plan
    this.#services = services
  }

  get attempts(): readonly AttemptRecord[] {
    return this.#attempts
  }

  get nextAttemptAt(): number | null {
    return this.#nextAttemptAt
  }

  get generatedTokens(): number {
    return this.#plan.generatedTokens?.() ?? 0
  }

  start(): void {
    this.#fiber = Effect.runFork(Effect.gen(() => this.#loop()))
    this.#fiber.addObserver((exit) => {
      this.#fiber = undefined
      if (Exit.isSuccess(exit)) return this.#plan.onEnd(exit.value)
      if (Cause.hasInterruptsOnly(exit.cause)) return this.#plan.onEnd(CANCELLED)
      this.#services.warn(`A request failed inside Ballast: ${Cause.pretty(exit.cause)}`)
      this.#plan.onEnd(CRASHED)
    })
  }

  /** Says whether the job was under way. */
  cancel(): boolean {
    const fiber = this.#fiber
    fiber?.interruptUnsafe()
    return fiber !== undefined
  }

  /** Ends the present wait, and says whether there was one. */
  wake(): boolean {
    const endWait = this.#endWait
    endWait?.()
    return endWait !== undefined
  }

  *#loop(): Effect.fn.Return<Ending> {
    const { picker } = this.#plan
    const { params, activity, draining } = this.#services
    const budget = new RetryBudget(params)
    let superseded = 0
    for (;;) {
      if (this.#plan.untilWanted) yield* this.#plan.untilWanted()
      if (draining.aborted) return SHUTTING_DOWN
      const { upstream } = picker.next()
      const record = this.#beginRecord(upstream.name)
      const startedAt = awakeNow()
      const outcome = yield* this.#plan.attempt({
        upstream,
        hasAlternative: () => picker.hasGreenAlternative(upstream),
        showWait: (ms) => this.#showWait(ms),
      })
      record.durationMs = Date.now() - record.startedAt
      if (outcome.type !== 'failed') {
        upstream.delivered()
        if (outcome.type === 'final') picker.refused(upstream, params.current)
        activity.attemptEnded(record, outcome.type)
        return outcome
      }

      const { failure } = outcome
      record.failure = failureView(failure)
      activity.attemptEnded(record, failure.kind)
      // Whoever superseded it does the counting and the waiting, and no setting lets it do that without end.
      if (failure.kind === 'superseded' && ++superseded <= MOST_ATTEMPTS) continue
      upstream.link.attemptFailed(failure)
      picker.failed(upstream, failure, params.current)
      if (!traitsOf(failure).free) upstream.contact.record()

      const forbidden = this.#plan.whyNotRetry?.(failure)
      if (forbidden) return this.#giveUp(forbidden, failure)
      const { isUntried, floorMs } = picker.next()
      const isUnproven = !picker.upstreams.some(({ contact }) => contact.made)
      const outlook = { isUnproven, isLinkDown: upstream.link.failedProbes > 0, floorMs, random: yield* Random.next }
      const decision = budget.spend(failure, awakeNow() - startedAt, outlook)
      if ('giveUp' in decision) return this.#giveUp(decision.giveUp, failure)
      if (isUntried || draining.aborted) continue

      record.waitedMs = yield* this.#wait(decision.waitMs, floorMs)
      budget.waited(record.waitedMs)
      activity.waited(record.waitedMs)
    }
  }

  #beginRecord(upstream: string): AttemptRecord {
    const number = (this.#attempts.at(-1)?.number ?? 0) + 1
    const record = { number, upstream, startedAt: Date.now(), durationMs: null, failure: null, waitedMs: null }
    if (this.#attempts.push(record) > ATTEMPTS_KEPT) this.#attempts.shift()
    this.#services.activity.attemptBegan(record)
    return record
  }

  #showWait(ms: number | undefined): void {
    this.#nextAttemptAt = ms === undefined ? null : Math.round(Date.now() + ms)
  }

  /** Keeps the heartbeats probing meanwhile. A returning link ends the wait, but not before `floorMs`; the user can. */
  #wait(delayMs: number, floorMs: number): Effect.Effect<number> {
    const { draining } = this.#services
    const { upstreams } = this.#plan.picker
    const startedAt = awakeNow()
    return Effect.callback<number>((resume) => {
      const stopWaiting = (): void => {
        this.#endWait = undefined
        this.#showWait(undefined)
        clearTimeout(timer)
        draining.removeEventListener('abort', wake)
        for (const { link } of upstreams) link.off('return', onReturn)
        for (const unwatch of unwatchers.splice(0)) unwatch()
      }
      const wake = (): void => {
        stopWaiting()
        // Later, so that the next attempt sees the state of a link that is announcing its return.
        queueMicrotask(() => resume(Effect.succeed(Math.round(awakeNow() - startedAt))))
      }
      const onReturn = (): void => {
        if (awakeNow() - startedAt >= floorMs) wake()
      }
      this.#endWait = wake
      this.#showWait(delayMs)
      // Timers may fire a millisecond early, which would break the floor.
      const timer = setTimeout(wake, Math.ceil(delayMs) + 1)
      draining.addEventListener('abort', wake)
      for (const { link } of upstreams) link.on('return', onReturn)
      const unwatchers = upstreams.map(({ heartbeat }) => heartbeat.watch())
      return Effect.sync(stopWaiting)
    })
  }

  /** A 424, because DSH retries every 5xx and would multiply the budget by six. */
  #giveUp(why: string, { message, detail }: Failure): Ending {
    this.#services.activity.gaveUp(why)
    return stopped(424, 'gave_up', `Ballast gave up ${why}. ${message}`, detail)
  }
}
