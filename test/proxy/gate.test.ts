import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { Gate } from '../../proxy/flight/gate.ts'
import { fixedParams } from '../../proxy/params/store.ts'
import { LIMITS } from '../support/limited-provider.ts'
import { QUESTION, reply, startUncached } from '../support/proxy.ts'

const GOOD = { say: 'the whole answer' }
const ENDLESS_BACKOFF = { backoffBaseMs: 3_000_000, backoffMaxMs: 3_000_000 }
const numbered = (serial) => ({ ...QUESTION, serial })

/** 40 requests at once on virtual time, to a provider that is 50 ms away. */
function crowd({ takes, replyMs, waitMs, before = () => {} }) {
  vi.useFakeTimers({ now: 0, toFake: ['setTimeout', 'clearTimeout', 'Date', 'performance'] })
  onTestFinished(() => void vi.useRealTimers())
  const gate = new Gate(fixedParams({}), () => {})
  const result = { startedAt: [], order: [], refusals: 0, seconds: 0 }
  const enter = (place) =>
    gate.enter({
      place,
      admit(leave) {
        const taken = takes()
        if (taken) result.order.push(place)
        if (taken) result.startedAt.push(Date.now())
        setTimeout(() => (taken ? finish(taken, leave) : refuse(place, leave)), taken ? replyMs : 50)
      },
    })
  function finish({ done }, leave) {
    done()
    result.seconds = Date.now() / 1000
    leave({ wasThrottled: false })
  }
  function refuse(place, leave) {
    result.refusals++
    leave({ wasThrottled: true, waitMs })
    enter(place)
  }
  before(gate)
  for (let place = 0; place < 40; place++) enter(place)
  vi.advanceTimersByTime(1_000_000)
  return result
}

describe('40 requests finish within 1.5 times the ideal', () => {
  test.each([
    ['3 at once', () => LIMITS.concurrent(3), 1000, undefined, 14],
    ['3 at once, with long replies', () => LIMITS.concurrent(3), 30_000, undefined, 420],
    ['3 at once, with Retry-After', () => LIMITS.concurrent(3), 1000, 1000, 14],
    ['3 a second', () => LIMITS.perWindow(3, 1000), 100, undefined, 13],
    ['3 a second, with Retry-After', () => LIMITS.perWindow(3, 1000), 100, 1000, 13],
    ['3 in any second, with long replies', () => LIMITS.perSlidingWindow(3, 1000), 5000, undefined, 18],
    ['10 a minute', () => LIMITS.perSlidingWindow(10, 60_000), 1000, undefined, 181],
  ])('on a limit of %s', (_, limit, replyMs, waitMs, idealSeconds) => {
    const { order, seconds, refusals } = crowd({ takes: limit(), replyMs, waitMs })
    expect(order).toHaveLength(40)
    expect(seconds).toBeLessThan(1.5 * idealSeconds)
    // Nearly one each comes before anything can be known.
    expect(refusals).toBeLessThan(3 * 40)
    expect(order.filter((place, turn) => Math.abs(place - turn) > 3)).toEqual([])
  })
})

test('after an outage the requests go out in growing groups', () => {
  const { startedAt } = crowd({ takes: LIMITS.concurrent(40), replyMs: 10_000, before: (gate) => gate.rampUp() })
  expect([...Map.groupBy(startedAt, (time) => time).values()].map(({ length }) => length)).toEqual([
    1, 1, 2, 4, 8, 16, 8,
  ])
})

test("a known wait holds every request with that key, and no other's", async () => {
  const { ask, provider, weaknet } = await startUncached([reply(429, {}, { 'retry-after': '3000' }), GOOD])
  const first = ask(numbered(0))
  await expect.poll(() => weaknet.status().waitingRequests).toBe(1)
  const others = [1, 2, 3].map((serial) => ask(numbered(serial)))
  await expect.poll(() => weaknet.journal().active.filter(({ queued }) => queued).length).toBe(3)
  expect((await ask(QUESTION, { headers: { authorization: 'Bearer another' } })).said).toBe(GOOD.say)
  expect(provider.requests).toHaveLength(2)
  weaknet.retryNow()
  expect((await Promise.all([first, ...others])).map(({ said }) => said)).toEqual(Array(4).fill(GOOD.say))
})

test('queueing spends no attempts', async () => {
  const takes = LIMITS.concurrent(1)
  const full = Promise.withResolvers()
  const { ask, provider } = await startUncached(
    async () => {
      const taken = takes()
      if (!taken) return { fault: 'rate-limit' }
      await full.promise.then(taken.done)
      return GOOD
    },
    { maxAttempts: 1 },
  )
  const answers = Promise.all([0, 1, 2].map((serial) => ask(numbered(serial))))
  await expect.poll(() => provider.requests.length).toBeGreaterThan(4)
  full.resolve()
  expect((await answers).map(({ said }) => said)).toEqual(Array(3).fill(GOOD.say))
})

test('"Retry now" spends no attempts', async () => {
  const script = [...Array(12).fill({ fault: 'unavailable' }), GOOD]
  const { ask, weaknet } = await startUncached(script, { ...ENDLESS_BACKOFF, maxAttempts: 2 })
  const answer = ask()
  for (let click = 1; click <= 12; click++) {
    await expect.poll(() => weaknet.journal().active).toMatchObject([{ state: 'waiting', attempts: { length: click } }])
    weaknet.retryNow()
  }
  expect((await answer).said).toBe(GOOD.say)
})

test("the user's limit is kept, in order of arrival, and one who leaves the queue is never sent", async () => {
  const ready = Promise.withResolvers()
  const { open, provider, status } = await startUncached(() => ready.promise, { maxConcurrentAttempts: 1 })
  const requests = []
  for (const serial of [0, 1, 2, 3]) {
    requests.push(open(numbered(serial)))
    await expect.poll(() => [provider.requests.length, status().waitingRequests]).toEqual([1, serial])
  }
  requests[2].leave()
  await expect.poll(() => status().activeRequests).toBe(3)
  ready.resolve(GOOD)
  await Promise.all(requests.map(({ done }) => done))
  expect(provider.requests.map(({ body }) => body.serial)).toEqual([0, 1, 3])
})
