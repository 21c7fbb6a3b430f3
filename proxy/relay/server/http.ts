import type { ServerResponse } from 'node:http'
import { refusal } from '../../../common/errors.ts'
import { type Notice, RELAY_HEADERS } from '../wire/protocol.ts'

export function sendNotice(response: ServerResponse, status: number, notice: Notice): void {
  if (response.headersSent) return void response.destroy()
  response.writeHead(status, { 'content-type': 'application/json', 'cache-control': 'no-store', ...RELAY_HEADERS })
  response.end(JSON.stringify(notice))
}

export function count(query: URLSearchParams, name: string, fallback?: number): number {
  const text = query.get(name) ?? String(fallback)
  if (/^\d{1,15}$/.test(text)) return Number(text)
  throw refusal(400, 'bad_request', `${name} must be a whole number.`)
}

/** The pause between keep-alives that the caller asks for. */
export function beatIn(query: URLSearchParams): number {
  return Math.min(60_000, Math.max(20, count(query, 'beat', 2000)))
}
