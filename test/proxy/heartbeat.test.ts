import { once } from 'node:events'
import { createServer } from 'node:http'
import * as Effect from 'effect/Effect'
import { expect, onTestFinished, test, vi } from 'vitest'
import { failureOf } from '../../proxy/failure.ts'
import { Heartbeat } from '../../proxy/link/heartbeat.ts'
import { Link } from '../../proxy/link/link.ts'
import { fixedParams } from '../../proxy/params/store.ts'
import { startBallast, startProxy } from '../support/proxy.ts'

const REFUSED = failureOf('refused')

/** A heartbeat on virtual time. `answer` gives each probe's effect. */
function virtualHeartbeat(set, answer) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date', 'performance'] })
  onTestFinished(() => void vi.useRealTimers())
  const params = fixedParams(set)
  const link = new Link(params)
  const start = Date.now()
  const times = []
  const heartbeat = new Heartbeat(link, params, () => answer(times.push(Date.now() - start)))
  return { link, heartbeat, times }
}

test('probes back off exponentially up to the cap', () => {
  const { times } = virtualHeartbeat({ heartbeatMaxIntervalMs: 10_000 }, () => Effect.succeed(undefined))
  vi.advanceTimersByTime(36_000)
  expect(times).toEqual([0, 1000, 3000, 7000, 15_000, 25_000, 35_000])
})

test('while a request waits, a probe starts every 1.5 s even if none answers', () => {
  const { heartbeat, times } = virtualHeartbeat({}, () => Effect.never)
  vi.advanceTimersByTime(100_000)
  times.length = 0
  const unwatch = heartbeat.watch()
  vi.advanceTimersByTime(5000)
  unwatch()
  vi.advanceTimersByTime(60_000)
  expect(times).toEqual([100_000, 101_500, 103_000, 104_500, 106_000])
})

test('the probes made while a request waits do not slow those after it', () => {
  const { heartbeat, times } = virtualHeartbeat({}, () => Effect.succeed(REFUSED))
  const unwatch = heartbeat.watch()
  vi.advanceTimersByTime(17_000)
  unwatch()
  times.length = 0
  vi.advanceTimersByTime(8000)
  expect(times).toHaveLength(3)
})

test('while the state is shown it is at most 4 s old, and then the probes back off again', () => {
  const { heartbeat, times } = virtualHeartbeat({}, () => Effect.succeed(undefined))
  vi.advanceTimersByTime(300_000)
  times.length = 0
  heartbeat.noteShown()
  vi.advanceTimersByTime(100_000)
  expect(times).toEqual([300_000, 304_000, 308_000, 312_000])
})

test('a jump of the wall clock, as after sleep, does not hold probes back', () => {
  const { heartbeat, times } = virtualHeartbeat({}, () => Effect.succeed(undefined))
  vi.advanceTimersByTime(100_000)
  vi.setSystemTime(Date.now() + 3_600_000)
  times.length = 0
  heartbeat.watch()
  vi.advanceTimersByTime(1)
  expect(times).toHaveLength(1)
})

test('red takes criticalFailures probes, and green takes successThreshold', () => {
  const { link } = virtualHeartbeat({ probeMode: 'off', successThreshold: 2 }, () => Effect.never)
  const severities = [REFUSED, REFUSED, REFUSED, undefined, undefined].map((result) => {
    link.probed(result, 0)
    return link.severity
  })
  expect(severities).toEqual(['warn', 'warn', 'crit', 'warn', 'ok'])
})

test('probeMode off sends no probe', () => {
  const { heartbeat, times } = virtualHeartbeat({ probeMode: 'off' }, () => Effect.never)
  heartbeat.watch()
  vi.advanceTimersByTime(60_000)
  expect(times).toEqual([])
})

test('a broken probeUrl turns the status yellow and red with no traffic, and restoring it turns it green', async () => {
  const { api, provider } = await startProxy([])
  const status = async () => (await api('GET', '/api/weaknet/status')).body
  await api('PATCH', '/api/weaknet/params', { probeUrl: 'http://127.0.0.1:1/x' })
  await expect
    .poll(status)
    .toMatchObject({ mode: 'degraded', severity: 'crit', cause: expect.stringContaining('refused') })
  await api('PATCH', '/api/weaknet/params', { probeUrl: '', heartbeatBaseIntervalMs: 60_000 })
  await expect.poll(status).toMatchObject({ mode: 'online', severity: 'ok', cause: null })
  const { timelines } = (await api('GET', '/api/weaknet/activity')).body
  expect(timelines.default.map(({ severity }) => severity)).toEqual(['ok', 'warn', 'crit', 'ok'])
  expect(provider.requests).toEqual([])
})

test('a whole reply restores online', async () => {
  const { ask, status } = await startProxy([{ say: 'hi' }], {
    probeUrl: 'http://127.0.0.1:1/x',
    heartbeatBaseIntervalMs: 600_000,
  })
  await expect.poll(() => status().mode).toBe('degraded')
  await ask()
  expect(status().mode).toBe('online')
})

test('a probe carries no credential, and takes a redirect for a portal', async () => {
  const seen = []
  const portal = createServer((request, response) => {
    seen.push([request.url, request.headers.authorization])
    response.writeHead(302, { location: 'http://127.0.0.1:1/login?id=7' }).end()
  })
  await once(portal.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => portal.close().closeAllConnections())
  const { status } = await startBallast(`http://127.0.0.1:${portal.address().port}/v1?key=secret`)
  await expect
    .poll(status)
    .toMatchObject({ causeKind: 'portal', cause: expect.stringContaining('redirected to http://127.0.0.1:1.') })
  expect(seen[0]).toEqual(['/v1/models', undefined])
  expect(JSON.stringify(status())).not.toContain('secret')
})
