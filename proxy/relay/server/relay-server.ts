import type { IncomingMessage, ServerResponse } from 'node:http'
import { refusal, UserError } from '../../../common/errors.ts'
import { readGeneration } from '../../client/read-generation.ts'
import type { GenerationServices } from '../../client/serve-generation.ts'
import { dialectAt } from '../../dialects/by-path.ts'
import { Flight } from '../../flight/flight.ts'
import { headersToSend } from '../../upstream/headers.ts'
import { MAX_DELTA_BYTES, readHeader, unpack } from '../wire/delta.ts'
import { FLIGHTS_PATH, VERSION } from '../wire/protocol.ts'
import { feed } from './feed.ts'
import type { HostedFlight } from './hosted-flight.ts'
import { HostedFlights, type RelayLimits } from './hosted-flights.ts'
import { beatIn, count, sendNotice } from './http.ts'
import { metered } from './metered.ts'

const FLIGHT_PATH = new RegExp(`^${FLIGHTS_PATH}/([\\w-]{16,64})$`)
const RELEASED = refusal(410, 'gone', 'The flight was cancelled.')

/** Runs flights for local servers, and keeps their logs for them to read on. Callers check the token. */
export class RelayServer {
  readonly #services: GenerationServices
  readonly #flights: HostedFlights

  constructor(services: GenerationServices, limits: RelayLimits) {
    this.#services = services
    this.#flights = new HostedFlights(limits)
  }

  get flightCount(): number {
    return this.#flights.count
  }

  async handle(incoming: IncomingMessage, response: ServerResponse, { pathname, searchParams }: URL): Promise<void> {
    try {
      const id = FLIGHT_PATH.exec(pathname)?.[1]
      if (id && incoming.method === 'PUT') await this.#upload(id, incoming, response, searchParams)
      else if (id && incoming.method === 'GET') await this.#read(id, response, searchParams)
      else if (id && incoming.method === 'DELETE') {
        this.#flights.close(id, RELEASED)
        sendNotice(response, 200, {})
      } else
        throw refusal(
          404,
          'unknown_route',
          `This is a Ballast relay, and it serves only version ${VERSION} of its protocol.`,
        )
    } catch (error) {
      if (response.destroyed) return
      if (!(error instanceof UserError))
        this.#services.warn(`A request failed inside the relay: ${(error as Error).stack}`)
      const { status, code, message } =
        error instanceof UserError ? error : refusal(500, 'internal', 'The relay failed.')
      sendNotice(response, status, { error: { code, message } })
    }
  }

  close(): void {
    this.#flights.closeAll(RELEASED)
  }

  async #upload(
    id: string,
    incoming: IncomingMessage,
    response: ServerResponse,
    query: URLSearchParams,
  ): Promise<void> {
    const length = count(query, 'length')
    let offset = count(query, 'offset', 0)
    if (length > MAX_DELTA_BYTES) throw refusal(413, 'request_too_large', 'The request is too large for the relay.')
    const hosted = this.#flights.find(id) ?? this.#flights.open(id, length, count(query, 'size', 0))
    if (hosted.length !== length) throw refusal(400, 'bad_request', 'length differs from that of the earlier pieces.')
    hosted.admit(response)
    await new Promise((resolve) => {
      incoming
        .on('error', resolve)
        .on('end', resolve)
        .on('data', (piece: Buffer) => {
          hosted.take(piece, offset)
          offset += piece.length
        })
    })
    await this.#read(id, response, query, hosted)
  }

  async #read(id: string, response: ServerResponse, query: URLSearchParams, admitted?: HostedFlight): Promise<void> {
    const position = { attempt: count(query, 'attempt', 0), from: count(query, 'from', 0), beatMs: beatIn(query) }
    const hosted = this.#flights.find(id)
    if (!hosted)
      throw refusal(404, 'unknown_flight', 'The relay does not know this flight. It may have been restarted.')
    if (!admitted) hosted.admit(response)
    if (hosted.received < hosted.length) return sendNotice(response, 202, { received: hosted.received })

    hosted.launch ??= this.#launch(id, hosted).catch((error: unknown) => {
      this.#flights.close(id, error instanceof UserError ? error : RELEASED)
      throw error
    })
    const flight = await hosted.launch
    if (!response.destroyed) feed(flight, response, position)
  }

  async #launch(id: string, hosted: HostedFlight): Promise<Flight> {
    const { bases } = this.#flights
    const { upstreams, activity, transport, via } = this.#services
    const delta = hosted.takeDelta()
    const header = readHeader(delta)
    const base = header.base === null ? undefined : bases.get(header.base)
    if (header.base !== null && !base)
      throw refusal(409, 'unknown_base', 'The relay does not hold the base. Send the whole body.')
    this.#flights.charge(id, header.size)

    const { envelope, body } = unpack(delta, base?.bytes)
    const { path, search } = envelope
    const upstream = upstreams.get(envelope.upstream)
    const dialect = dialectAt(path)
    if (!upstream)
      throw refusal(400, 'unknown_upstream', `The relay has no upstream named ${JSON.stringify(envelope.upstream)}.`)
    if (!dialect) throw refusal(400, 'bad_request', 'The relay runs only generations.')
    const headers = headersToSend(envelope.headers, via)
    const generation = await readGeneration(
      { upstream, method: 'POST', path, search, headers, body: body.bytes },
      dialect,
      transport.scope,
    )
    bases.add(body, base)
    // Throws if a cancellation came meanwhile.
    this.#flights.charge(id, header.size)

    const route = metered(transport.route(generation), (bytes) => this.#flights.grow(id, header.size + bytes))
    const asker = { session: undefined, comesBack: true }
    const flight = new Flight(
      { generation, route: { ...route, passesFlaws: true }, asker, cache: undefined },
      this.#services,
      () => {},
    )
    const record = Object.assign(activity.begin('POST', path, upstream.name), { work: flight.job })
    // This reader never leaves, so losing the link does not end the flight.
    flight.attach(() => {
      const { log, ending } = flight
      if (ending && !record.outcome)
        activity.end(record, ending.type === 'whole' ? 'whole' : 'error', log.head.status, ending)
    })
    hosted.flight = flight
    flight.job.start()
    return flight
  }
}
