import type { ServerResponse } from 'node:http'
import type { Head, Headers, ReplyLog } from '../reply/log.ts'
import { isFromDsh } from './client-traits.ts'
import { finalForDsh } from './final-for-dsh.ts'

/** A provider's page, opened through Ballast, must not run as Ballast's own. */
const INERT: Headers = { 'content-security-policy': 'sandbox', 'x-content-type-options': 'nosniff' }

export function writeHead(response: ServerResponse, { status, headers }: Head, own: Headers): void {
  const all = { ...headers, ...INERT, ...own }
  for (const name in all) if (all[name] === undefined) delete all[name]
  response.writeHead(status, all)
}

export function sendComplete(response: ServerResponse, reply: ReplyLog, own: Headers = {}): void {
  const log = isFromDsh(response.req.headers) ? finalForDsh(reply) : reply
  writeHead(response, log.head, { 'content-length': String(log.length), 'x-ballast-upstream': log.upstream, ...own })
  response.end(log.read(0, log.length))
}

export function statusSent(response: ServerResponse): number | null {
  return response.headersSent ? response.statusCode : null
}

/** The only failure that every client notices once a 200 has gone. A polite end or an error event can pass as success. */
export function breakSocket(response: ServerResponse): void {
  const { socket } = response
  // Without chunked framing (HTTP/1.0), closing is the normal end of a body, and only a reset is not.
  if (!response.chunkedEncoding) socket?.resetAndDestroy()
  else socket?.destroy()
}
