import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { NO_UPSTREAM } from '../support/ballast.ts'
import {
  DONE,
  delta,
  QUESTION,
  reply,
  STOP,
  say,
  scriptedProvider,
  startBallast,
  startUncached,
  stream,
} from '../support/proxy.ts'

const GOOD = { say: 'the whole answer' }
/** A test that passes with this cannot have sat out a backoff. */
const ENDLESS_BACKOFF = { backoffBaseMs: 3_000_000, backoffMaxMs: 3_000_000 }

describe('giving up', () => {
  test('comes after maxAttempts, as a 424 that names the cause and hides the key', async () => {
    const { ask, provider, status } = await startUncached(
      [reply(503, { error: { message: 'No room for sk-test-key' } })],
      { maxAttempts: 4 },
    )
    const { json, ...received } = await ask()
    expect(received).toMatchObject({ status: 424, headers: { 'x-should-retry': 'false' } })
    expect(json.error.message).toBe(
      'Ballast gave up after 4 attempts. The provider answered HTTP 503. It said: No room for [redacted]',
    )
    expect(provider.requests).toHaveLength(4)
    expect(status()).toMatchObject({
      retriesTotal: 3,
      gaveUpTotal: 1,
      lastFailure: { message: 'The provider answered HTTP 503.' },
    })
  })

  test('is counted although the socket had to be broken', async () => {
    const { ask, status } = await startUncached([{ fault: 'unavailable' }], {
      maxAttempts: 2,
      holdHeadersMs: 0,
      backoffBaseMs: 50,
      backoffMaxMs: 50,
    })
    expect([(await ask()).broken, status().gaveUpTotal]).toEqual([true, 1])
  })

  test('comes at once for a kind that is not in retryableCodes', async () => {
    const { ask, provider } = await startUncached([{ fault: 'empty' }], { retryableCodes: ['TRANSPORT'] })
    expect((await ask()).json.error.message).toContain('EMPTY_RESPONSE is not in retryableCodes')
    expect(provider.requests).toHaveLength(1)
  })

  test('is not needed for a status that is not in retryStatuses', async () => {
    const { ask } = await startUncached([{ fault: 'unavailable' }], { retryStatuses: [429] })
    expect((await ask()).status).toBe(503)
  })

  test('comes early for an upstream that has never answered', async () => {
    const { ask } = await startBallast(NO_UPSTREAM, { set: { firstContactWaitMs: 100 } })
    expect((await ask()).json.error.message).toMatch(/has never answered.*127\.0\.0\.1:1 was refused/)
  })

  test('comes only after maxWaitMs for one that answered an earlier server', async () => {
    const first = await startUncached([GOOD])
    await first.ask()
    await Promise.all([first.close(), first.provider.close()])
    const { ask, weaknet } = await startBallast(first.provider.url, {
      cwd: first.cwd,
      set: { firstContactWaitMs: 1, maxWaitMs: 500 },
    })
    expect((await ask()).json.error.message).toMatch(/^Ballast gave up after waiting [\d.]+ s\. The connection/)
    expect(weaknet.journal().recent[0].durationMs).toBeGreaterThanOrEqual(400)
  })
})

describe('Retry-After', () => {
  test.each([
    ['in seconds', { 'retry-after': '0.3' }],
    ['in milliseconds, which outrank it', { 'retry-after-ms': '300', 'retry-after': '86400' }],
    [
      "as a date on the provider's clock",
      { date: 'Mon, 01 Jan 2001 00:00:00 GMT', 'retry-after': 'Mon, 01 Jan 2001 00:00:01 GMT' },
    ],
  ])('is a floor %s', async (_, headers) => {
    const { ask, weaknet } = await startUncached([reply(429, {}, headers), GOOD])
    expect((await ask()).said).toBe(GOOD.say)
    expect(weaknet.journal().recent[0].attempts[0].waitedMs).toBeGreaterThanOrEqual(300)
  })

  test('beyond maxWaitMs ends the flight at once', async () => {
    const { ask, provider } = await startUncached([reply(429, {}, { 'retry-after': '86400' })])
    expect(await ask()).toMatchObject({ status: 424, text: expect.stringContaining('beyond maxWaitMs') })
    expect(provider.requests).toHaveLength(1)
  })
})

