import { EventEmitter } from 'node:events'
import type { UserError } from '../../common/errors.ts'
import type { Dialect, Usage } from '../dialects/dialect.ts'
import type { Failure, FailureKind } from '../failure.ts'
import type { Headers, ReplyLog } from '../reply/log.ts'
import type { Ending, Outcome } from '../reply/outcome.ts'
import { errorOfEnding, errorOfRefusal } from './final-error.ts'
import { type RequestRecord, viewOf } from './request-record.ts'
import {
  type AttemptRecord,
  type CacheResult,
  type FinalError,
  failureView,
  type LinkChange,
  type RequestOutcome,
  type RequestView,
  type Stats,
} from './shapes.ts'

const RECENT_REQUESTS = 100

export type AttemptResult = 'whole' | 'final' | FailureKind
export type TokenUse = 'delivered' | 'saved' | 'lost'

/** One attempt at a generation, or a replay from the cache. It holds the prompt and the reply: keep neither. */
export interface GenerationEvent {
  dialect: Dialect
  session: string | undefined
  model: string | undefined
  /** The request as it was sent. */
  body: Buffer
  /** Names who answered. */
  log: ReplyLog
}

export interface GeneratedEvent extends GenerationEvent {
  /** Undefined for an attempt that was cancelled. */
  outcome: Outcome | undefined
  /** As far as the provider had said. */
  usage: Usage | undefined
  outputBytes: number
}

/** A whole reply has gone to a client. It holds the client's key too. */
export interface DeliveredEvent extends Pick<GenerationEvent, 'dialect' | 'body' | 'log'> {
  headers: Headers
}

export interface ActivityEvents {
  delivered: [reply: DeliveredEvent]
  /** The provider has accepted an attempt. */
  generating: [attempt: GenerationEvent]
  generated: [attempt: GeneratedEvent]
  replayed: [replay: GenerationEvent]
  request: [ended: RequestView]
  attempt: [attempt: AttemptRecord, result: AttemptResult]
  'gave-up': [reason: string]
  wait: [ms: number]
  tokens: [use: TokenUse, count: number]
  link: [upstream: string, change: LinkChange]
}

function freshStats(): Stats {
  const counts = { requestsTotal: 0, cacheHits: 0, cacheMisses: 0, joinedTotal: 0, retriesTotal: 0, gaveUpTotal: 0 }
  return {
    since: Date.now(),
    ...counts,
    tokensSaved: 0,
    tokensLostEstimate: 0,
    lastFailure: null,
    lastFinalError: null,
  }
}

function outcomeOf({ code }: FinalError): RequestOutcome {
  if (code === null) return 'error'
  return code === 'cancelled' || code === 'shutting_down' ? 'cancelled' : 'gave-up'
}

/** Counts and remembers what the proxy does, and tells those who log or measure it. */
export class Activity extends EventEmitter<ActivityEvents> {
  stats = freshStats()
  readonly #active = new Map<number, RequestRecord>()
  #recent: RequestRecord[] = []
  #lastId = 0

  begin(method: string, path: string, upstream: string): RequestRecord {
    const unknown = {
      model: null,
      cache: null,
      firstContentMs: null,
      durationMs: null,
      status: null,
      outcome: null,
      error: null,
      flaw: null,
    }
    const record = { id: ++this.#lastId, startedAt: Date.now(), method, path, upstream, ...unknown }
    this.#active.set(record.id, record)
    this.stats.requestsTotal++
    return record
  }

  cacheDecided(record: RequestRecord, result: CacheResult): void {
    record.cache = result
    if (result === 'hit') this.stats.cacheHits++
    else if (result === 'miss') this.stats.cacheMisses++
    else if (result === 'joined') this.stats.joinedTotal++
  }

  contentBegan(record: RequestRecord): void {
    record.firstContentMs = Date.now() - record.startedAt
  }

  attemptBegan(attempt: AttemptRecord): void {
    if (attempt.number > 1) this.stats.retriesTotal++
  }

  attemptEnded(attempt: AttemptRecord, result: AttemptResult): void {
    if (attempt.failure) this.noteFailure(attempt.upstream, attempt.failure)
    this.emit('attempt', attempt, result)
  }

  noteFailure(upstream: string, failure: Failure): void {
    this.stats.lastFailure = { at: Date.now(), upstream, ...failureView(failure) }
  }

  /** Counted here, since a client whose socket was broken may never come back to hear of it. */
  gaveUp(reason: string): void {
    this.stats.gaveUpTotal++
    this.emit('gave-up', reason)
  }

  waited(ms: number): void {
    this.emit('wait', ms)
  }

  countTokens(use: TokenUse, count: number): void {
    if (use === 'saved') this.stats.tokensSaved += count
    else if (use === 'lost') this.stats.tokensLostEstimate += count
    this.emit('tokens', use, count)
  }

  /** A request that `ending` ended with an error is shown so, even if all that its client got was a broken socket. */
  end(record: RequestRecord, outcome: RequestOutcome, status: number | null, ending?: Ending): void {
    record.error = outcome === 'left' ? null : errorOfEnding(ending)
    this.#finish(record, record.error ? outcomeOf(record.error) : outcome, status)
  }

  refused(record: RequestRecord, refusal: UserError, status: number | null): void {
    record.error = errorOfRefusal(refusal)
    this.#finish(record, 'refused', status)
  }

  #noteFinalError({ id, method, upstream, model, startedAt, outcome, cache, error }: RequestRecord): void {
    // A listing that a provider lacks stops no task, and a client repeats Ballast's own 503.
    if (method !== 'POST' || outcome === 'cancelled' || (error?.code && error.status === 503)) return
    const last = this.stats.lastFinalError
    if (error) this.stats.lastFinalError = { at: Date.now(), requestId: id, upstream, model, ...error }
    else if (last && outcome === 'whole' && cache !== 'hit' && startedAt >= last.at) this.stats.lastFinalError = null
  }

  #finish(record: RequestRecord, outcome: RequestOutcome, status: number | null): void {
    record.outcome = outcome
    this.#noteFinalError(record)
    record.status = status
    record.durationMs = Date.now() - record.startedAt
    // Only a copy is kept, since the job holds the whole request.
    record.work &&= { attempts: record.work.attempts, nextAttemptAt: null, isQueued: false, generatedTokens: 0 }
    this.#active.delete(record.id)
    if (this.#recent.unshift(record) > RECENT_REQUESTS) this.#recent.pop()
    this.emit('request', viewOf(record))
  }

  get activeCount(): number {
    return this.#active.size
  }

  /** Oldest first. */
  get active(): RequestRecord[] {
    return [...this.#active.values()]
  }

  /** Newest first. */
  get recent(): readonly RequestRecord[] {
    return this.#recent
  }

  find(id: number): RequestRecord | undefined {
    return this.#active.get(id) ?? this.#recent.find((record) => record.id === id)
  }

  reset(): void {
    this.stats = freshStats()
    this.#recent = []
  }
}
