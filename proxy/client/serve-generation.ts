import type { IncomingHttpHeaders, ServerResponse } from 'node:http'
import { refusal } from '../../common/errors.ts'
import type { RequestRecord } from '../activity/request-record.ts'
import { type CacheResult, failureView } from '../activity/shapes.ts'
import type { CachedReply, ReplyCache } from '../cache/reply-cache.ts'
import type { Flight } from '../flight/flight.ts'
import type { Flights } from '../flight/flights.ts'
import type { JobServices } from '../flight/job.ts'
import type { Generation } from '../flight/outgoing.ts'
import { requestKey } from '../flight/request-key.ts'
import type { Route, Transport } from '../flight/transport.ts'
import type { Params } from '../params/definitions.ts'
import type { ReplyLog } from '../reply/log.ts'
import type { Upstream } from '../upstream/upstream.ts'
import type { ByteAccount } from './byte-budget.ts'
import { clientTraits } from './client-traits.ts'
import { Delivery, type DeliveryEnd, type DeliveryPlan, type ReplySource } from './delivery.ts'
import { lateErrorEvents } from './late-error.ts'
import { refused } from './refusal-messages.ts'
import { statusSent } from './respond.ts'

export interface Client {
  headers: IncomingHttpHeaders
  response: ServerResponse
  record: RequestRecord
  account: ByteAccount
}

function requestedMode({ 'x-ballast-delivery': header }: IncomingHttpHeaders): Params['delivery'] | undefined {
  const mode = header === undefined ? undefined : String(header).toLowerCase()
  if (mode === undefined || mode === 'auto' || mode === 'live' || mode === 'buffered') return mode
  throw refusal(400, 'invalid_header', refused.deliveryHeader())
}

/** What any server needs to run a flight. */
export interface GenerationServices extends JobServices {
  upstreams: ReadonlyMap<string, Upstream>
  transport: Transport
  /** Names this server in the Via header, by which it knows its own requests when they come back. */
  via: string
}

export interface ClientServices extends GenerationServices {
  cache: ReplyCache
  flights: Flights
  /** Answers every generation, in place of the cache and the providers. */
  source?: { answer(generation: Generation): Promise<ReplyLog> } | undefined
  /** Rejects with a `UserError` if no new flight may begin. */
  admit(generation: Generation, session: string | undefined): Promise<void>
}

/** Asks for the client's own bytes first, and then for the request as it would be sent now. */
async function lookUp(generation: Generation, route: Route, cache: ReplyCache): Promise<CachedReply | undefined> {
  const { upstream, body, scope, hasBookkeeping } = generation
  let asAsked = await cache.find(generation.key, upstream.name)
  // Version 0.1.0 stored a reply under all of its request's bytes.
  if (hasBookkeeping)
    asAsked ??= await cache.find(requestKey(upstream.config.url, generation, body, scope), upstream.name)
  if (asAsked) return asAsked
  const { key, call } = route.outgoing(route.picker.next().upstream)
  return key === generation.key ? undefined : cache.find(key, call.upstream.name)
}

/** Answers from a flight under way, from the cache, or from a new flight, in that order. */
export async function serveGeneration(generation: Generation, client: Client, services: ClientServices): Promise<void> {
  const { headers, response, record } = client
  const { params, activity, flights } = services
  const { key, streamed } = generation
  const requested = requestedMode(headers)
  const traits = clientTraits(headers, params)
  const cacheControl = `${headers['cache-control']} ${headers.pragma}`
  const wantsFresh = /no-cache|no-store/i.test(cacheControl)
  const isCacheable = params.current.cacheEnabled && !generation.usesStoredState
  const usesCache = isCacheable && !wantsFresh
  const mayStore = isCacheable && !/no-store/i.test(cacheControl)
  const route = services.transport.route(generation, traits)

  const isLive = (flight: Flight | undefined, isJoined: boolean): boolean => {
    const mode = requested ?? params.current.delivery
    if (mode === 'buffered' || !flight) return false
    if (traits.liveRequests !== undefined) return flight.rejoins < traits.liveRequests
    // How often another client repeats is unknown, so its repeat is never broken again.
    return !isJoined && (mode === 'live' || flight.isSteady)
  }
  const deliver = (source: ReplySource, cache: CacheResult, flight?: Flight): void => {
    activity.cacheDecided(record, cache)
    const { holdHeadersMs, holdPlainHeadersMs } = params.current
    const streamHoldMs = flights.wasImpatient(key) ? holdHeadersMs : traits.holdHeadersMs
    const onEnd = (end: DeliveryEnd): void => {
      const leftWhileHeld = end === 'left' && !response.headersSent && Date.now() - record.startedAt > holdHeadersMs
      if (leftWhileHeld) flights.noteImpatient(key)
      if (end === 'whole' && flight?.flaw) record.flaw = failureView(flight.flaw)
      record.cacheKey ??= flight?.cacheKey
      if (end === 'whole') activity.emit('delivered', { ...generation, log: source.log })
      activity.end(record, end, statusSent(response), flight?.ending)
    }
    const plan: DeliveryPlan = {
      response,
      source,
      streamed,
      isLive: () => isLive(flight, cache === 'joined'),
      holdHeadersMs: streamed ? streamHoldMs : holdPlainHeadersMs,
      lateError: (reply, hasSentText) =>
        streamed && traits.errorReader
          ? lateErrorEvents(traits.errorReader, generation.dialect, reply, hasSentText)
          : undefined,
      comesBack: traits.comesBack,
      headers: { 'x-ballast-cache': cache },
      onlyUpstream: route.onlyUpstream,
      onGrowth: (bytes) => client.account.setReplySize(bytes),
      onFirstContent: () => activity.contentBegan(record),
      onEnd,
    }
    new Delivery(plan, params)
  }

  if (services.source) {
    const log = await services.source.answer(generation)
    if (response.destroyed) return activity.end(record, 'left', statusSent(response))
    return deliver({ log, attach: () => {}, detach: () => {} }, 'bypass')
  }

  const joinable = (): Flight | undefined => flights.joinable(key, traits, wantsFresh)
  const cached = usesCache && !joinable() ? await lookUp(generation, route, services.cache) : undefined
  if (!cached && !joinable()) await services.admit(generation, traits.session)
  if (response.destroyed) return activity.end(record, 'left', statusSent(response))
  if (cached) {
    record.cacheKey = cached.key
    activity.countTokens('saved', cached.tokens)
    activity.emit('replayed', {
      dialect: generation.dialect,
      session: traits.session,
      model: record.model ?? undefined,
      body: generation.body,
      log: cached.log,
    })
    return deliver({ log: cached.log, attach: () => {}, detach: () => {} }, 'hit')
  }

  // Asked again, since a twin may have started one while the cache was being read.
  const joined = joinable()
  const flight =
    joined ?? flights.create({ generation, route, asker: traits, cache: mayStore ? services.cache : undefined })
  record.work = flight.job
  deliver(flight, joined ? 'joined' : usesCache ? 'miss' : 'bypass', flight)
  if (!joined) flight.job.start()
}
