import * as Effect from 'effect/Effect'
import * as Schema from 'effect/Schema'
import { parseJson } from '../../common/json.ts'
import { type Failure, traitsOf } from '../failure.ts'
import type { Generation, Outgoing } from '../flight/outgoing.ts'
import type { Progress } from '../flight/progress.ts'
import { exponential } from '../link/backoff.ts'
import { errorReply, failed, type Outcome } from '../reply/outcome.ts'
import type { CallEnd } from './call.ts'
import { type Body, bodyOf, pack } from './parcel.ts'
import { type Envelope, type Notice, Setback } from './protocol.ts'
import { atRelay, type Consume, Reading } from './reading.ts'
import type { Relay } from './relay.ts'
import { Upload } from './upload.ts'

const RECONNECT_MS = { base: 50, factor: 2, max: 1500 }

/** One flight at the relay, as the local server holds it. It outlives connections, and the relay's attempts. */
export class Ticket {
  readonly outgoing: Outgoing
  /** The flight is over or lost, so another attempt needs a new ticket. */
  isSpent = false
  readonly #relay: Relay
  readonly #generation: Generation
  readonly #body: Body
  #upload: Upload | undefined
  #mayUseBase = true
  #isRunning = false
  /** Counts every sign of headway, so that only fruitless connections are paced. */
  #headway = 0
  #lastSetback = 0

  constructor(relay: Relay, generation: Generation, outgoing: Outgoing) {
    this.#relay = relay
    this.#generation = generation
    this.outgoing = outgoing
    this.#body = bodyOf(outgoing.wire.body ?? Buffer.alloc(0))
  }

  /** Reads the relay's present attempt to its end, through any number of lost connections. */
  attempt(consume: Consume, progress: Progress): Effect.Effect<Outcome> {
    return Effect.gen({ self: this }, function* () {
      const reading = new Reading(consume)
      let misses = 0
      let lastHeadwayAt = performance.now()
      for (;;) {
        const upload = (this.#upload ??= yield* Effect.promise(() => this.#pack()))
        const headwayBefore = this.#headway
        const startedAt = performance.now()
        const end = yield* this.#call(upload, reading, progress, misses > 0)
        progress.nextAttemptAt = null
        const outcome =
          end.type === 'notice' ? this.#heed(end.notice, upload, performance.now() - startedAt) : reading.outcome
        this.isSpent ||= reading.isFlightOver
        if (outcome) return outcome
        if (this.#headway > headwayBefore) [misses, lastHeadwayAt] = [0, performance.now()]
        if (end.type === 'notice') continue

        upload.interrupt()
        const failure = this.#reasonToStop(end.failure, performance.now() - lastHeadwayAt)
        if (failure) return failed(failure)
        this.#relay.upstream.link.attemptFailed(end.failure)
        const { base, factor, max } = RECONNECT_MS
        if (misses++ > 0) yield* Effect.sleep(exponential(base, factor, max, misses - 2))
      }
    })
  }

  /** Ends the flight at the relay if it is still running, and frees what it holds there. */
  release(): void {
    if (this.#upload) this.#relay.release(this.#upload.id)
    this.#upload = undefined
    this.isSpent = true
  }

  async #pack(): Promise<Upload> {
    const { upstream, path, search, headers } = this.#generation
    const base = this.#mayUseBase ? this.#relay.bases.closestTo(this.#body.bytes) : undefined
    return new Upload(
      await pack({ upstream: upstream.name, path, search, headers } as Envelope, this.#body, base),
      base,
    )
  }

  #call(upload: Upload, reading: Reading, progress: Progress, isResuming: boolean): Effect.Effect<CallEnd> {
    const relay = this.#relay
    const piece = this.#isRunning ? undefined : upload.nextPiece()
    const query: Record<string, number> = piece
      ? { offset: upload.confirmed ?? 0, length: upload.parcel.length }
      : { attempt: reading.attempt, from: reading.from }
    let frames = 0
    relay.count('bytesSent', piece?.length ?? 0)
    return relay.call(piece ? 'PUT' : 'GET', upload.id, query, piece, {
      onFeed: () => {
        if (this.#isRunning) return
        this.#isRunning = true
        relay.bases.add(this.#body, upload.base)
        relay.count('flights', 1)
        relay.count('bytesSaved', this.#body.bytes.length - upload.parcel.length)
      },
      onWireBytes: (count) => relay.count('bytesSaved', -count),
      onFrame: (type, payload) => {
        // A feed opens with a keep-alive. A connection that dies before anything more has achieved nothing.
        if (++frames === 2) {
          this.#headway++
          relay.upstream.delivered()
          if (isResuming) relay.count('resumptions', 1)
        }
        if (type === 'D') relay.count('bytesSaved', payload.length)
        if (type === 'K' || type === 'H')
          this.#follow(type === 'K' ? parseJson(payload.toString()) : undefined, reading, progress)
        return reading.see(type, payload)
      },
    })
  }

  /** Shows the relay's waiting as our own, and ends it when this server stops. */
  #follow(setback: unknown, reading: Reading, progress: Progress): void {
    const isWaiting = Schema.is(Setback)(setback)
    progress.nextAttemptAt = isWaiting ? Math.round(Date.now() + setback.waitMs) : null
    if (!isWaiting) return
    const failure = atRelay(setback.message)
    if (this.#relay.isDraining) reading.outcome = failed(failure)
    if (setback.attempt > this.#lastSetback) this.#relay.report(failure)
    this.#lastSetback = setback.attempt
  }

  /** Acts on an answer that is not a feed. Returns an outcome unless the attempt can go on. */
  #heed({ received, error }: Notice, upload: Upload, tookMs: number): Outcome | undefined {
    const { code, message } = error ?? { code: 'bad_answer', message: 'The relay gave an answer that makes no sense.' }
    if (!this.#isRunning && (received !== undefined || code === 'unknown_flight')) {
      if (upload.advance(received ?? 0, tookMs < this.#relay.stallMs / 4)) this.#headway++
      return undefined
    }
    if (upload.base && (code === 'unknown_base' || code === 'damaged_upload')) {
      this.#relay.bases.delete(upload.base.sha256)
      this.#mayUseBase = false
      this.#upload = undefined
      return undefined
    }
    this.isSpent = true
    if (code === 'unknown_flight' || code === 'gone') return failed({ kind: 'cut', message })
    if (code === 'relay_full' || code === 'internal' || code === 'damaged_upload')
      return failed({ kind: 'status', message })
    // Not the relay's own status: a 401 would send the user to check the provider's key.
    const refusal = { status: 424, code: 'relay_refused', message: `The relay did not deliver. ${message}` }
    return { type: 'final', reply: errorReply(this.#generation.dialect, refusal) }
  }

  /** Before the flight is running, the retry loop does the waiting. After that, leaving would waste a generation. */
  #reasonToStop(failure: Failure, withoutHeadwayMs: number): Failure | undefined {
    const isOutOfPatience =
      (this.#relay.isDraining && !this.#isRunning) ||
      withoutHeadwayMs >= this.#relay.patienceMs(this.#generation.upstream)
    if (!this.#isRunning && traitsOf(failure).free) return failure
    return isOutOfPatience ? { kind: 'unreachable', message: failure.message } : undefined
  }
}
