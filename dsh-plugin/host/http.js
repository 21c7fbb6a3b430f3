/** @import { IncomingHttpHeaders, IncomingMessage } from 'node:http' */
/** @import { Texts } from '../types/api.d.ts' */
/** @import { Server } from './address.js' */
import { once } from 'node:events'
import { request } from 'node:http'
import { text } from 'node:stream/consumers'

/** `code` is the server's own, or else one of the plugin's, such as `not_running` or `cannot_start`. */
export class ServerError extends Error {
  /**
   * @param {string} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message)
    this.code = code
  }
}

/**
 * @typedef {object} Call
 * @property {AbortSignal} signal
 * @property {object} [body] Makes it a POST.
 * @property {string} [method]
 */

/**
 * Not `fetch`, which follows redirects, may obey a system proxy, and gives up on a long gate after five minutes.
 * @param {Server} server
 * @param {string} path
 * @param {Call} call
 * @returns {Promise<{ status: number, headers: IncomingHttpHeaders, received: string }>}
 */
export async function exchange({ url, token }, path, { signal, body, method = body ? 'POST' : 'GET' }) {
  if (!url) throw new ServerError('bad_address', 'BALLAST_URL is not an http:// address on loopback.')
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) }
  try {
    const outgoing = request(url, { path, method, headers, signal, agent: false })
    // An error after the headers also ends the response, where it is caught.
    outgoing.on('error', () => {}).end(body && JSON.stringify(body))
    const [response] = /** @type {[IncomingMessage]} */ (await once(outgoing, 'response'))
    return { status: response.statusCode ?? 0, headers: response.headers, received: await text(response) }
  } catch (error) {
    const { code } = /** @type {NodeJS.ErrnoException} */ (error)
    if (code === 'ERR_INVALID_CHAR') throw new ServerError('unauthorized', 'BALLAST_TOKEN cannot go in a header.')
    throw new ServerError('not_running', `Ballast does not answer at ${url.origin} (${code}).`)
  }
}

/**
 * Resolves to the JSON answer of a route, or rejects with a `ServerError`.
 * @template Answer
 * @param {Server} server
 * @param {string} path
 * @param {Call} call
 * @returns {Promise<Answer>}
 */
export async function ask(server, path, call) {
  const { status, received } = await exchange(server, path, call)
  const answer = parseJson(received)
  if (status < 300 && answer) return /** @type {Answer} */ (answer)
  const { code, message } = answer?.error ?? {}
  if (code && message) throw new ServerError(code, message)
  throw new ServerError('not_ballast', `What answers at ${server.url?.origin} is not Ballast (HTTP ${status}).`)
}

/**
 * @param {string} received
 * @returns {{ error?: { code?: string, message?: string, localized?: { message?: Texts } } } | undefined}
 */
export function parseJson(received) {
  try {
    return JSON.parse(received)
  } catch {
    return undefined
  }
}
