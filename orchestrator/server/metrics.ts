import { Counter, Gauge, Histogram, Registry } from 'prom-client'
import type { Weaknet } from '../../proxy/index.ts'

const SECONDS = [0.01, 0.05, 0.25, 1, 2.5, 5, 15, 60, 300, 1800]
const SEVERITIES = ['ok', 'warn', 'crit']

/** Every label is one of our own names or a configured upstream's, so no client can add a series. */
export function createMetrics(weaknet: Weaknet): Registry {
  const registry = new Registry()
  const named = (name: string, help: string, ...labelNames: string[]) => ({
    name: `ballast_${name}`,
    help,
    labelNames,
    registers: [registry],
  })

  const requests = new Counter(named('requests_total', 'Client requests, by how they ended.', 'outcome'))
  const attempts = new Counter(
    named('attempts_total', 'Attempts, by result: whole, final or the kind of failure.', 'upstream', 'result'),
  )
  const cache = new Counter(named('cache_results_total', 'Requests, by what the cache did for them.', 'result'))
  const tokens = new Counter(
    named('tokens_total', 'Tokens delivered, saved by the cache, or lost to cuts (an estimate).', 'use'),
  )
  const firstByte = new Histogram({
    ...named('first_byte_seconds', 'Time until a client got the first byte of its reply.'),
    buckets: SECONDS,
  })
  const waits = new Histogram({ ...named('wait_seconds', 'Waits between attempts.'), buckets: SECONDS })
  new Gauge({
    ...named('link_state', '1 for the present state of each link.', 'upstream', 'severity'),
    collect() {
      for (const { name, severity } of weaknet.status().upstreams) {
        for (const state of SEVERITIES) this.set({ upstream: name, severity: state }, Number(state === severity))
      }
    },
  })
  new Gauge({
    ...named('active_requests', 'Requests under way.'),
    collect() {
      this.set(weaknet.activity.activeCount)
    },
  })

  weaknet.activity
    .on('attempt', ({ upstream }, result) => attempts.inc({ upstream, result }))
    .on('tokens', (use, count) => tokens.inc({ use }, count))
    .on('wait', (ms) => waits.observe(ms / 1000))
    .on('request', (request) => {
      requests.inc({ outcome: String(request.outcome) })
      if (request.cache) cache.inc({ result: request.cache })
      if (request.firstContentMs !== null) firstByte.observe(request.firstContentMs / 1000)
    })
  return registry
}
