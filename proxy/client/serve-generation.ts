import type { IncomingHttpHeaders, ServerResponse } from 'node:http'
import type { RequestRecord } from '../activity/request-record.ts'
import type { CacheResult } from '../activity/shapes.ts'
import type { CachedReply, ReplyCache } from '../cache/reply-cache.ts'
import type { Flight } from '../flight/flight.ts'
import type { Flights } from '../flight/flights.ts'
import { type Itinerary, itineraryFor } from '../flight/itinerary.ts'
import { type Generation, outgoing } from '../flight/outgoing.ts'
import type { Params } from '../params/definitions.ts'
import type { Services } from '../services.ts'
import { Delivery, type ReplySource } from './delivery.ts'
import { Refusal } from './refusal.ts'
import { statusSent } from './respond.ts'

export interface Client {
  headers: IncomingHttpHeaders
  response: ServerResponse
  record: RequestRecord
}

function requestedMode({ 'x-ballast-delivery': header }: IncomingHttpHeaders): Params['delivery'] | undefined {
  const mode = header === undefined ? undefined : String(header).toLowerCase()
  if (mode === undefined || mode === 'auto' || mode === 'live' || mode === 'buffered') return mode
  throw new Refusal(400, 'invalid_header', 'x-ballast-delivery must be auto, live or buffered.')
}

/** What a local server has beyond the services that it shares with a relay. */
export interface LocalServices extends Services {
  cache: ReplyCache
  flights: Flights
}

/** Asks for the client's own bytes first, and then for the request as it would be sent now. */
async function lookUp(
  generation: Generation,
  itinerary: Itinerary,
  { cache, params }: LocalServices,
): Promise<CachedReply | undefined> {
  const asAsked = await cache.find(generation.key, generation.upstream.name)
  if (asAsked) return asAsked
  const { key, upstream } = outgoing(generation, itinerary.next().upstream, params.current)
  return key === generation.key ? undefined : cache.find(key, upstream)
}

/** Answers from a flight under way, from the cache, or from a new flight, in that order. */
export async function serveGeneration(generation: Generation, client: Client, services: LocalServices): Promise<void> {
  const { headers, response, record } = client
  const { params, activity, flights } = services
  const mode = requestedMode(headers)
  const session = headers['x-deepseek-harness-session-id']?.toString()
  const cacheControl = `${headers['cache-control']} ${headers.pragma}`
  const wantsFresh = /no-cache|no-store/i.test(cacheControl)
  const isCacheable = params.current.cacheEnabled && !generation.usesStoredState
  const usesCache = isCacheable && !wantsFresh
  const mayStore = isCacheable && !/no-store/i.test(cacheControl)
  const itinerary = itineraryFor(generation, services)

  const deliver = (source: ReplySource, cache: CacheResult, flight?: Flight): void => {
    activity.cacheDecided(record, cache)
    const plan = {
      response,
      source,
      streamed: generation.streamed,
      // DSH allows few repeats, so a repeat is never broken twice.
      mode: cache === 'joined' ? ('buffered' as const) : mode,
      headers: { 'x-ballast-cache': cache },
      onlyUpstream: itinerary.upstreams.length === 1 && !services.relay ? generation.upstream.name : undefined,
      onFirstContent: () => activity.contentBegan(record),
    }
    new Delivery({ ...plan, onEnd: (end) => activity.end(record, end, statusSent(response), flight?.ending) }, params)
  }

  const joinable = (): Flight | undefined => flights.joinable(generation.key, session, wantsFresh)
  const cached = usesCache && !joinable() ? await lookUp(generation, itinerary, services) : undefined
  if (response.destroyed) return activity.end(record, 'left', statusSent(response))
  if (cached) {
    record.progress.cacheKey = cached.key
    activity.countTokens('saved', cached.tokens)
    return deliver({ log: cached.log, isSteady: true, attach: () => {}, detach: () => {} }, 'hit')
  }

  // Asked again, since a twin may have started one while the cache was being read.
  const joined = joinable()
  const flight =
    joined ?? flights.create({ generation, itinerary, session, cache: mayStore ? services.cache : undefined })
  record.progress = flight.progress
  deliver(flight, joined ? 'joined' : usesCache ? 'miss' : 'bypass', flight)
  if (!joined) flight.start()
}
