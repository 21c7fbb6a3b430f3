import * as Effect from 'effect/Effect'
import type { Judge } from '../dialects/dialect.ts'
import { type Head, ReplyLog } from '../reply/log.ts'
import { errorReply, type Outcome } from '../reply/outcome.ts'
import { ReplyInspector } from '../reply/reply-inspector.ts'
import type { Services } from '../services.ts'
import type { Upstream } from '../upstream/upstream.ts'
import { attempt, type Consumer, type Flow } from './attempt.ts'
import type { Itinerary } from './itinerary.ts'
import { startJob } from './job.ts'
import { type Generation, outgoing } from './outgoing.ts'
import { Progress } from './progress.ts'
import type { Ending } from './retry-loop.ts'

const BYTES_PER_TOKEN = 4

export interface FlightPlan {
  generation: Generation
  itinerary: Itinerary
  /** The DSH session that asked, if it said. */
  session: string | undefined
  mayStore: boolean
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
  #sent: { key: string; bytes: number; judge: Judge } | undefined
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

  /** Whether a reader may pass text on before the reply is whole, when delivery is `auto`. */
  get isSteady(): boolean {
    return !this.#services.upstreams.get(this.log.upstream ?? '')?.link.isWeak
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
    const { generation } = this.plan
    const { dialect, streamed } = generation
    const { network, params, activity } = this.#services
    const { wire, key } = outgoing(generation, upstream, params.current)
    const judge = dialect.judge(generation.options)
    const log = Object.assign(new ReplyLog(), { upstream: upstream.name })
    this.log = log
    this.#sent = { key, bytes: wire.body?.length ?? 0, judge }

    const consume = (head: Head, flow: Flow): Consumer => {
      log.head = head
      const onProgress = (): void => {
        flow.progress()
        this.#notifySoon()
      }
      return new ReplyInspector({ dialect, judge, streamed, log, params: params.current, onProgress })
    }
    return Effect.map(attempt({ upstream, request: wire, streamed, consume }, network, params), (outcome) => {
      if (outcome.type === 'whole') return outcome
      if (outcome.type === 'final') outcome.reply.upstream = upstream.name
      if (judge.outputBytes > 0) activity.countTokens('lost', this.#tokens())
      log.state = 'failed'
      this.#notify()
      return outcome
    })
  }

  /** As the provider counted them, or else by size. */
  #tokens(): number {
    const { bytes = 0, judge } = this.#sent ?? {}
    const input = judge?.usage?.input || bytes / BYTES_PER_TOKEN
    const isCounted = this.log.state === 'whole' && judge?.usage
    return Math.ceil(input + (isCounted ? judge.usage.output : (judge?.outputBytes ?? 0) / BYTES_PER_TOKEN))
  }

  #end(ending: Ending): void {
    this.ending = ending
    if (ending.type === 'whole') this.log.state = 'whole'
    else this.log = ending.type === 'final' ? ending.reply : errorReply(this.plan.generation.dialect, ending.error)
    this.#notify()
    if (ending.type !== 'whole' || !this.#sent) return

    const { cache, activity } = this.#services
    const tokens = this.#tokens()
    activity.countTokens('delivered', tokens)
    if (this.plan.mayStore && cache.store(this.#sent.key, this.log, tokens)) this.progress.cacheKey = this.#sent.key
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
