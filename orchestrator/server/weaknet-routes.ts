import * as Schema from 'effect/Schema'
import type { Context } from 'hono'
import { InvalidParams, paramDefs, type RequestRecord, type Weaknet } from '../../proxy/index.ts'
import { UserError } from '../user-error.ts'
import { type Route, route } from './route.ts'

const BASE = '/api/weaknet'

function cacheError(error: Error): never {
  throw new UserError(`The cache could not be changed: ${error.message}.`, { code: 'cache_unavailable', status: 503 })
}

export function weaknetRoutes(weaknet: Weaknet): Route[] {
  const { params, activity } = weaknet

  function requestOf(c: Context): RequestRecord {
    const record = activity.find(Number(c.req.param('id')))
    if (record) return record
    throw new UserError('There is no such request among those under way or recent.', { code: 'not_found', status: 404 })
  }

  return [
    route({
      method: 'GET',
      path: `${BASE}/status`,
      summary: 'Link state and statistics',
      handle: (c) => c.json(weaknet.status()),
    }),
    route({
      method: 'GET',
      path: `${BASE}/activity`,
      summary: 'Requests under way and recent ones, with their attempts, and the timeline of each link',
      handle: (c) => c.json(weaknet.journal()),
    }),
    route({
      method: 'GET',
      path: `${BASE}/param-defs`,
      summary: 'The definition of every parameter',
      handle: (c) => c.json({ defs: paramDefs }),
    }),
    route({
      method: 'GET',
      path: `${BASE}/params`,
      summary: 'The parameters in force',
      handle: (c) => c.json({ params: params.current }),
    }),
    route({
      method: 'PATCH',
      path: `${BASE}/params`,
      summary: 'Change parameters: all of those given, or none',
      body: Schema.Record(Schema.String, Schema.Unknown),
      handle: (c, fields) => {
        try {
          return c.json(params.change(fields))
        } catch (error) {
          if (!(error instanceof InvalidParams)) throw error
          throw new UserError(error.message, { code: 'invalid_params', details: { problems: error.problems } })
        }
      },
    }),
    route({
      method: 'DELETE',
      path: `${BASE}/params`,
      summary: 'Reset the parameters to their defaults and the values of --set',
      handle: (c) => c.json(params.reset()),
    }),
    route({
      method: 'POST',
      path: `${BASE}/stats/reset`,
      summary: 'Reset the statistics and the list of recent requests',
      handle: (c) => {
        activity.reset()
        return c.json(weaknet.status())
      },
    }),
    route({
      method: 'DELETE',
      path: `${BASE}/cache`,
      summary: 'Forget every cached reply',
      handle: async (c) => {
        await weaknet.clearCache().catch(cacheError)
        return c.json({ cleared: true })
      },
    }),
    route({
      method: 'POST',
      path: `${BASE}/retry`,
      summary: 'Probe now, and end the wait of every waiting request',
      handle: (c) => c.json({ woken: weaknet.retryNow() }),
    }),
    route({
      method: 'POST',
      path: `${BASE}/requests/:id/cancel`,
      summary: 'Cancel a request that is under way; its client gets a 424',
      handle: (c) => {
        const { cancel } = requestOf(c).progress
        cancel?.()
        return c.json({ cancelled: cancel !== undefined })
      },
    }),
    route({
      method: 'DELETE',
      path: `${BASE}/requests/:id/cache`,
      summary: 'Forget the cached reply of one request',
      handle: async (c) => {
        const { cacheKey } = requestOf(c).progress
        if (cacheKey !== undefined) await weaknet.forget(cacheKey).catch(cacheError)
        return c.json({ forgotten: cacheKey !== undefined })
      },
    }),
  ]
}
