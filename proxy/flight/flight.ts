import * as Effect from 'effect/Effect'
import * as Exit from 'effect/Exit'
import type { ReplyCache } from '../cache/reply-cache.ts'
import type { Judge } from '../dialects/dialect.ts'
import { gaveUp } from '../ending-messages.ts'
import type { Failure } from '../failure.ts'
import { isWorthReplaying } from '../reply/flaws.ts'
import { ReplyLog } from '../reply/log.ts'
import { type Ending, errorReply, failed, type Outcome } from '../reply/outcome.ts'
import { ReplyInspector } from '../reply/reply-inspector.ts'
import type { Upstream } from '../upstream/upstream.ts'
import type { AttemptContext } from './attempt.ts'
import { checkingFlaws } from './flaw-check.ts'
import { Job, type JobServices } from './job.ts'
import type { Generation, Outgoing } from './outgoing.ts'
import type { Asker, Inspect, Route } from './transport.ts'

const BYTES_PER_TOKEN = 4

/** As the provider counted them, or else by size. */
function estimateTokens({ call }: Outgoing, { usage, outputBytes }: Judge, isWhole: boolean): number {
  const input = usage?.input || call.body.length / BYTES_PER_TOKEN
  return Math.ceil(input + (isWhole && usage ? usage.output : outputBytes / BYTES_PER_TOKEN))
}

/** Names who gave a final error. A fallback's key is not the client's to see, should the error quote it. */
function attributed(reply: ReplyLog, upstream: string, ownKey: string | undefined): ReplyLog {
  const body = reply.read(0, reply.length)
  const shown = ownKey
    ? Buffer.from(body.toString('latin1').replaceAll(ownKey, `[the key of ${upstream}]`), 'latin1')
    : body
  return ReplyLog.complete('error', reply.head, shown, reply.upstream ?? upstream)
}

interface PresentAttempt {
  by: Upstream
  sent: Outgoing
  judge: Judge
}

export interface FlightPlan {
  generation: Generation
  route: Route
  /** Who asked. Only the same asker may join. */
  asker: Asker
  /** Where the reply goes once it is whole, if anywhere. */
  cache: ReplyCache | undefined
}

/** The work of getting one whole reply for one request. It lives while it has a reader, or expects one back. */
export class Flight {
  readonly plan: FlightPlan
  readonly job: Job
  /** The present attempt's log, and in the end the reply. */
  log = new ReplyLog()
  ending: Ending | undefined
  /** What the reply was stored under. */
  cacheKey: string | undefined
  /** What is wrong with the reply, if it is delivered all the same. */
  flaw: Failure | undefined
  /** How often a client has come back to it. */
  rejoins = 0
  readonly #services: JobServices
  readonly #readers = new Set<() => void>()
  /** One timer for each client that is expected to ask again. */
  readonly #expected: NodeJS.Timeout[] = []
  readonly #onGone: () => void
  #present: PresentAttempt | undefined
  #notifying = false
  #onReader: (() => void) | undefined

