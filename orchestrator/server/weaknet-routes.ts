import * as Schema from 'effect/Schema'
import type { Context } from 'hono'
import { refusal } from '../../common/errors.ts'
import {
  Journal,
  ParamDef,
  ParamsChange,
  ParamValues,
  paramDefs,
  type RequestRecord,
  Status,
  type Weaknet,
} from '../../proxy/index.ts'
import { serverErrors } from './messages.ts'
import { type Route, route } from './route.ts'

const BASE = '/api/weaknet'

function cacheError(error: Error): never {
  throw refusal(503, 'cache_unavailable', serverErrors.cacheUnavailable({ cause: error.message }))
}

export function weaknetRoutes(weaknet: Weaknet): Route[] {
  const { params, activity } = weaknet

  function requestOf(c: Context): RequestRecord {
    const record = activity.find(Number(c.req.param('id')))
    if (record) return record
    throw refusal(404, 'not_found', serverErrors.noSuchRequest())
  }

  return [
    route({
      method: 'GET',
      path: `${BASE}/status`,
      summary: 'Link state and statistics',
      answers: { 200: Status },
      handle: (c) => {
        weaknet.noteShown()
        return c.json(weaknet.status())
      },
    }),
    route({
      method: 'GET',
      path: `${BASE}/activity`,
      summary: 'Requests under way and recent ones, with their attempts, and the timeline of each link',
      answers: { 200: Journal },
      handle: (c) => c.json(weaknet.journal()),
    }),
    route({
      method: 'GET',
      path: `${BASE}/param-defs`,
      summary: 'The definition of every parameter',
      answers: { 200: Schema.Struct({ defs: Schema.Array(ParamDef) }) },
      handle: (c) => c.json({ defs: paramDefs }),
    }),
    route({
      method: 'GET',
      path: `${BASE}/params`,
      summary: 'The parameters in force',
      answers: { 200: Schema.Struct({ params: ParamValues }) },
      handle: (c) => c.json({ params: params.current }),
    }),
    route({
      method: 'PATCH',
      path: `${BASE}/params`,
      summary: 'Change parameters: all of those given, or none',
      body: Schema.Record(Schema.String, Schema.Unknown),
      answers: { 200: ParamsChange },
      handle: async (c, fields) => c.json(await params.change(fields)),
    }),
    route({
      method: 'DELETE',
      path: `${BASE}/params`,
      summary: 'Reset the parameters to their defaults and the values of --set',
      answers: { 200: ParamsChange },
      handle: async (c) => c.json(await params.reset()),
    }),
    route({
      method: 'POST',
      path: `${BASE}/stats/reset`,
      summary: 'Reset the statistics and the list of recent requests',
      answers: { 200: Status },
      handle: (c) => {
        weaknet.resetStatistics()
        return c.json(weaknet.status())
      },
    }),
    route({
      method: 'DELETE',
      path: `${BASE}/cache`,
      summary: 'Forget every cached reply',
      answers: { 200: Schema.Struct({ cleared: Schema.Boolean }) },
      handle: async (c) => {
        await weaknet.clearCache().catch(cacheError)
        return c.json({ cleared: true })
      },
    }),
    route({
      method: 'POST',
      path: `${BASE}/retry`,
      summary: 'Probe now unless probes are off, and end the wait of every waiting request',
      answers: { 200: Schema.Struct({ woken: Schema.Int }) },
      handle: (c) => c.json({ woken: weaknet.retryNow() }),
    }),
    route({
      method: 'POST',
      path: `${BASE}/requests/:id/cancel`,
      summary: 'Cancel a request that is under way; its client gets a 424',
      answers: { 200: Schema.Struct({ cancelled: Schema.Boolean }) },
      handle: (c) => c.json({ cancelled: weaknet.cancel(requestOf(c)) }),
    }),
    route({
      method: 'DELETE',
      path: `${BASE}/requests/:id/cache`,
      summary: 'Forget the cached reply of one request',
      answers: { 200: Schema.Struct({ forgotten: Schema.Boolean }) },
      handle: async (c) => {
        const { cacheKey } = requestOf(c)
        if (cacheKey !== undefined) await weaknet.forget(cacheKey).catch(cacheError)
        return c.json({ forgotten: cacheKey !== undefined })
      },
    }),
  ]
}
