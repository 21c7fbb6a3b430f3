import type { Transform } from 'node:stream'
import { createBrotliDecompress, createUnzip, createZstdDecompress } from 'node:zlib'
import type { Dispatcher } from 'undici'
import { type Failure, failureOf } from '../failure.ts'
import type { Head, Headers } from '../reply/log.ts'
import type { Connection } from './connection.ts'
import { headersToReturn } from './headers.ts'
import type { Network } from './network.ts'
import { networkFailure } from './network-failure.ts'

export interface WireRequest {
  /** Only its origin is used. */
  url: URL
  method: string
  path: string
  headers: Headers
  body: Buffer | undefined
  /** Goes on a connection of its own, which is closed afterwards. */
  isFresh?: boolean
}

/** Hears nothing more after `onEnd`, or once the exchange is aborted. */
export interface Receiver {
  onConnected(): void
  onHead(head: Head): void
  onData(chunk: Buffer): void
  /** `cut` is set unless the response ended in good order. */
  onEnd(cut?: Failure): void
}

export interface Exchange {
  readonly connection: Connection
  abort(): void
  pause(): void
  resume(): void
}

const DECODERS = new Map<string, () => Transform>([
  ['gzip', createUnzip],
  ['x-gzip', createUnzip],
  ['deflate', createUnzip],
  ['br', createBrotliDecompress],
  ['zstd', createZstdDecompress],
])

const NO_RETRY_OR_TIMEOUT = {
  // Or undici might send it again by itself.
  idempotent: false,
  // The watchdog keeps these times: undici's clock is coarse, and its limits cannot change live.
  // They go with each request, as undici does not hand an agent's own on to its SOCKS connections.
  headersTimeout: 0,
  bodyTimeout: 0,
}

export function decoderFor(headers: Headers): Transform | undefined {
  return DECODERS.get(String(headers['content-encoding']).toLowerCase())?.()
}

class DirectExchange implements Exchange, Dispatcher.DispatchHandler {
  readonly connection: Connection
  readonly #network: Network
  readonly #request: WireRequest
  #receiver: Receiver | undefined
  #controller: Dispatcher.DispatchController | undefined
  #decoder: Transform | undefined
  #received = false
  /** Events that came in one read of the socket. Handled together, they cost far less. */
  readonly #batch: Buffer[] = []

  constructor(network: Network, request: WireRequest, receiver: Receiver) {
    this.connection = network.connectionTo(request.url, request.isFresh ?? false)
    this.#network = network
    this.#request = request
    this.#receiver = receiver
  }

  abort(): void {
    this.#receiver = undefined
    this.#decoder?.destroy()
    if (this.#received) return
    this.#received = true
    this.#controller?.abort(new Error('aborted'))
    this.#network.discard(this.connection)
  }

  pause(): void {
    ;(this.#decoder ?? this.#controller)?.pause()
  }

  resume(): void {
    ;(this.#decoder ?? this.#controller)?.resume()
  }

  onRequestStart(controller: Dispatcher.DispatchController): void {
    this.#controller = controller
    // An abort that came while connecting can take effect only now, still before anything is sent.
    if (this.#receiver) this.#receiver.onConnected()
    else controller.abort(new Error('aborted'))
  }

  onResponseStart(controller: Dispatcher.DispatchController, status: number, received: Headers): void {
    if (status < 200) return
    const headers = headersToReturn(received)
    // Middleboxes compress whether or not they were asked to.
    const hasBody =
      this.#request.method !== 'HEAD' && status !== 204 && status !== 304 && headers['content-length'] !== '0'
    this.#decoder = hasBody ? decoderFor(headers) : undefined
    if (this.#decoder) {
      delete headers['content-encoding']
      delete headers['content-length']
      this.#decoder
        .on('data', (chunk: Buffer) => this.#receiver?.onData(chunk))
        .on('drain', () => controller.resume())
        .on('end', () => this.#end())
        .on('error', () => this.#end(failureOf('bad_compression')))
    }
    this.#receiver?.onHead({ status, headers })
  }

  onResponseData(controller: Dispatcher.DispatchController, chunk: Buffer): void {
    if (!this.#decoder) {
      if (this.#batch.push(chunk) === 1) queueMicrotask(() => this.#flush())
    } else if (!this.#decoder.write(chunk)) controller.pause()
  }

  onResponseEnd(): void {
    if (this.#received || this.#request.isFresh) this.#network.discard(this.connection)
    else this.#network.keep(this.connection)
    this.#received = true
    if (this.#decoder) this.#decoder.end()
    else this.#end()
  }

  onResponseError(_controller: unknown, error: Error): void {
    this.#received = true
    this.#network.discard(this.connection)
    this.#end(networkFailure(error, this.#request.url, this.#controller !== undefined))
  }

  #flush(): void {
    const batch = this.#batch.splice(0)
    if (batch[0]) this.#receiver?.onData(batch.length === 1 ? batch[0] : Buffer.concat(batch))
  }

  #end(cut?: Failure): void {
    this.#flush()
    const receiver = this.#receiver
    this.abort()
    receiver?.onEnd(cut)
  }
}

/** Sends one request, once, and reports its decoded response piece by piece. */
export function exchange(network: Network, request: WireRequest, receiver: Receiver): Exchange {
  const handler = new DirectExchange(network, request, receiver)
  const { url, method, path, headers, body = null } = request
  handler.connection.dispatcher.dispatch(
    { origin: url.origin, method, path, headers, body, ...NO_RETRY_OR_TIMEOUT },
    handler,
  )
  return handler
}
