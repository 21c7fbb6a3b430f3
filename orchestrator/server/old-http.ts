import type { Server, ServerResponse } from 'node:http'

const ADVICE =
  'A client speaks HTTP/1.0, in which a reply looks complete if Ballast is killed halfway through it. ' +
  'If that is nginx, set "proxy_http_version 1.1;".'

/**
 * In HTTP/1.0, which is nginx's default, closing the connection is the normal end of a reply. Returns a function that
 * resets the connections of unfinished replies, so that a server that stops does not pass them off as whole.
 */
export function watchOldHttp(server: Server, warn: (message: string) => void): () => void {
  const unfinished = new Set<ServerResponse>()
  let hasWarned = false
  server.on('request', ({ httpVersion, method }, response) => {
    if (httpVersion !== '1.0') return
    unfinished.add(response)
    response.once('close', () => unfinished.delete(response))
    if (hasWarned || method !== 'POST') return
    hasWarned = true
    warn(ADVICE)
  })
  return () => {
    for (const { socket } of unfinished) socket?.resetAndDestroy()
  }
}
