// Plays a public host on loopback: a provider behind TLS, reached through a system proxy.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { connect } from 'node:net'
import { pipeline } from 'node:stream'
import { createServer as createTlsServer } from 'node:tls'
import { onTestFinished } from 'vitest'
import { makeCertificate } from './certificate.ts'
import { scriptedProvider } from './proxy.ts'

export async function listening(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  return server.address().port
}

export function join(socket, port) {
  pipeline(socket, connect(port, '127.0.0.1'), socket, () => {})
}

export async function providerBehindTls(script) {
  const [provider, certificate] = await Promise.all([scriptedProvider(script), makeCertificate()])
  const port = await listening(createTlsServer(certificate, (socket) => join(socket, provider.port)))
  return { ...certificate, provider, port }
}

/** A system proxy that sends every tunnel to one loopback port, so that no name is ever looked up. */
export async function systemProxy(targetPort) {
  const asked = []
  const server = createServer().on('connect', ({ url, headers }, socket) => {
    asked.push([url, headers['proxy-authorization']])
    socket.write('HTTP/1.1 200 OK\r\n\r\n')
    join(socket, targetPort)
  })
  return { asked, host: `127.0.0.1:${await listening(server)}` }
}
