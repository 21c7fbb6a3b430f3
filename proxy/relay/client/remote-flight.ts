import * as Effect from 'effect/Effect'
import * as Schema from 'effect/Schema'
import { parseJson } from '../../../common/json.ts'
import type { RelayStats } from '../../activity/shapes.ts'
import type { Dialect } from '../../dialects/dialect.ts'
import { ended } from '../../ending-messages.ts'
import { beforeSending, type Failure, failureOf, traitsOf } from '../../failure.ts'
import type { AttemptContext } from '../../flight/attempt.ts'
import type { JobServices } from '../../flight/job.ts'
import type { Outgoing } from '../../flight/outgoing.ts'
import type { Inspect } from '../../flight/transport.ts'
import { awakeNow, exponential } from '../../link/timing.ts'
import { errorReply, failed, type Outcome } from '../../reply/outcome.ts'
import type { Upstream } from '../../upstream/upstream.ts'
import { type Body, bodyOf, pack } from '../wire/delta.ts'
import type { DeltaBases } from '../wire/delta-bases.ts'
import { type Envelope, type Notice, RelayWait } from '../wire/protocol.ts'
import type { CallEnd } from './call.ts'
import type { RelayApi } from './relay-api.ts'
import { RemoteAttempt } from './remote-attempt.ts'
import { Upload } from './upload.ts'

const RECONNECT_MS = { base: 50, factor: 2, max: 1500 }

/** What the remote flights of one server share. */
export interface RelayContext {
  /** Holds the state of the link to the relay. */
  readonly upstream: Upstream
  readonly allowDirect: boolean
  readonly services: JobServices
  readonly api: RelayApi
  readonly bases: DeltaBases
  readonly stats: RelayStats
}

/** One flight at the relay, as the local server holds it. It outlives connections, and the relay's attempts. */
export class RemoteFlight {
  readonly outgoing: Outgoing
  /** The flight is over or lost, so another attempt needs a new one. */
  isSpent = false
  readonly #relay: RelayContext
  readonly #dialect: Dialect
  readonly #body: Body
  #upload: Upload | undefined
  #mayUseBase = true
  #isRunning = false
  /** Counts every sign of headway, so that only fruitless connections are paced. */
  #headway = 0
  #lastReportedAttempt = 0

  constructor(relay: RelayContext, dialect: Dialect, outgoing: Outgoing) {
    this.#relay = relay
    this.#dialect = dialect
    this.outgoing = outgoing
    this.#body = bodyOf(outgoing.call.body)
  }

