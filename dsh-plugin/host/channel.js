/** @import { Connection, LabelRequest } from '../types/dsh.d.ts' */
/** @import { Reading } from '../types/label.d.ts' */

/**
 * Answers the browser half. An agent inside DSH's sandbox may call this too, so all it does is to describe the link
 * and to forget a cached reply. For the same reason it cannot sign the Settings page in.
 * @param {Connection} connection
 * @param {(request?: LabelRequest) => Promise<Reading>} readLabel
 * @returns {void}
 */
export function serveLabel(connection, readLabel) {
  /** @param {LabelRequest} [payload] */
  const answer = async (payload) => ({ ok: true, value: await readLabel(payload) })
  if (!connection.fetch) {
    connection.rpc.handle('/ballast', (_endpoint, payload) => answer(payload), { authority: 'loopback' })
    return
  }
  // From 0.1.5 `rpc.handle` throws. A route under /api serves the same call, but writes the envelope itself.
  connection.fetch.register({
    path: '/api/ballast/label',
    methods: ['POST'],
    requestBody: 'buffered',
    async fetch(request) {
      const { rpcId, payload } = Object(await request.json().catch(() => undefined))
      return Response.json({ type: 'server-response', rpcId, result: await answer(payload) })
    },
  })
}
