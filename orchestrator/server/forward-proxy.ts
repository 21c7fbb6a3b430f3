import type { IncomingHttpHeaders, IncomingMessage, Server } from 'node:http'
import type { Duplex } from 'node:stream'
import { refuseTunnel, type Weaknet } from '../../proxy/index.ts'
import type { Access, Denial } from './access.ts'

export const NOT_AN_UPSTREAM: Denial = {
  status: 403,
  code: 'not_an_upstream',
  message: 'Ballast forwards only to its configured upstreams. Put other hosts in NO_PROXY.',
}

/** From a proxy URL such as http://ballast:TOKEN@host:3180. */
function proxyToken({ 'proxy-authorization': header = '' }: IncomingHttpHeaders): string | undefined {
  const [, scheme, value = ''] = /^(basic|bearer) +(\S+)$/i.exec(header) ?? []
  if (scheme?.toLowerCase() !== 'basic') return scheme && value
  const [user, ...password] = Buffer.from(value, 'base64').toString().split(':')
  return password.join(':') || user
}

export function checkProxyClient({ headers }: IncomingMessage, access: Access): Denial | undefined {
  if (access.isLocal) return undefined
  const denial = access.checkToken(proxyToken(headers), 'Put it in the proxy URL: http://ballast:<token>@host:port.')
  return denial && { ...denial, status: 407 }
}

/** Answers CONNECT. Returns a function that ends the open tunnels, which the HTTP server no longer owns. */
export function acceptTunnels(server: Server, weaknet: Weaknet, access: Access): () => void {
  const open = new Set<Duplex>()
  server.on('connect', (incoming, client, head) => {
    open.add(client)
    client.on('error', () => {}).once('close', () => open.delete(client))
    if (head.length > 0) client.unshift(head)
    const denial = checkProxyClient(incoming, access)
    if (denial || !weaknet.tunnel(client, incoming.url ?? '')) refuseTunnel(client, denial ?? NOT_AN_UPSTREAM)
  })
  return () => {
    for (const client of open) client.destroy()
  }
}
