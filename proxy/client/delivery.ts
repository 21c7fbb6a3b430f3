import type { ServerResponse } from 'node:http'
import type { LiveParams } from '../params/store.ts'
import type { Headers, ReplyLog } from '../reply/log.ts'
import { breakSocket, sendComplete, writeHead } from './respond.ts'

const MAX_WRITE_BYTES = 256 * 1024
/** A client's idle timer starts a little before ours. */
const NEARLY = 0.95
/** A client drops what it has not yet read when its socket breaks. */
const READING_TIME_MS = 250
const BOM = Buffer.from('\ufeff')

/** A flight, or a cached reply. */
export interface ReplySource {
  readonly log: ReplyLog
  attach(onNews: () => void): void
  detach(onNews: () => void, isExpectedBack: boolean): void
}

/** `broken`: we broke the socket. `left`: the client did. */
export type DeliveryEnd = 'whole' | 'error' | 'broken' | 'left'

export interface DeliveryPlan {
  response: ServerResponse
  source: ReplySource
  streamed: boolean
  /** Whether text may go out before the reply is whole. Asked until some has. */
  isLive(): boolean
  holdHeadersMs: number
  /** The events that tell this client of an error after a 200, if any do. */
  lateError(reply: ReplyLog, hasSentText: boolean): string | undefined
  comesBack: boolean
  headers: Headers
  /** Who will answer, if that is certain before anyone has. */
  onlyUpstream: string | undefined
  onGrowth(replyBytes: number): void
  onFirstContent(): void
  onEnd(end: DeliveryEnd): void
}

/**
 * Reads a log to one client: live, buffered, joined or from the cache. It owns the commit point: once it has
 * passed on a byte of one log, it finishes that log or breaks the socket.
 */
export class Delivery {
  readonly #plan: DeliveryPlan
  readonly #params: LiveParams
  #committedTo: ReplyLog | undefined
  #offset = 0
  #lastContentAt = performance.now()
  #timer: NodeJS.Timeout
  #ended = false

  constructor(plan: DeliveryPlan, params: LiveParams) {
    this.#plan = plan
    this.#params = params
    this.#timer = setTimeout(this.#keepAlive, plan.holdHeadersMs)
    plan.response.on('drain', this.#pump).once('close', () => this.#end('left'))
    plan.source.attach(this.#pump)
    this.#pump()
  }

  readonly #pump = (): void => {
    if (this.#ended) return
    const { response, source, headers } = this.#plan
    const { log } = source
    this.#plan.onGrowth(log.length)
    const isLost = this.#committedTo && (this.#committedTo !== log || log.state === 'failed')
    if (log.state === 'error' && response.headersSent) {
      this.#failLate(log)
    } else if (isLost) {
      breakSocket(response)
      this.#end('broken')
    } else if (log.state === 'error') {
      sendComplete(response, log, headers)
      this.#end('error')
    } else if (log.state === 'whole') {
      this.#send(log, log.length)
      if (this.#offset < log.length) return
      if (!this.#plan.onlyUpstream && log.upstream) response.addTrailers({ 'x-ballast-upstream': log.upstream })
      response.end()
      this.#end('whole')
    } else if (log.state === 'open' && log.released > this.#offset && (this.#committedTo || this.#plan.isLive())) {
      this.#send(log, log.released)
    }
  }

  #failLate(reply: ReplyLog): void {
    const { response, comesBack } = this.#plan
    const hasSentText = this.#committedTo !== undefined
    // While the client is not reading, the last write may have stopped inside an event.
    const events = response.writableNeedDrain ? undefined : this.#plan.lateError(reply, hasSentText)
    if (events === undefined) breakSocket(response)
    else if (!hasSentText) response.end(events)
    else {
      response.write(events)
      // Half a reply never ends in good order, should the event go unheeded.
      setTimeout(breakSocket, READING_TIME_MS, response)
    }
    this.#end(events === undefined ? 'broken' : 'error', comesBack)
  }

  #send(log: ReplyLog, upTo: number): void {
    const { response } = this.#plan
    if (!this.#committedTo) {
      this.#committedTo = log
      log.hasBeenRead = true
      if (!response.headersSent) this.#writeHead(log.head.headers, log.upstream)
      // After our keep-alives it is no longer at the start, and a client would skip the event that it sticks to.
      else if (log.read(0, BOM.length).equals(BOM)) this.#offset = BOM.length
      this.#plan.onFirstContent()
    }
    while (this.#offset < upTo && !response.writableNeedDrain) {
      const end = Math.min(upTo, this.#offset + MAX_WRITE_BYTES)
      response.write(log.read(this.#offset, end))
      this.#offset = end
      this.#lastContentAt = performance.now()
    }
  }

  #writeHead(fromUpstream: Headers, upstream: string | undefined): void {
    const { response, streamed, headers } = this.#plan
    const wanted = streamed ? 'text/event-stream' : 'application/json'
    const given = String(fromUpstream['content-type'])
    writeHead(
      response,
      { status: 200, headers: fromUpstream },
      {
        'content-type': given.startsWith(wanted) ? given : wanted,
        'content-length': undefined,
        'x-ballast-upstream': upstream,
        ...(streamed && { 'cache-control': 'no-cache', 'x-accel-buffering': 'no' }),
        ...headers,
      },
    )
  }

  readonly #keepAlive = (): void => {
    const { response, streamed, onlyUpstream } = this.#plan
    const { keepAliveMs } = this.#params.current
    const isQuiet = !response.headersSent || performance.now() - this.#lastContentAt >= keepAliveMs
    if (!response.headersSent) this.#writeHead({}, onlyUpstream)
    // Writing stops inside an event only while the client is not reading, so this never splits one.
    if (isQuiet && !response.writableNeedDrain) response.write(streamed ? ': ballast is waiting\n\n' : '\n')
    this.#timer = setTimeout(this.#keepAlive, keepAliveMs)
  }

  #end(end: DeliveryEnd, mayRepeat = false): void {
    if (this.#ended) return
    this.#ended = true
    clearTimeout(this.#timer)
    const timedOut =
      end === 'left' && performance.now() - this.#lastContentAt >= NEARLY * this.#params.current.clientIdleLimitMs
    this.#plan.onEnd(end)
    this.#plan.source.detach(this.#pump, end === 'broken' || timedOut || mayRepeat)
  }
}
