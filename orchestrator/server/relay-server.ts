import { readFileSync } from 'node:fs'
import { createServer, type Server } from 'node:http'
import { createServer as createTlsServer } from 'node:https'
import type { HttpBindings } from '@hono/node-server'
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response'
import { Hono } from 'hono'
import { UserError } from '../../common/errors.ts'
import {
  isLoopback,
  type OpenRelay,
  openRelay,
  type Params,
  RELAY_HEADERS,
  type RelayLimits,
  relayToken,
  sendNotice,
} from '../../proxy/index.ts'
import { openHome } from '../installation.ts'
import { bearerToken, isSameSecret } from './access.ts'
import { type Address, drain, listen, originOf } from './listen.ts'
import { serveApp } from './serve-app.ts'

export interface RelayServerOptions extends Address, RelayLimits {
  upstream: string | undefined
  overrides: Partial<Params>
  tls: { certFile: string; keyFile: string } | undefined
  allowPlainHttp: boolean
  env: NodeJS.ProcessEnv
  warn: (message: string) => void
}

export interface RunningRelay extends OpenRelay {
  url: string
}

function createListener({ tls, host, allowPlainHttp }: RelayServerOptions): Server {
  if (!tls && (isLoopback(host) || allowPlainHttp)) return createServer()
  if (!tls) {
    throw new UserError(
      `On ${host}, plain HTTP shows keys and prompts to the network. Give --cert and --key, or --allow-plain-http.`,
    )
  }
  try {
    return createTlsServer({ cert: readFileSync(tls.certFile), key: readFileSync(tls.keyFile) })
  } catch (error) {
    throw new UserError(`--cert and --key cannot be used: ${(error as Error).message}`)
  }
}

function relayApp({ server }: OpenRelay, token: string): Hono<{ Bindings: HttpBindings }> {
  return new Hono<{ Bindings: HttpBindings }>()
    .get('/healthz', (c) => c.json({ ok: true, name: 'ballast-relay' }, 200, RELAY_HEADERS))
    .all('*', async ({ env: { incoming, outgoing }, req }) => {
      if (isSameSecret(bearerToken(incoming.headers), token)) await server.handle(incoming, outgoing, new URL(req.url))
      else
        sendNotice(outgoing, 401, {
          error: { code: 'unauthorized', message: 'BALLAST_RELAY_TOKEN must be the same at both ends.' },
        })
      return RESPONSE_ALREADY_SENT
    })
}

export async function startRelayServer(options: RelayServerOptions): Promise<RunningRelay> {
  const { host, env, upstream, overrides, warn } = options
  const server = createListener(options)
  try {
    const token = relayToken(env)
    const self = { host, port: await listen(server, { host, port: options.port }) }
    const relay = openRelay({ home: openHome(env), upstream, self, env, warn }, overrides, options)
    serveApp(server, relayApp(relay, token))
    return {
      url: originOf(self, options.tls ? 'https' : 'http'),
      ...relay,
      close: async () => {
        await drain(server, AbortSignal.abort())
        await relay.close()
      },
    }
  } catch (error) {
    server.close()
    throw error
  }
}
