import { type ClientRequest, request } from 'node:http'
import type { Duplex } from 'node:stream'
import { type Failure, failureOf } from '../../failure.ts'
import type { JobServices } from '../../flight/job.ts'
import { Channels } from '../wire/channels.ts'
import { HEALTH_PATH, PULSE_PATH } from '../wire/private-protocol.ts'
import { beatMs } from '../wire/protocol.ts'
import { ownAddresses, SilenceWatch, type Watched } from './silence-watch.ts'
import type { Answer, RelayRequest } from './way.ts'

export interface ConnectionOwner extends Pick<JobServices, 'params' | 'warn'> {
  /** Keeps the pulse going between requests, so that a dead connection is found before the next one needs it. */
  expectsMore: () => boolean
  onEnd: () => void
}

/**
 * All requests to the relay, over one SSH session. The relay's pulse shows that the connection is alive.
 * A single request's silence would not show the opposite, since it may be queued behind another's upload.
 */
export class SshConnection {
  /** Why it has ended. */
  failure: Failure | undefined
  readonly #pipe: Duplex
  readonly #channels: Channels
  readonly #owner: ConnectionOwner
  readonly #requests = new Set<(cut?: Failure) => void>()
  readonly #watched: Watched = {
    addresses: ownAddresses(),
    ask: () => this.#request('GET', HEALTH_PATH).end(),
    onDead: (silentMs) => this.end(failureOf('relay_silent', { seconds: Math.round(silentMs / 100) / 10 })),
  }
  #watch: SilenceWatch | undefined
  #pulse: ClientRequest | undefined

  constructor(pipe: Duplex, owner: ConnectionOwner) {
    this.#pipe = pipe
    this.#owner = owner
    this.#channels = new Channels(pipe)
    pipe.on('data', () => this.#heard()).on('close', () => this.end())
  }

  send({ method, path, body }: RelayRequest, answer: Answer): () => void {
    const finish = (cut?: Failure): void => {
      if (this.#requests.delete(finish)) answer.onEnd(cut)
    }
    this.#requests.add(finish)
    if (this.failure) {
      queueMicrotask(() => finish(this.failure))
      return () => this.#requests.delete(finish)
    }
    this.#startWatching()
    const call = this.#request(method, path)
      .on('error', () => finish(failureOf('relay_cut')))
      .on('response', (response) => {
        response
          .on('data', (chunk: Buffer) => this.#requests.has(finish) && answer.onData(chunk))
          .on('end', () => finish())
          .on('error', () => finish(failureOf('relay_cut')))
        answer.onHead({ status: response.statusCode ?? 0, headers: response.headers })
      })
      .end(body)
    return () => {
      this.#requests.delete(finish)
      call.destroy()
    }
  }

  end(failure = failureOf('relay_cut')): void {
    if (this.failure) return
    this.failure = failure
    this.#stopWatching()
    this.#pipe.destroy()
    this.#owner.onEnd()
    for (const finish of this.#requests) finish(failure)
  }

  #request(method: string, path: string): ClientRequest {
    return request({ method, path, createConnection: () => this.#channels.open() }).on('error', () => {})
  }

  #startWatching(): void {
    const { params, warn } = this.#owner
    const stallMs = params.current.relayStallMs
    if (this.#watch?.stallMs === stallMs) return
    this.#stopWatching()
    this.#watch = new SilenceWatch(stallMs, this.#watched)
    this.#pulse = this.#request('GET', `${PULSE_PATH}?beat=${beatMs(stallMs)}`).end()
    this.#pulse.on('response', (response) =>
      response.setEncoding('utf8').on('data', (text: string) => text.trim() && warn(`At the relay: ${text.trim()}`)),
    )
  }

  #heard(): void {
    this.#watch?.heard()
    if (this.#requests.size === 0 && !this.#owner.expectsMore()) this.#stopWatching()
  }

  #stopWatching(): void {
    this.#watch?.stop()
    this.#pulse?.destroy()
    this.#watch = undefined
  }
}