  constructor(plan: FlightPlan, services: JobServices, onGone: () => void) {
    this.plan = plan
    this.#services = services
    this.#onGone = onGone
    this.job = new Job(
      {
        picker: plan.route.picker,
        attempt: (context) => this.#attempt(context),
        whyNotRetry: (failure) =>
          failure.kind === 'flawed' && !this.#mayAskAgain ? gaveUp.endless() : plan.route.whyNotRetry?.(failure),
        gateFor: (upstream) =>
          services.gates.gateFor(
            upstream,
            upstream.config.apiKey && upstream !== plan.generation.upstream ? {} : plan.generation.headers,
          ),
        untilWanted: () => this.#untilWanted(),
        generatedTokens: () =>
          this.log.state === 'open' ? Math.ceil((this.#present?.judge.outputBytes ?? 0) / BYTES_PER_TOKEN) : 0,
        onEnd: (ending) => this.#end(ending),
      },
      services,
    )
  }

  get expectsRepeat(): boolean {
    return this.#expected.length > 0
  }

  /** Whether `auto` delivery may be live. */
  get isSteady(): boolean {
    return !this.#present || this.plan.route.isSteady(this.#present.by)
  }

  /** `onNews` is called whenever the log has grown, changed state or been replaced. */
  attach(onNews: () => void): void {
    this.#readers.add(onNews)
    if (this.expectsRepeat) this.rejoins++
    clearTimeout(this.#expected.shift())
    this.#onReader?.()
  }

  detach(onNews: () => void, isExpectedBack: boolean): void {
    this.#readers.delete(onNews)
    if (isExpectedBack) {
      const timer = setTimeout(() => {
        this.#expected.splice(this.#expected.indexOf(timer), 1)
        this.#goIfUnwanted()
      }, this.#services.params.current.rejoinGraceMs)
      this.#expected.push(timer.unref())
    }
    this.#goIfUnwanted()
  }

  #goIfUnwanted(): void {
    if (this.#readers.size > 0 || this.expectsRepeat) return
    this.#onGone()
    this.job.cancel()
  }

  /** Generates ahead only for a client that is known to come back. For any other, the budget is kept in case it does. */
  #untilWanted(): Effect.Effect<void> {
    // Readers of a failed attempt leave when they hear of it.
    this.#notify()
    if (this.#readers.size > 0 || this.plan.asker.comesBack) return Effect.void
    return Effect.promise(() => new Promise<void>((resolve) => (this.#onReader = resolve)))
  }

  /** For a flaw. A client that has seen text and never repeats is better served by that reply than by a broken socket. */
  get #mayAskAgain(): boolean {
    const { params, draining } = this.#services
    const earlier = this.job.attempts.slice(0, -1).filter(({ failure }) => failure?.kind === 'flawed').length
    return (
      earlier < params.current.flawRetries &&
      !draining.aborted &&
      !(this.plan.asker.neverRepeats && this.log.hasBeenRead)
    )
  }

  #attempt(context: AttemptContext): Effect.Effect<Outcome> {
    const { route, generation } = this.plan
    const { dialect, streamed, options } = generation
    const { params, activity } = this.#services
    const sent = route.outgoing(context.upstream)
    const target = sent.call.upstream
    const { errorRules } = target.config
    const judge = dialect.judge(options)
    const log = Object.assign(new ReplyLog(), { upstream: target.name, attempt: this.log.attempt + 1 })
    this.log = log
    this.flaw = undefined
    this.#present = { by: context.upstream, sent, judge }

    const asked = options.model?.toString()
    const model = (target !== generation.upstream && target.config.models.get(String(asked))) || asked
    const event = { dialect, session: this.plan.asker.session, model, body: sent.call.body, log }

    const inspect: Inspect = (head, hooks) => {
      log.head = head
      log.upstream = hooks.answeredBy ?? target.name
      if (head.status < 300) activity.emit('generating', event)
      const onProgress = (): void => {
        hooks.onProgress?.()
        this.#notifySoon()
      }
      return checkingFlaws(
        new ReplyInspector({ dialect, judge, streamed, log, params: params.current, errorRules, onProgress }),
        {
          content: judge.content,
          offersTools: generation.offersTools,
          checks: route.passesFlaws ? [] : params.current.flawChecks,
          mayAskAgain: () => !context.isLast && this.#mayAskAgain,
          onKept: (flaw) => {
            this.flaw = flaw
          },
        },
      )
    }
    const announce = (exit: Exit.Exit<Outcome>): void => {
      const outcome = Exit.isSuccess(exit) ? exit.value : undefined
      const { usage, outputBytes } = judge
      activity.emit('generated', { ...event, outcome, usage, outputBytes })
    }
    const attempt = Effect.onExit(route.attempt(sent, context, inspect), (exit) => Effect.sync(() => announce(exit)))
    return Effect.map(attempt, (outcome): Outcome => {
      if (outcome.type === 'whole') return outcome
      if (judge.outputBytes > 0) activity.countTokens('lost', estimateTokens(sent, judge, false))
      log.state = 'failed'
      this.#notifySoon()
      if (outcome.type === 'failed') return failed({ ...outcome.failure, hadOutput: judge.outputBytes > 0 })
      const ownKey = target === generation.upstream ? undefined : target.config.apiKey
      return { ...outcome, reply: attributed(outcome.reply, target.name, ownKey) }
    })
  }

  #end(ending: Ending): void {
    this.ending = ending
    this.plan.route.close()
    if (ending.type === 'whole') this.#keepReply()
    else {
      const reply = ending.type === 'final' ? ending.reply : errorReply(this.plan.generation.dialect, ending.error)
      // Refusing frees a descriptor only if the connection goes too.
      if (ending.type === 'stopped' && ending.error.code === 'too_many_connections')
        reply.head.headers.connection = 'close'
      this.log = Object.assign(reply, { attempt: this.log.attempt + 1 })
    }
    this.#notify()
  }

  #keepReply(): void {
    const { sent, judge } = this.#present as PresentAttempt
    const tokens = estimateTokens(sent, judge, true)
    this.log.state = 'whole'
    this.#services.activity.countTokens('delivered', tokens)
    // One upstream's reply must never be replayed as another's.
    const isFromTarget = this.log.upstream === sent.call.upstream.name
    const isSound = !this.flaw && isWorthReplaying(judge.content, this.plan.generation.offersTools)
    if (isFromTarget && isSound && this.plan.cache?.store(sent.key, this.log, tokens)) this.cacheKey = sent.key
  }

  /** Events that arrive together reach a reader as one write. */
  #notifySoon(): void {
    if (this.#notifying) return
    this.#notifying = true
    process.nextTick(() => {
      this.#notifying = false
      this.#notify()
    })
  }

  #notify(): void {
    for (const onNews of this.#readers) onNews()
  }
}
