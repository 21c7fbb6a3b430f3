import * as Cause from 'effect/Cause'
import * as Effect from 'effect/Effect'
import * as Exit from 'effect/Exit'
import type * as Fiber from 'effect/Fiber'
import * as Random from 'effect/Random'
import { joined, type Message } from '../../common/message.ts'
import type { Activity } from '../activity/activity.ts'
import type { Work } from '../activity/request-record.ts'
import { type AttemptRecord, failureView } from '../activity/shapes.ts'
import { ended, gaveUp } from '../ending-messages.ts'
import { type Failure, traitsOf } from '../failure.ts'
import { awakeNow } from '../link/timing.ts'
import type { LiveParams } from '../params/store.ts'
import type { Ending, Outcome } from '../reply/outcome.ts'
import type { Network } from '../upstream/network.ts'
import type { Upstream } from '../upstream/upstream.ts'
import type { AttemptContext } from './attempt.ts'
import { type Gate, type Gates, type Passage, passageOf } from './gate.ts'
import { RetryBudget, remedyFor } from './retry-policy.ts'
import type { UpstreamPicker } from './upstream-picker.ts'
import { type BackoffEnd, backOff, queueAt, type Wait, type WaitHooks } from './waits.ts'

/** An outage of an hour makes hundreds of free attempts. */
const ATTEMPTS_KEPT = 100
/** The upper limit of `maxAttempts`. */
const MOST_ATTEMPTS = 100

const stopped = (status: number, code: string, summary: Message, remedy?: Message, detail?: string): Ending => ({
  type: 'stopped',
  summary,
  remedy,
  error: { status, code, message: detail ? `${summary.en} It said: ${detail}` : summary.en },
})
/** A 503, so that DSH asks again and finds the next server. */
const SHUTTING_DOWN = stopped(503, 'shutting_down', ended.shuttingDown())
const CANCELLED = stopped(424, 'cancelled', ended.cancelled())
const CRASHED = stopped(424, 'internal', ended.crashed())

let jobsMade = 0

/** What all jobs of one server share. */
export interface JobServices {
  params: LiveParams
  activity: Activity
  network: Network
  gates: Gates
  /** Aborted when the server stops: attempts under way finish, and no new one begins. */
  draining: AbortSignal
  warn: (message: string) => void
}

export interface JobPlan {
  picker: UpstreamPicker
  attempt(context: AttemptContext): Effect.Effect<Outcome>
  /** Why this request may not be sent again after this failure, if it may not. */
  whyNotRetry?(failure: Failure): Message | undefined
  /** Holds back the next attempt while nobody would read it. */
  untilWanted?: () => Effect.Effect<void>
  gateFor?: (upstream: Upstream) => Gate
  generatedTokens?(): number
  /** Called once, also after `cancel`. */
  onEnd(ending: Ending): void
}

/** The one retry loop: attempts, one after another, until a reply is whole, an error is final or the budget is spent. */
export class Job implements Work {
  readonly #plan: JobPlan
  readonly #services: JobServices
  readonly #attempts: AttemptRecord[] = []
  readonly #budget: RetryBudget
  readonly #place = jobsMade++
  readonly #waitHooks: WaitHooks
  #superseded = 0
  #wait: Wait | undefined
  #remoteWaitUntil: number | null = null
  #fiber: Fiber.Fiber<Ending> | undefined

  constructor(plan: JobPlan, services: JobServices) {
    this.#plan = plan
    this.#services = services
    this.#budget = new RetryBudget(services.params)
    this.#waitHooks = { draining: services.draining, show: (wait) => (this.#wait = wait) }
  }

  get attempts(): readonly AttemptRecord[] {
    return this.#attempts
  }

  get nextAttemptAt(): number | null {
    return this.#wait?.until ?? this.#remoteWaitUntil
  }

  get isQueued(): boolean {
    return this.#wait?.isQueued ?? false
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
    const wait = this.#wait
    wait?.end()
    return wait !== undefined
  }

