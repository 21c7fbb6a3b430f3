import { setMaxListeners } from 'node:events'
import * as Effect from 'effect/Effect'
import * as Schedule from 'effect/Schedule'
import { UserError } from '../../common/errors.ts'
import type { RelayStats } from '../activity/shapes.ts'
import type { Failure } from '../failure.ts'
import type { Generation, Outgoing } from '../flight/outgoing.ts'
import type { LoopContext } from '../flight/retry-loop.ts'
import { basePath, isLoopback, parseBaseUrl } from '../upstream/address.ts'
import type { Network } from '../upstream/network.ts'
import type { Upstream } from '../upstream/upstream.ts'
import { Bases } from './bases.ts'
import { type CallEnd, callRelay, type FeedListener } from './call.ts'
import { FLIGHTS_PATH } from './protocol.ts'
import { Ticket } from './ticket.ts'

const BASES = { count: 16, bytes: 128 * 2 ** 20 }
/** By then a relay with the default expiry has dropped the flight by itself. */
const RELEASE_SCHEDULE = Schedule.spaced('1 second').pipe(Schedule.upTo({ duration: '10 minutes' }))
const RELEASE_AT_CLOSE_MS = 2000

/** Only the relay knows where its upstream points, and a key must not go to DeepSeek on a guess. */
export const NAME_THE_PROVIDER = "Give this server the relay's provider with --upstream."

export interface RelayOptions {
  url: string
  allowPlainHttp: boolean
  /** Go to the provider directly while the relay cannot be reached. */
  allowDirect: boolean
}

export function relayToken(env: NodeJS.ProcessEnv): string {
  const token = env.BALLAST_RELAY_TOKEN?.trim() ?? ''
  if (/^[!-~]+$/.test(token)) return token
  throw new UserError('Set BALLAST_RELAY_TOKEN to the same secret at both ends, in ASCII and without spaces.')
}

export function relayUrl({ url: text, allowPlainHttp }: RelayOptions): URL {
  const url = parseBaseUrl(text, '--relay')
  if (url.protocol === 'https:' || isLoopback(url.hostname) || allowPlainHttp) return url
  throw new UserError(
    '--relay is plain HTTP, which shows keys and prompts to the network. Use https://, or add --allow-plain-http.',
  )
}

interface Parts extends LoopContext {
  network: Network
}

/** The near end: what the flights of a local server share in talking to its relay. */
export class Relay {
  /** Holds the state of the link to the relay. */
  readonly upstream: Upstream
  readonly allowDirect: boolean
  readonly bases = new Bases(BASES)
  readonly #token: string
  readonly #parts: Parts
  readonly #releases = new Set<Promise<unknown>>()
  readonly #closed = new AbortController()

  constructor(upstream: Upstream, token: string, allowDirect: boolean, parts: Parts) {
    this.upstream = upstream
    this.#token = token
    this.allowDirect = allowDirect
    this.#parts = parts
    setMaxListeners(0, this.#closed.signal)
  }

  get stallMs(): number {
    return this.#parts.params.current.relayStallMs
  }

  /** How long a running flight waits for the relay to come back. Less, when there is a working way around it. */
  patienceMs(direct: Upstream): number {
    const { maxWaitMs, fallbackRestMs } = this.#parts.params.current
    return this.allowDirect && !direct.link.cause ? Math.min(maxWaitMs, fallbackRestMs) : maxWaitMs
  }

  ticket(generation: Generation, outgoing: Outgoing): Ticket {
    return new Ticket(this, generation, outgoing)
  }

  get isDraining(): boolean {
    return this.#parts.draining.aborted
  }

  /** Notes a failure that the relay is dealing with. */
  report(failure: Failure): void {
    this.#parts.activity.noteFailure(this.upstream.name, failure)
  }

  count(what: keyof RelayStats, amount: number): void {
    this.#parts.activity.relayStats[what] += amount
  }

  call(
    method: string,
    id: string,
    query: Record<string, number> = {},
    body?: Buffer,
    listener?: FeedListener,
  ): Effect.Effect<CallEnd> {
    const { url } = this.upstream.config
    const search = Object.entries({ ...query, beat: Math.floor(this.stallMs / 3) }).map((pair) => pair.join('='))
    const path = `${basePath(url)}${FLIGHTS_PATH}/${id}?${search.join('&')}`
    const headers = { authorization: `Bearer ${this.#token}`, 'accept-encoding': 'identity' }
    return callRelay(this.#parts.network, { url, method, path, headers, body }, this.stallMs, listener)
  }

  /** Losing the link never cancels a flight, so this is said out loud, and repeated until the relay has heard it. */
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
