import { parseUsageQuery, UsageReport, type Weaknet } from '../../proxy/index.ts'
import { type Route, route } from './route.ts'

export function usageRoutes({ ledger }: Weaknet): Route[] {
  return [
    route({
      method: 'GET',
      path: '/api/weaknet/usage',
      summary: 'Tokens and money from the ledger of every server of this home, and why the prompt cache missed',
      query: {
        by: 'day (the default), session, model or upstream',
        since: 'today, yesterday, 7d, 12h, 30m, or a date with an optional time (default: all that is kept)',
      },
      answers: { 200: UsageReport },
      handle: async (c) => c.json(await ledger.report(parseUsageQuery(c.req.query()))),
    }),
  ]
}
