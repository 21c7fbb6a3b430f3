import type { HttpBindings } from '@hono/node-server'
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response'
import * as Schema from 'effect/Schema'
import { Hono } from 'hono'
import { type Destination, isLoopback, type Weaknet } from '../../proxy/index.ts'
import { packageVersion } from '../installation.ts'
import { type Access, bearerToken, deny } from './access.ts'
import { shareWithOrigin } from './allow-list.ts'
import type { Apis } from './apis.ts'
import { proxyRoute, tidyPath } from './destination.ts'
import { checkProxyClient, NOT_AN_UPSTREAM } from './forward-proxy.ts'
import { createMetrics } from './metrics.ts'
import { needsToken, runsNoCode } from './open-routes.ts'
import { sendPage } from './page.ts'
import { apiApp, type Route, route } from './route.ts'
import { checksItself, signInRoutes } from './sign-in-routes.ts'
import { usageRoutes } from './usage-routes.ts'
import { weaknetRoutes } from './weaknet-routes.ts'

export type App = Hono<{ Bindings: HttpBindings }>

function ownRoutes(weaknet: Weaknet, access: Access, apis: Apis): Route[] {
  const metrics = createMetrics(weaknet)
  const routes: Route[] = [
    route({
      method: 'GET',
      path: '/',
      summary: 'The status page',
      answers: { 200: 'text/html' },
      handle: (c) => sendPage(c),
    }),
    route({
      method: 'GET',
      path: '/healthz',
      summary: 'The server is up, whatever the state of the link',
      answers: { 200: Schema.Struct({ ok: Schema.Boolean, name: Schema.Literal('ballast'), version: Schema.String }) },
      handle: (c) => c.json({ ok: true, name: 'ballast', version: packageVersion() }),
    }),
    route({
      method: 'GET',
      path: '/metrics',
      summary: 'Prometheus metrics',
      answers: { 200: 'text/plain' },
      handle: async (c) => c.body(await metrics.metrics(), 200, { 'content-type': metrics.contentType }),
    }),
    route({
      method: 'GET',
      path: '/openapi.json',
      summary: 'This description',
      answers: { 200: 'application/json' },
      async handle(c) {
        const { openApiDocument } = await import('./openapi.ts')
        return c.json(openApiDocument([...routes, ...(await apis.routes())]))
      },
    }),
    ...signInRoutes(access),
    ...weaknetRoutes(weaknet),
    ...usageRoutes(weaknet),
  ]
  return routes
}

export function createApp(weaknet: Weaknet, access: Access, apis: Apis): App {
  const own = apiApp(ownRoutes(weaknet, access, apis))
  apis.mount(own)

  return new Hono<{ Bindings: HttpBindings }>().all('*', async (c) => {
    const { incoming, outgoing } = c.env
    const url = new URL(c.req.url)
    const forward = (to: Destination): Promise<Response> =>
      weaknet.handle(incoming, outgoing, to).then(() => RESPONSE_ALREADY_SENT)

    const isForUs =
      incoming.url?.startsWith('/') || (isLoopback(url.hostname) && Number(url.port) === incoming.socket.localPort)
    if (!isForUs) {
      url.pathname = tidyPath(url.pathname)
      const target = weaknet.destinationOf(url)
      const denial =
        checkProxyClient(incoming, access) ??
        access.checkOrigin(incoming.headers) ??
        (target && access.checkMeantForProvider(incoming.headers, target))
      return denial || !target ? deny(c, denial ?? NOT_AN_UPSTREAM) : forward(target)
    }

    const foreign = access.checkHost(incoming.headers) ?? access.checkOrigin(incoming.headers)
    if (foreign) return deny(c, foreign)
    if (access.isAllowedOrigin(incoming.headers) && shareWithOrigin(incoming, outgoing)) return RESPONSE_ALREADY_SENT

    const destination = proxyRoute(url)
    if (destination) {
      const denial =
        access.checkMeantForProvider(incoming.headers, destination) ??
        (access.isLocal ? undefined : access.checkToken(destination.token, 'Put it in the base URL: /t/<token>/v1.'))
      return denial ? deny(c, denial) : forward(destination)
    }

    const { method, path } = c.req
    const isOpen = access.isLocal ? !needsToken(method, path) : path === '/healthz'
    const needed = runsNoCode(method, path) ? 'limited' : 'full'
    const denial =
      isOpen || checksItself(method, path)
        ? undefined
        : access.checkToken(bearerToken(incoming.headers), 'Send Authorization: Bearer <token>.', needed)
    if (!denial) return own.fetch(c.req.raw, c.env)
    return method === 'GET' && path === '/' ? sendPage(c, 401) : deny(c, denial)
  })
}