describe('an outage', () => {
  test('costs no attempts', async () => {
    const { ask, provider, status } = await startUncached([GOOD], { maxAttempts: 1 })
    await provider.close()
    const answer = ask()
    await expect.poll(() => status().retriesTotal).toBeGreaterThan(3)
    await provider.reopen()
    expect((await answer).said).toBe(GOOD.say)
    expect(provider.requests).toHaveLength(1)
  })

  test('ends the wait when the heartbeat sees the link again, however slow the heartbeat is when idle', async () => {
    const { ask, provider, status } = await startUncached([GOOD], {
      ...ENDLESS_BACKOFF,
      heartbeatBaseIntervalMs: 600_000,
      criticalFailures: 2,
    })
    await provider.close()
    const answer = ask()
    await expect.poll(status).toMatchObject({ mode: 'degraded', severity: 'crit', waitingRequests: 1 })
    const { nextProbeAt, now } = status()
    expect(nextProbeAt - now).toBeLessThanOrEqual(2000)
    await provider.reopen()
    expect((await answer).said).toBe(GOOD.say)
    expect(status()).toMatchObject({ mode: 'online', severity: 'ok', retriesTotal: 1 })
  })

  test('that the probes cannot see ends one wait early, and then backs off', async () => {
    const elsewhere = await scriptedProvider([])
    const { open, status } = await startBallast(NO_UPSTREAM, { set: { ...ENDLESS_BACKOFF, probeUrl: elsewhere.url } })
    open()
    await expect.poll(status).toMatchObject({ retriesTotal: 1, waitingRequests: 1, mode: 'online' })
    const { nextProbeAt } = status()
    await expect.poll(() => status().nextProbeAt).toBeGreaterThan(nextProbeAt + 200)
    expect(status().retriesTotal).toBe(1)
  })

  test('does not count the time that the machine sleeps against maxWaitMs', async () => {
    const { ask, provider, status } = await startUncached([GOOD], { maxWaitMs: 60_000, firstContactWaitMs: 60_000 })
    await provider.close()
    const answer = ask()
    // Both clocks jump, as they do on Windows, and on every read, so that some jump lands inside an attempt.
    let slept = 0
    const [wall, steady] = [Date.now, performance.now.bind(performance)]
    vi.spyOn(Date, 'now').mockImplementation(() => wall() + (slept += 3_600_000))
    vi.spyOn(performance, 'now').mockImplementation(() => steady() + slept)
    onTestFinished(() => void vi.restoreAllMocks())
    while (status().retriesTotal < 3 && status().gaveUpTotal === 0) await sleep(5)
    await provider.reopen()
    expect((await answer).said).toBe(GOOD.say)
  })

  test('behind a portal is waited out for free, and explained', async () => {
    const { ask, status } = await startUncached([...Array(3).fill({ fault: 'portal' }), GOOD], { maxAttempts: 1 })
    expect((await ask()).said).toBe(GOOD.say)
    expect(status().lastFailure.message).toContain('Sign in to the network')
  })
})

describe('a stall', () => {
  const repeated = (chunk) => ({ ...stream([...Array(3000).fill(chunk), say('late'), STOP, DONE]), paceMs: 20 })

  test.each([
    ['firstByteTimeoutMs', { fault: 'silence' }, 'No answer came'],
    ['idleTimeoutMs', { ...GOOD, fault: 'stall' }, 'nothing came'],
    ['progressTimeoutMs', repeated(': keep-alive\n\n'), 'only keep-alives'],
    ['progressTimeoutMs', repeated(delta({ content: '' })), 'only keep-alives'],
    ['progressTimeoutMs', repeated('\n'), 'only keep-alives'],
  ])('ends at %s (%#)', async (key, turn, words) => {
    const { ask, status, provider } = await startUncached([turn, GOOD], { [key]: 400, delivery: 'buffered' })
    expect((await ask()).said).toBe(GOOD.say)
    expect(status().lastFailure).toMatchObject({ kind: 'stalled', message: expect.stringContaining(words) })
    await expect.poll(() => provider.requests[0].closed).toBe(true)
  })
})

describe('the user can', () => {
  test('end a wait', async () => {
    const { ask, api, status } = await startUncached([{ fault: 'unavailable' }, GOOD], ENDLESS_BACKOFF)
    const answer = ask()
    await expect.poll(() => status().waitingRequests).toBe(1)
    expect((await api('POST', '/api/weaknet/retry')).body).toEqual({ woken: 1 })
    expect((await answer).said).toBe(GOOD.say)
  })

  test('cancel a request', async () => {
    const { ask, api, provider } = await startUncached([{ fault: 'silence' }])
    const answer = ask(QUESTION)
    await expect.poll(() => provider.requests.length).toBe(1)
    const [{ id }] = (await api('GET', '/api/weaknet/activity')).body.active
    expect((await api('POST', `/api/weaknet/requests/${id}/cancel`)).body).toEqual({ cancelled: true })
    expect(await answer).toMatchObject({ status: 424, json: { error: { code: 'cancelled' } } })
    await expect.poll(() => provider.requests[0].closed).toBe(true)
  })
})
