import { setMaxListeners } from 'node:events'
import * as Effect from 'effect/Effect'
import * as Schedule from 'effect/Schedule'
import type { LiveParams } from '../../params/store.ts'
import { beatMs, FLIGHTS_PATH } from '../wire/protocol.ts'
import { type CallEnd, callRelay, type FeedListener } from './call.ts'
import type { Way } from './way.ts'

/** By then a relay with the default expiry has dropped the flight by itself. */
const RELEASE_SCHEDULE = Schedule.spaced('1 second').pipe(Schedule.upTo({ duration: '10 minutes' }))
const RELEASE_AT_CLOSE_MS = 2000

/** The requests of the relay's protocol. */
export class RelayApi {
  readonly #way: Way
  readonly #params: LiveParams
  readonly #releases = new Set<Promise<unknown>>()
  readonly #closed = new AbortController()

  constructor(way: Way, params: LiveParams) {
    this.#way = way
    this.#params = params
    setMaxListeners(0, this.#closed.signal)
  }

  call(
    method: string,
    id: string,
    query: Record<string, number> = {},
    body?: Buffer,
    listener?: FeedListener,
  ): Effect.Effect<CallEnd> {
    const beat = beatMs(this.#params.current.relayStallMs)
    const search = Object.entries({ ...query, beat }).map((pair) => pair.join('='))
    return callRelay(this.#way, { method, path: `${FLIGHTS_PATH}/${id}?${search.join('&')}`, body }, listener)
  }

  /** Losing the link never cancels a flight, so a DELETE does, repeated until the relay answers. */
  release(id: string): void {
    const heard = Effect.repeat(this.call('DELETE', id), {
      schedule: RELEASE_SCHEDULE,
      until: (end) => end.type === 'notice' || end.failure.reason === 'ssh_refused',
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
    await this.#way.close()
  }
}
