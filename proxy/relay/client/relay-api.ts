import { setMaxListeners } from 'node:events'
import * as Effect from 'effect/Effect'
import * as Schedule from 'effect/Schedule'
import type { JobServices } from '../../flight/job.ts'
import { basePath } from '../../upstream/address.ts'
import { FLIGHTS_PATH } from '../wire/protocol.ts'
import { type CallEnd, callRelay, type FeedListener } from './call.ts'

/** By then a relay with the default expiry has dropped the flight by itself. */
const RELEASE_SCHEDULE = Schedule.spaced('1 second').pipe(Schedule.upTo({ duration: '10 minutes' }))
const RELEASE_AT_CLOSE_MS = 2000

/** The requests of the relay's protocol. */
export class RelayApi {
  readonly #url: URL
  readonly #token: string
  readonly #services: JobServices
  readonly #releases = new Set<Promise<unknown>>()
  readonly #closed = new AbortController()

  constructor(url: URL, token: string, services: JobServices) {
    this.#url = url
    this.#token = token
    this.#services = services
    setMaxListeners(0, this.#closed.signal)
  }

  call(
    method: string,
    id: string,
    query: Record<string, number> = {},
    body?: Buffer,
    listener?: FeedListener,
  ): Effect.Effect<CallEnd> {
    const { relayStallMs } = this.#services.params.current
    const search = Object.entries({ ...query, beat: Math.floor(relayStallMs / 3) }).map((pair) => pair.join('='))
    const path = `${basePath(this.#url)}${FLIGHTS_PATH}/${id}?${search.join('&')}`
    const headers = { authorization: `Bearer ${this.#token}`, 'accept-encoding': 'identity' }
    return callRelay(this.#services.network, { url: this.#url, method, path, headers, body }, relayStallMs, listener)
  }

  /** Losing the link never cancels a flight, so a DELETE does, repeated until the relay answers. */
  release(id: string): void {
    const heard = Effect.repeat(this.call('DELETE', id), {
      schedule: RELEASE_SCHEDULE,
      until: (end) => end.type === 'notice',
    })
    const done: Promise<unknown> = Effect.runPromiseExit(heard, { signal: this.#closed.signal }).then(() =>
      this.#releases.delete(done),
    )
    this.#releases.add(done)
  }

  async close(): Promise<void> {
    const deadline = setTimeout(() => this.#closed.abort(), RELEASE_AT_CLOSE_MS)
    await Promise.all(this.#releases)
    clearTimeout(deadline)
  }
}
