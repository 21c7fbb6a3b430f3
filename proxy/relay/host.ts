import type { IncomingMessage, ServerResponse } from 'node:http'
import { readGeneration } from '../client/read-generation.ts'
import { Refusal } from '../client/refusal.ts'
import { dialectAt } from '../dialects/by-path.ts'
import { Flight } from '../flight/flight.ts'
import { itineraryFor } from '../flight/itinerary.ts'
import type { Services } from '../services.ts'
import { headersToSend } from '../upstream/headers.ts'
import type { Berth } from './berth.ts'
import { Berths, type RelayLimits } from './berths.ts'
import { feed } from './feed.ts'
import { MAX_PARCEL_BYTES, readLabel, unpack } from './parcel.ts'
import { FLIGHTS_PATH, type Notice, RELAY_HEADERS, VERSION } from './protocol.ts'

const FLIGHT_PATH = new RegExp(`^${FLIGHTS_PATH}/([\\w-]{16,64})$`)
const RELEASED = new Refusal(410, 'gone', 'The flight was cancelled.')

export function sendNotice(response: ServerResponse, status: number, notice: Notice): void {
  if (response.headersSent) return void response.destroy()
  response.writeHead(status, {
    'content-type': 'application/json',
    'cache-control': 'no-store',
    ...RELAY_HEADERS,
  })
  response.end(JSON.stringify(notice))
}

function count(query: URLSearchParams, name: string, fallback?: number): number {
  const text = query.get(name) ?? String(fallback)
  if (/^\d{1,15}$/.test(text)) return Number(text)
  throw new Refusal(400, 'bad_request', `${name} must be a whole number.`)
}

/** The far end: it runs flights for local servers, and keeps their logs for them to read on. Callers check the token. */
export class RelayHost {
  readonly #services: Services
  readonly #berths: Berths

  constructor(services: Services, limits: RelayLimits) {
    this.#services = services
    this.#berths = new Berths(limits)
  }

  get flightCount(): number {
    return this.#berths.count
  }

  async handle(incoming: IncomingMessage, response: ServerResponse, { pathname, searchParams }: URL): Promise<void> {
    try {
      const id = FLIGHT_PATH.exec(pathname)?.[1]
      if (id && incoming.method === 'PUT') await this.#upload(id, incoming, response, searchParams)
      else if (id && incoming.method === 'GET') await this.#read(id, response, searchParams)
      else if (id && incoming.method === 'DELETE') {
        this.#berths.close(id, RELEASED)
        sendNotice(response, 200, {})
      } else
        throw new Refusal(
          404,
          'unknown_route',
          `This is a Ballast relay, and it serves only version ${VERSION} of its protocol.`,
        )
    } catch (error) {
      if (response.destroyed) return
      if (!(error instanceof Refusal))
        this.#services.warn(`A request failed inside the relay: ${(error as Error).stack}`)
      const { status, code, message } =
        error instanceof Refusal ? error : new Refusal(500, 'internal', 'The relay failed.')
      sendNotice(response, status, { error: { code, message } })
    }
  }

  close(): void {
    this.#berths.closeAll(RELEASED)
  }

  async #upload(
    id: string,
    incoming: IncomingMessage,
    response: ServerResponse,
    query: URLSearchParams,
  ): Promise<void> {
    const length = count(query, 'length')
    let offset = count(query, 'offset', 0)
    if (length > MAX_PARCEL_BYTES)
      throw new Refusal(413, 'request_too_large', 'The request is too large for the relay.')
    const berth = this.#berths.find(id) ?? this.#berths.open(id, length)
    if (berth.length !== length)
      throw new Refusal(400, 'bad_request', 'length differs from that of the earlier pieces.')
    berth.admit(response)
    await new Promise((resolve) => {
      incoming
        .on('error', resolve)
        .on('end', resolve)
        .on('data', (piece: Buffer) => {
          berth.take(piece, offset)
          offset += piece.length
        })
    })
    await this.#read(id, response, query, berth)
  }

  async #read(id: string, response: ServerResponse, query: URLSearchParams, admitted?: Berth): Promise<void> {
    const beatMs = Math.min(60_000, Math.max(20, count(query, 'beat', 2000)))
    const position = { attempt: count(query, 'attempt', 0), from: count(query, 'from', 0), beatMs }
    const berth = this.#berths.find(id)
    if (!berth)
      throw new Refusal(404, 'unknown_flight', 'The relay does not know this flight. It may have been restarted.')
    if (!admitted) berth.admit(response)
    if (berth.received < berth.length) return sendNotice(response, 202, { received: berth.received })

    berth.launch ??= this.#launch(id, berth).catch((error: unknown) => {
      this.#berths.close(id, error instanceof Refusal ? error : RELEASED)
      throw error
    })
    const flight = await berth.launch
    if (!response.destroyed) feed(flight, response, position)
  }

  async #launch(id: string, berth: Berth): Promise<Flight> {
    const { bases } = this.#berths
    const { upstreams, activity, via } = this.#services
    const parcel = berth.takeParcel()
    const label = readLabel(parcel)
    const base = label.base === null ? undefined : bases.get(label.base)
    if (label.base !== null && !base)
      throw new Refusal(409, 'unknown_base', 'The relay does not hold the base. Send the whole body.')
    this.#berths.charge(id, label.size)

    const { envelope, body } = await unpack(parcel, base?.bytes)
    const { path, search } = envelope
    const upstream = upstreams.get(envelope.upstream)
    const dialect = dialectAt(path)
    if (!upstream)
      throw new Refusal(
        400,
        'unknown_upstream',
        `The relay has no upstream named ${JSON.stringify(envelope.upstream)}.`,
      )
    if (!dialect) throw new Refusal(400, 'bad_request', 'The relay runs only generations.')
    const headers = headersToSend(envelope.headers, via)
    const generation = await readGeneration(
      { upstream, method: 'POST', path, search, headers, body: body.bytes },
      dialect,
    )
    bases.add(body, base)
    // Throws if a cancellation came while unpacking.
    this.#berths.charge(id, label.size)

    const itinerary = itineraryFor(generation, this.#services)
    const flight = new Flight({ generation, itinerary, session: undefined, cache: undefined }, this.#services, () => {})
    const record = Object.assign(activity.begin('POST', path, upstream.name), { progress: flight.progress })
    // This reader never leaves, so losing the link does not end the flight.
    flight.attach(() => {
      const { log, ending } = flight
      if (ending && !record.outcome)
        activity.end(record, ending.type === 'whole' ? 'whole' : 'error', log.head.status, ending)
      this.#berths.grow(id, label.size + log.length)
    })
    berth.flight = flight
    flight.start()
    return flight
  }
}