  /** Reads the relay's present attempt to its end, through any number of lost connections. */
  attempt(context: AttemptContext, inspect: Inspect): Effect.Effect<Outcome> {
    return Effect.gen({ self: this }, function* () {
      const reading = new RemoteAttempt(inspect)
      let misses = 0
      let lastHeadwayAt = awakeNow()
      for (;;) {
        const upload = (this.#upload ??= yield* Effect.promise(() => this.#pack()))
        const headwayBefore = this.#headway
        const wasQuestion = upload.confirmed === undefined
        const startedAt = performance.now()
        const end = yield* this.#call(upload, reading, context, misses > 0)
        context.showWait(undefined)
        const isNotice = end.type === 'notice'
        const outcome = isNotice
          ? this.#handleNotice(end.notice, upload, performance.now() - startedAt)
          : reading.outcome
        this.isSpent ||= reading.isFlightOver
        if (outcome) return outcome
        const madeHeadway = this.#headway > headwayBefore
        if (madeHeadway) [misses, lastHeadwayAt] = [0, awakeNow()]
        // An answer to a question is followed by a piece, and the pause comes if that makes no headway either.
        if (isNotice && (madeHeadway || wasQuestion)) continue

        const cause = isNotice ? failureOf('relay_garbled') : end.failure
        const failure = this.#reasonToStop(cause, awakeNow() - lastHeadwayAt)
        if (!isNotice) upload.interrupt()
        if (failure) return failed(failure)
        if (!isNotice) this.#relay.upstream.link.attemptFailed(cause)
        const { base, factor, max } = RECONNECT_MS
        if (misses++ > 0) yield* Effect.sleep(exponential(base, factor, max, misses - 2))
      }
    })
  }

  /** Ends the flight at the relay if it is still running, and frees what it holds there. */
  release(): void {
    if (this.#upload) this.#relay.api.release(this.#upload.id)
    this.#upload = undefined
    this.isSpent = true
  }

  async #pack(): Promise<Upload> {
    const { upstream, path, search, headers } = this.outgoing.call
    const base = this.#mayUseBase ? this.#relay.bases.closestTo(this.#body.bytes) : undefined
    return new Upload(
      await pack({ upstream: upstream.name, path, search, headers } as Envelope, this.#body, base),
      base,
    )
  }

  #call(upload: Upload, reading: RemoteAttempt, context: AttemptContext, isResuming: boolean): Effect.Effect<CallEnd> {
    const relay = this.#relay
    const piece = this.#isRunning ? undefined : upload.nextPiece()
    const query: Record<string, number> = piece
      ? { offset: upload.confirmed ?? 0, length: upload.delta.length, size: this.#body.bytes.length }
      : { attempt: reading.attempt, from: reading.from }
    let frames = 0
    relay.stats.bytesSent += piece?.length ?? 0
    return relay.api.call(piece ? 'PUT' : 'GET', upload.id, query, piece, {
      onFeed: () => {
        if (this.#isRunning) return
        this.#isRunning = true
        relay.bases.add(this.#body, upload.base)
        relay.stats.flights++
        relay.stats.bytesSaved += this.#body.bytes.length - upload.delta.length
      },
      onWireBytes: (count) => {
        relay.stats.bytesSaved -= count
      },
      onFrame: (type, payload) => {
        // A feed opens with a keep-alive. A connection that dies before anything more has achieved nothing.
        if (++frames === 2) {
          this.#headway++
          relay.upstream.delivered()
          if (isResuming) relay.stats.resumptions++
        }
        if (type === 'D') relay.stats.bytesSaved += payload.length
        if (type === 'K' || type === 'H')
          this.#showRelayWait(type === 'K' ? parseJson(payload.toString()) : undefined, reading, context)
        return reading.see(type, payload)
      },
    })
  }

  /** Shows the relay's waiting as our own, and ends it when this server stops. */
  #showRelayWait(wait: unknown, reading: RemoteAttempt, context: AttemptContext): void {
    const isWaiting = Schema.is(RelayWait)(wait)
    context.showWait(isWaiting ? wait.waitMs : undefined)
    if (!isWaiting) return
    const failure = failureOf('failed_at_relay', { text: wait.message })
    if (this.#relay.services.draining.aborted) reading.outcome = failed(failure)
    if (wait.attempt > this.#lastReportedAttempt)
      this.#relay.services.activity.noteFailure(this.#relay.upstream.name, failure)
    this.#lastReportedAttempt = wait.attempt
  }

  /** Acts on an answer that is not a feed. Returns an outcome unless the attempt can go on. */
  #handleNotice({ received, error }: Notice, upload: Upload, tookMs: number): Outcome | undefined {
    const { code, message } = error ?? { code: 'bad_answer', message: 'The relay gave an answer that makes no sense.' }
    if (!this.#isRunning && (received !== undefined || code === 'unknown_flight')) {
      if (upload.advance(received ?? 0, tookMs < this.#relay.services.params.current.relayStallMs / 4)) this.#headway++
      return undefined
    }
    if (upload.base && (code === 'unknown_base' || code === 'damaged_upload')) {
      this.#relay.bases.delete(upload.base.sha256)
      this.#mayUseBase = false
      this.#upload = undefined
      return undefined
    }
    this.isSpent = true
    if (code === 'unknown_flight' || code === 'gone') return failed(failureOf('relay_lost_flight', { text: message }))
    if (code === 'relay_full') return failed(failureOf('relay_full', { text: message }))
    if (code === 'internal' || code === 'damaged_upload') return failed(failureOf('relay_refused', { text: message }))
    // Not the relay's own status: a 401 would send the user to check the provider's key.
    const summary = ended.relayRefused({ text: message })
    const refusal = { status: 424, code: 'relay_refused', message: summary.en }
    return { type: 'final', reply: errorReply(this.#dialect, refusal), summary }
  }

  /** Before the flight is running, the retry loop does the waiting. After that, leaving would waste a generation. */
  #reasonToStop(failure: Failure, withoutHeadwayMs: number): Failure | undefined {
    const { maxWaitMs, fallbackRestMs } = this.#relay.services.params.current
    const canGoDirect = this.#relay.allowDirect && !this.outgoing.call.upstream.link.cause
    const patienceMs = canGoDirect ? Math.min(maxWaitMs, fallbackRestMs) : maxWaitMs
    const isOutOfPatience =
      (this.#relay.services.draining.aborted && !this.#isRunning) || withoutHeadwayMs >= patienceMs
    if (failure.reason === 'ssh_refused' || (!this.#isRunning && traitsOf(failure).free)) return failure
    return isOutOfPatience ? beforeSending(failure) : undefined
  }
}
