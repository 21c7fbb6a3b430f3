import * as Effect from 'effect/Effect'
import type { ReplyCache } from '../cache/reply-cache.ts'
import type { Judge } from '../dialects/dialect.ts'
import type { Ticket } from '../relay/ticket.ts'
import { type Head, ReplyLog } from '../reply/log.ts'
import { errorReply, type Outcome } from '../reply/outcome.ts'
import { ReplyInspector } from '../reply/reply-inspector.ts'
import type { Services } from '../services.ts'
import type { Upstream } from '../upstream/upstream.ts'
import { attempt, type Consumer } from './attempt.ts'
import type { Itinerary } from './itinerary.ts'
import { startJob } from './job.ts'
import { type Generation, type Outgoing, outgoing } from './outgoing.ts'
import { Progress } from './progress.ts'
import type { Ending } from './retry-loop.ts'

const BYTES_PER_TOKEN = 4

/** As the provider counted them, or else by size. */
function estimateTokens({ wire }: Outgoing, { usage, outputBytes }: Judge, isWhole: boolean): number {
  const input = usage?.input || (wire.body?.length ?? 0) / BYTES_PER_TOKEN
  return Math.ceil(input + (isWhole && usage ? usage.output : outputBytes / BYTES_PER_TOKEN))
}

/** Names who gave a final error. A fallback's key is not the client's to see, should the error quote it. */
function signed(reply: ReplyLog, upstream: string, ownKey: string | undefined): ReplyLog {
  const body = reply.read(0, reply.length)
  const shown = ownKey
    ? Buffer.from(body.toString('latin1').replaceAll(ownKey, `[the key of ${upstream}]`), 'latin1')
    : body
  return ReplyLog.complete('error', reply.head, shown, reply.upstream ?? upstream)
}

export interface FlightPlan {
  generation: Generation
  itinerary: Itinerary
  /** The DSH session that asked, if it said. */
  session: string | undefined
  /** Where the reply goes once it is whole, if anywhere. */
  cache: ReplyCache | undefined
}

/** The work of getting one whole reply for one request. It lives while it has a reader, or expects one back. */
export class Flight {
  readonly plan: FlightPlan
  readonly progress = new Progress()
  /** The present attempt's log, and in the end the reply. */
  log = new ReplyLog()
  ending: Ending | undefined
  readonly #services: Services
  readonly #readers = new Set<() => void>()
  /** One timer for each client that is expected to ask again. */
  readonly #expected: NodeJS.Timeout[] = []
  readonly #onGone: () => void
  #present: { by: Upstream; sent: Outgoing; judge: Judge } | undefined
  #ticket: Ticket | undefined
  #notifying = false

  constructor(plan: FlightPlan, services: Services, onGone: () => void) {
    this.plan = plan
    this.#services = services
    this.#onGone = onGone
  }

  start(): void {
    const { plan, progress } = this
    const job = { itinerary: plan.itinerary, progress, attempt: (upstream: Upstream) => this.#attempt(upstream) }
    startJob(job, this.#services, (ending) => this.#end(ending))
  }

  get expectsRepeat(): boolean {
    return this.#expected.length > 0
  }

  /** Whether `auto` delivery may be live. Through a relay it always may, since a cut there is resumed. */
  get isSteady(): boolean {
    return this.#ticket !== undefined || !this.#present?.by.link.isWeak
  }

  /** `onNews` is called whenever the log has grown, changed state or been replaced. */
  attach(onNews: () => void): void {
    this.#readers.add(onNews)
    clearTimeout(this.#expected.shift())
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
    this.progress.cancel?.()
  }

  #attempt(upstream: Upstream): Effect.Effect<Outcome> {
    const { dialect, streamed, options } = this.plan.generation
    const { network, params, activity } = this.#services
    const ticket = this.#ticketFor(upstream)
    const sent = ticket?.outgoing ?? outgoing(this.plan.generation, upstream, params.current)
    const judge = dialect.judge(options)
    const log = Object.assign(new ReplyLog(), { upstream: sent.upstream, attempt: this.log.attempt + 1 })
    this.log = log
    this.#present = { by: upstream, sent, judge }

    const inspect = (head: Head, alsoOnProgress?: () => void): Consumer => {
      log.head = head
      const onProgress = (): void => {
        alsoOnProgress?.()
        this.#notifySoon()
      }
      return new ReplyInspector({ dialect, judge, streamed, log, params: params.current, onProgress })
    }
    const relayed = ticket?.attempt((head, answeredBy) => {
      log.upstream = answeredBy ?? sent.upstream
      return inspect(head)
    }, this.progress)
    const run =
      relayed ??
      attempt(
        {
          upstream,
          request: sent.wire,
          streamed,
          job: { itinerary: this.plan.itinerary, progress: this.progress },
          consume: (head, flow) => inspect(head, () => flow.progress()),
        },
        network,
        params,
      )
    return Effect.map(run, (outcome): Outcome => {
      if (outcome.type === 'whole') return outcome
      if (judge.outputBytes > 0) activity.countTokens('lost', estimateTokens(sent, judge, false))
      log.state = 'failed'
      this.#notifySoon()
      if (outcome.type === 'failed') return outcome
      const ownKey = upstream === this.plan.generation.upstream ? undefined : upstream.config.apiKey
      return { type: 'final', reply: signed(outcome.reply, sent.upstream, ownKey) }
    })
  }

  /** A flight at the relay is kept for as long as there is more to read from it, and we are going there. */
  #ticketFor(upstream: Upstream): Ticket | undefined {
    const { relay, params } = this.#services
    const goesToRelay = relay !== undefined && upstream === relay.upstream
    if (!goesToRelay || this.#ticket?.isSpent) {
      this.#ticket?.release()
      this.#ticket = undefined
    }
    const { generation } = this.plan
    if (goesToRelay) this.#ticket ??= relay.ticket(generation, outgoing(generation, relay.upstream, params.current))
    return this.#ticket
  }

  #end(ending: Ending): void {
    const { generation, cache } = this.plan
    this.ending = ending
    this.#ticket?.release()
    if (ending.type === 'whole') this.log.state = 'whole'
    else {
      const reply = ending.type === 'final' ? ending.reply : errorReply(generation.dialect, ending.error)
      this.log = Object.assign(reply, { attempt: this.log.attempt + 1 })
    }
    this.#notify()
    if (ending.type !== 'whole' || !this.#present) return

    const { sent, judge } = this.#present
    const tokens = estimateTokens(sent, judge, true)
    this.#services.activity.countTokens('delivered', tokens)
    // A relay may have used a fallback of its own, whose reply must not be replayed as this upstream's.
    if (this.log.upstream === sent.upstream && cache?.store(sent.key, this.log, tokens))
      this.progress.cacheKey = sent.key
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
