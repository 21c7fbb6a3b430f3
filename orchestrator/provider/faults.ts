import type { Wire } from './answer.ts'

/** Exactly what to put on the socket. */
export interface RawReply {
  /** Without a status, no headers are sent. */
  status?: number
  headers?: Record<string, string | string[]>
  /** Written one by one. A promise holds back the rest until it resolves. */
  chunks?: Iterable<string | Buffer | Promise<unknown>>
  ending?: 'end' | 'destroy' | 'hang'
}

type Fault = (wire: Wire, streamed: boolean) => RawReply

const events = (chunks: string[]): RawReply => ({
  status: 200,
  headers: { 'content-type': 'text/event-stream' },
  chunks,
})

const json = (status: number, text: string): RawReply => ({
  status,
  headers: { 'content-type': 'application/json' },
  chunks: [text],
})

function refusal(status: number, code: string, message: string): Fault {
  return () => json(status, JSON.stringify({ error: { message, type: code, code } }))
}

/** The first half of the answer, and then `after`. */
function half(after: (wire: Wire) => string[], ending: RawReply['ending'] = 'end'): Fault {
  return (wire, streamed) => {
    const body = JSON.stringify(wire.body)
    const start = [...wire.opening, ...wire.content.slice(0, Math.ceil(wire.content.length / 2))]
    return { ...(streamed ? events([...start, ...after(wire)]) : json(200, body.slice(0, body.length / 2))), ending }
  }
}

export function soundReply(wire: Wire, streamed: boolean): RawReply {
  return streamed ? events([...wire.opening, ...wire.content, ...wire.closing]) : json(200, JSON.stringify(wire.body))
}

export const faults = {
  /** The connection breaks before any header. */
  reset: () => ({ ending: 'destroy' }),
  /** The request is read and never answered. */
  silence: () => ({ ending: 'hang' }),
  cut: half(() => [], 'destroy'),
  stall: half(() => [], 'hang'),
  'clean-cut': half(() => []),
  'done-without-finish': half((wire) => [wire.done]),
  'error-then-done': half((wire) => [wire.errorEvent, wire.done]),
  'error-then-end': half((wire) => [wire.errorEvent]),
  'error-field': half((wire) => ['error: {"code":500,"message":"The slot was lost."}\n\n', wire.done]),
  interrupted: half((wire) => [wire.interruption, wire.done]),
  'broken-json': half((wire) => ['data: {"choices":[{"del\n\n', ...wire.closing]),
  empty: (_, streamed) => (streamed ? events([]) : json(200, '\n\n')),
  'error-in-200': refusal(200, 'server_error', 'The request timed out in the queue.'),
  portal: () => ({
    status: 200,
    headers: { 'content-type': 'text/html' },
    chunks: ['<html>Sign in to the Wi-Fi</html>'],
  }),
  'rate-limit': refusal(429, 'rate_limit_exceeded', 'Too many requests.'),
  'server-error': refusal(500, 'server_error', 'Something went wrong.'),
  unavailable: refusal(503, 'service_unavailable', 'The server is overloaded.'),
  'bad-key': refusal(401, 'invalid_api_key', 'The API key is not valid.'),
  'bad-request': refusal(400, 'invalid_request_error', 'The request is not valid.'),
  'spent-quota': refusal(429, 'insufficient_quota', 'The quota is spent.'),
} satisfies Record<string, Fault>

export type FaultName = keyof typeof faults
