import type { IncomingMessage, ServerResponse } from 'node:http'
import { refusal, UserError } from '../../common/errors.ts'
import { dialectAt } from '../dialects/by-path.ts'
import { chat } from '../dialects/chat.ts'
import { ended } from '../ending-messages.ts'
import { errorReply } from '../reply/outcome.ts'
import { headersToSend } from '../upstream/headers.ts'
import { byteBudget } from './byte-budget.ts'
import { passThrough } from './pass-through.ts'
import { readBody } from './read-body.ts'
import { readGeneration } from './read-generation.ts'
import { refused } from './refusal-messages.ts'
import { breakSocket, sendComplete, statusSent } from './respond.ts'
import { type ClientServices, serveGeneration } from './serve-generation.ts'

/** Where a request is going. */
export interface Destination {
  upstream: string
  /** Below the upstream's base URL, starting with a slash. */
  path: string
  /** Empty, or the query with its question mark. */
  search: string
}

export type Handler = (incoming: IncomingMessage, response: ServerResponse, destination: Destination) => Promise<void>

export function createHandler(services: ClientServices): Handler {
  const { activity, params, upstreams, transport, via } = services
  const openAccount = byteBudget(params)
  return async (incoming, response, { upstream: name, path, search }) => {
    const { method = 'GET', headers } = incoming
    const dialect = method === 'POST' ? dialectAt(path) : undefined
    const record = activity.begin(method, path, name)
    const account = openAccount()
    const client = { headers, response, record, account }
    response.once('close', () => account.close())
    // A client that has stopped reading would hold its reply in memory for ever.
    response.setTimeout(params.current.clientIdleLimitMs, () => response.writableLength > 0 && breakSocket(response))
    try {
      const upstream = upstreams.get(name)
      if (!upstream) throw refusal(404, 'unknown_upstream', refused.unknownUpstream({ names: [...upstreams.keys()] }))
      if (headers.via?.includes(via)) throw refusal(400, 'loop', refused.loop())
      // 426 is the status on which Codex turns to HTTP at once.
      if (/\bwebsocket\b/i.test(headers.upgrade ?? ''))
        throw refusal(426, 'websocket_unsupported', 'Ballast does not carry WebSockets. Send the request over HTTP.')
      const { maxActiveRequests } = params.current
      if (activity.activeCount > maxActiveRequests)
        throw refusal(503, 'too_many_requests', refused.tooManyRequests({ count: maxActiveRequests }))

      const call = {
        upstream,
        method,
        path,
        search,
        headers: headersToSend(headers, via),
        body: await readBody(incoming, account),
      }
      const generation =
        dialect && params.current.enabled ? await readGeneration(call, dialect, transport.scope, account) : undefined
      if (typeof generation?.options.model === 'string') record.model = generation.options.model
      // Unless it is streamed, a background response is a job to poll, and its first answer is not a reply.
      const isJob = generation?.options.background === true && !generation.streamed
      if (generation && !isJob) await serveGeneration(generation, client, services)
      else {
        transport.checkPassThrough(call)
        passThrough(call, dialect ?? chat, client, services)
      }
    } catch (error) {
      if (!(error instanceof UserError)) services.warn(`A request failed inside Ballast: ${(error as Error).stack}`)
      const report = error instanceof UserError ? error : refusal(500, 'internal', ended.crashed())
      sendComplete(response, errorReply(dialect ?? chat, report))
      activity.refused(record, report, statusSent(response))
    }
  }
}
