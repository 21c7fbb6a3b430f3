import { once } from 'node:events'
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { buffer } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Answer, Wire } from './answer.ts'
import { anthropicWire } from './anthropic-wire.ts'
import { chatWire } from './chat-wire.ts'
import { type FaultName, faults, type RawReply, soundReply } from './faults.ts'
import { responsesWire } from './responses-wire.ts'

export interface Turn extends Answer {
  /** Spoils the answer in a named way. */
  fault?: FaultName
  /** Replaces the answer, byte for byte. */
  raw?: RawReply
  /** Pause between events. */
  paceMs?: number
}

export interface ProviderRequest {
  /** Counts from 0, in order of arrival. */
  index: number
  method: string
  path: string
  headers: IncomingHttpHeaders
  bytes: Buffer
  /** Empty when the body is not a JSON object. */
  body: Record<string, unknown>
  /** Whether the reply has ended or its connection has closed. */
  closed: boolean
}

/** A list is played in order, and its last turn repeats. */
export type Script = readonly Turn[] | ((request: ProviderRequest) => Turn | Promise<Turn>)

export interface Provider {
  /** The base URL, ending in /v1. */
  url: string
  port: number
  /** Every request but HEAD, which is how links are probed. */
  requests: ProviderRequest[]
  /** Refuses new connections and breaks open ones, until `reopen`. */
  close(): Promise<void>
  reopen(): Promise<void>
}

function parseBody(bytes: Buffer): Record<string, unknown> {
  try {
    return Object(JSON.parse(bytes.toString()))
  } catch {
    return {}
  }
}

/** The answer in the format that the request's path asks for. */
export function wireFor(
  answer: Answer,
  { path, index, bytes }: Pick<ProviderRequest, 'path' | 'index' | 'bytes'>,
): Wire {
  const [route = ''] = path.split('?')
  const format = route.endsWith('/responses') ? responsesWire : route.endsWith('/messages') ? anthropicWire : chatWire
  return format(answer, index, Math.ceil(bytes.length / 4))
}

function replyFor(turn: Turn, request: ProviderRequest): RawReply {
  if (turn.raw) return turn.raw
  return (turn.fault ? faults[turn.fault] : soundReply)(wireFor(turn, request), request.body.stream === true)
}

async function send(reply: RawReply, response: ServerResponse, paceMs: number | undefined): Promise<void> {
  if (reply.status !== undefined) response.writeHead(reply.status, reply.headers).flushHeaders()
  for (const chunk of reply.chunks ?? []) {
    if (response.destroyed) return
    if (chunk instanceof Promise) await chunk
    else response.write(chunk)
    if (paceMs !== undefined) await sleep(paceMs)
  }
  // Writes are corked until the next tick; a cut must come after them.
  if (reply.ending === 'destroy') setImmediate(() => response.socket?.destroySoon())
  else if (reply.ending !== 'hang') response.end()
}

/** A model provider on loopback that answers from a script. */
export async function startProvider(script: Script): Promise<Provider> {
  const requests: ProviderRequest[] = []

  async function answer(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method = 'GET', url: path = '/', headers } = incoming
    if (method === 'HEAD') return void response.writeHead(401).end()
    const bytes = await buffer(incoming)
    const request = { index: requests.length, method, path, headers, bytes, body: parseBody(bytes), closed: false }
    requests.push(request)
    response.once('close', () => {
      request.closed = true
    })
    const turn = typeof script === 'function' ? await script(request) : (script[request.index] ?? script.at(-1) ?? {})
    await send(replyFor(turn, request), response, turn.paceMs)
  }

  const server = createServer((incoming, response) => {
    answer(incoming, response).catch((error: Error) => {
      if (response.headersSent) response.destroy()
      else response.writeHead(400).end(JSON.stringify({ error: { message: `The script failed: ${error.message}` } }))
    })
  })
  const listen = async (port: number): Promise<void> => {
    await once(server.listen(port, '127.0.0.1'), 'listening')
  }
  await listen(0)
  const { port } = server.address() as AddressInfo
  return {
    url: `http://127.0.0.1:${port}/v1`,
    port,
    requests,
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
    reopen: () => listen(port),
  }
}