  *#loop(): Effect.fn.Return<Ending> {
    const { picker, untilWanted, gateFor } = this.#plan
    const { draining } = this.#services
    let backoffEnd: BackoffEnd | undefined
    for (;;) {
      if (untilWanted) yield* untilWanted()
      if (draining.aborted) return SHUTTING_DOWN
      const { upstream } = picker.next()
      const gate = gateFor?.(upstream)
      const servedBefore = gate?.served
      let isByUser = backoffEnd === 'user'
      if (isByUser) gate?.tryNow()
      if (backoffEnd === 'link') gate?.rampUp()

      const queuedAt = awakeNow()
      const hooks = { ...this.#waitHooks, onRetryNow: () => (isByUser = true) }
      const leave = gate && (yield* queueAt(gate, this.#place, this.#budget.waitLeftMs, hooks))
      this.#budget.waited(awakeNow() - queuedAt)
      if (gate && !leave) return draining.aborted ? SHUTTING_DOWN : this.#giveUp(gaveUp.queued())

      const startedAt = awakeNow()
      const [record, outcome] = yield* this.#attempt(upstream, leave)
      if (outcome.type !== 'failed') return outcome
      // While the provider serves others, being throttled is part of queueing.
      const isQueueing = outcome.failure.isThrottle === true && (gate?.isServing || gate?.served !== servedBefore)
      const next = yield* this.#decide(upstream, outcome.failure, awakeNow() - startedAt, isByUser || isQueueing)
      if ('type' in next) return next
      backoffEnd = undefined
      // A gate that others use does the pacing, and keeps their order.
      if (next.waitMs === 0 || (outcome.failure.isThrottle && gate?.isShared)) continue

      const waitStartedAt = awakeNow()
      backoffEnd = yield* backOff(next.waitMs, next.floorMs, picker.upstreams, this.#waitHooks)
      record.waitedMs = Math.round(awakeNow() - waitStartedAt)
      this.#budget.waited(record.waitedMs)
      this.#services.activity.waited(record.waitedMs)
    }
  }

  *#attempt(
    upstream: Upstream,
    leaveGate: ((passage?: Passage) => void) | undefined,
  ): Effect.fn.Return<[AttemptRecord, Outcome]> {
    const { picker } = this.#plan
    const { params, activity } = this.#services
    const record = this.#beginRecord(upstream.name)
    const context: AttemptContext = {
      upstream,
      isLast: this.#budget.hasOneAttemptLeft,
      hasAlternative: () => picker.hasGreenAlternative(upstream),
      showWait: (ms) => {
        this.#remoteWaitUntil = ms === undefined ? null : Math.round(Date.now() + ms)
      },
    }
    // Suspended, so that the gate is left even if making the attempt throws.
    const attempt = Effect.suspend(() => this.#plan.attempt(context))
    const outcome = yield* Effect.onExit(attempt, (exit) =>
      Effect.sync(() => leaveGate?.(Exit.isSuccess(exit) ? passageOf(exit.value, params.current) : undefined)),
    )
    record.durationMs = Date.now() - record.startedAt
    if (outcome.type === 'failed') record.failure = failureView(outcome.failure)
    else upstream.delivered()
    if (outcome.type === 'final') picker.refused(upstream, params.current)
    activity.attemptEnded(record, outcome.type === 'failed' ? outcome.failure.kind : outcome.type)
    return [record, outcome]
  }

  /** What follows a failed attempt: the end, or a wait. */
  *#decide(
    upstream: Upstream,
    failure: Failure,
    tookMs: number,
    isUncounted: boolean,
  ): Effect.fn.Return<Ending | { waitMs: number; floorMs: number }> {
    const { picker } = this.#plan
    const { params, draining } = this.#services
    const atOnce = { waitMs: 0, floorMs: 0 }
    // Whoever superseded it does the counting and the waiting, and no setting lets it do that without end.
    if (failure.kind === 'superseded' && ++this.#superseded <= MOST_ATTEMPTS) return atOnce
    const random = yield* Random.next
    // Each request that is turned away frees a descriptor for one that stays.
    if (failure.kind === 'local' && random < 0.5) return stopped(503, 'too_many_connections', failure.localized.message)
    upstream.link.attemptFailed(failure)
    if (failure.kind !== 'flawed' && failure.kind !== 'local') picker.failed(upstream, failure, params.current)
    if (!traitsOf(failure).free) upstream.contact.record()

    const forbidden = this.#plan.whyNotRetry?.(failure)
    if (forbidden) return this.#giveUp(forbidden, failure)
    const { upstream: next, isUntried, floorMs } = picker.next()
    const isUnproven = !picker.upstreams.some(({ contact }) => contact.made)
    const isLinkDown = upstream.link.failedProbes > 0
    const decision = this.#budget.spend(failure, tookMs, { isUnproven, isLinkDown, isUncounted, floorMs, random })
    if ('giveUp' in decision) return this.#giveUp(decision.giveUp, failure)
    return (isUntried && next !== upstream) || draining.aborted ? atOnce : { waitMs: decision.waitMs, floorMs }
  }

  #beginRecord(upstream: string): AttemptRecord {
    const number = (this.#attempts.at(-1)?.number ?? 0) + 1
    const record = { number, upstream, startedAt: Date.now(), durationMs: null, failure: null, waitedMs: null }
    if (this.#attempts.push(record) > ATTEMPTS_KEPT) this.#attempts.shift()
    this.#services.activity.attemptBegan(record)
    return record
  }

  /** A 424, because DSH retries every 5xx and would multiply the budget by six. */
  #giveUp(why: Message, failure?: Failure): Ending {
    this.#services.activity.gaveUp(why.en)
    const summary = joined(ended.gaveUp({ why }), failure?.localized.message)
    return stopped(424, 'gave_up', summary, remedyFor(why, failure), failure?.detail)
  }
}
