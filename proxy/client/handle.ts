import type { IncomingMessage, ServerResponse } from 'node:http'
import { dialectAt } from '../dialects/by-path.ts'
import { chat } from '../dialects/chat.ts'
import { NAME_THE_PROVIDER } from '../relay/relay.ts'
import { errorReply } from '../reply/outcome.ts'
import { headersToSend } from '../upstream/headers.ts'
import { passThrough } from './pass-through.ts'
import { readBody } from './read-body.ts'
import { readGeneration } from './read-generation.ts'
import { Refusal } from './refusal.ts'
import { sendComplete, statusSent } from './respond.ts'
import { type LocalServices, serveGeneration } from './serve-generation.ts'

/** Where a request is going. */
export interface Destination {
  upstream: string
  /** Below the upstream's base URL, starting with a slash. */
  path: string
  /** Empty, or the query with its question mark. */
  search: string
}

export type Handler = (incoming: IncomingMessage, response: ServerResponse, destination: Destination) => Promise<void>

export function createHandler(services: LocalServices): Handler {
  const { activity, params, upstreams, relay, via } = services
  return async (incoming, response, { upstream: name, path, search }) => {
    const { method = 'GET', headers } = incoming
    const dialect = method === 'POST' ? dialectAt(path) : undefined
    const record = activity.begin(method, path, name)
    const client = { headers, response, record }
    try {
      const upstream = upstreams.get(name)
      if (!upstream)
        throw new Refusal(404, 'unknown_upstream', `No such upstream. Configured: ${[...upstreams.keys()].join(', ')}.`)
      if (headers.via?.includes(via))
        throw new Refusal(400, 'loop', "The upstream leads back to Ballast itself. Give the provider's address.")
      const { maxActiveRequests } = params.current
      if (activity.activeCount > maxActiveRequests) {
        const message = `Ballast already has ${maxActiveRequests} requests under way (maxActiveRequests).`
        throw new Refusal(503, 'too_many_requests', message)
      }

      const call = {
        upstream,
        method,
        path,
        search,
        headers: headersToSend(headers, via),
        body: await readBody(incoming),
      }
      const generation =
        dialect && params.current.enabled ? await readGeneration(call, dialect, relay?.upstream) : undefined
      if (typeof generation?.options.model === 'string') record.model = generation.options.model
      // A background response is a job to poll, and its first answer is not a reply.
      if (generation && generation.options.background !== true) await serveGeneration(generation, client, services)
      else if (relay && upstream.config.isAssumed) {
        throw new Refusal(424, 'no_direct_upstream', `Only generations go through the relay. ${NAME_THE_PROVIDER}`)
      } else passThrough(call, dialect ?? chat, client, services)
    } catch (error) {
      if (!(error instanceof Refusal)) services.warn(`A request failed inside Ballast: ${(error as Error).stack}`)
      const refusal =
        error instanceof Refusal ? error : new Refusal(500, 'internal', 'Ballast failed; its terminal has the details.')
      sendComplete(response, errorReply(dialect ?? chat, refusal))
      activity.end(record, 'refused', statusSent(response))
    }
  }
}
