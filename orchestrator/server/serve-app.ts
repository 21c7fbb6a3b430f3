import type { Server } from 'node:http'
import { getRequestListener, type HttpBindings } from '@hono/node-server'
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response'
import type { Hono } from 'hono'

const [SENT_MARK = ''] = RESPONSE_ALREADY_SENT.headers.keys()

/** For HEAD, Hono copies a handler's response, and the adapter would not see that the copy has been sent already. */
async function keepingSentMark(answer: Response | Promise<Response>): Promise<Response> {
  const response = await answer
  return response.headers.has(SENT_MARK) ? RESPONSE_ALREADY_SENT : response
}

export function serveApp(server: Server, app: Hono<{ Bindings: HttpBindings }>): void {
  const listener = getRequestListener((request, bindings) => {
    const answer = app.fetch(request, bindings)
    return request.method === 'HEAD' ? keepingSentMark(answer) : answer
  })
  server.on('request', (incoming, response) => void listener(incoming, response))
}
