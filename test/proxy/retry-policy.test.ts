import { describe, expect, test } from 'vitest'
import { failureOf } from '../../proxy/failure.ts'
import { backoffMs, RetryBudget } from '../../proxy/flight/retry-policy.ts'
import { fixedParams } from '../../proxy/params/store.ts'
import { defaultParams } from '../../proxy/params/validation.ts'

const status = (code) => failureOf('http_status', { status: code })
const CUT = failureOf('connection_cut')
const CUT_AMID_OUTPUT = { ...CUT, hadOutput: true }

/** Fails every attempt in one way, with the longest jitter, until the budget is spent. */
function exhaust(failure, { set = {}, tookMs = () => 0, isLinkDown = false } = {}) {
  const budget = new RetryBudget(fixedParams(set))
  const waits = []
  for (;;) {
    const outlook = { isUnproven: false, isLinkDown, floorMs: 0, random: 1 }
    const { waitMs, giveUp } = budget.spend(failure, tookMs(waits.length), outlook)
    if (giveUp) return { attempts: waits.length + 1, waits, totalMs: waits.reduce((a, b) => a + b, 0), giveUp }
    waits.push(waitMs)
    budget.waited(waitMs)
  }
}

test('backoff grows, is capped, and is spread by the jitter', () => {
  expect([1, 2, 3, 12].map((failures) => backoffMs(defaultParams, failures, 0.5))).toEqual([400, 800, 1600, 600_000])
  expect([0, 1].map((random) => backoffMs(defaultParams, 2, random))).toEqual([640, 960])
  expect(backoffMs(defaultParams, 5000, 1)).toBe(600_000)
})

describe('on defaults', () => {
  test('refusals that were part of queueing do not lengthen the backoff', () => {
    const budget = new RetryBudget(fixedParams({}))
    const waits = [false, false, true, true, true, false].map(
      (isUncounted) => budget.spend(status(429), 0, { isUncounted, floorMs: 0, random: 0.5 }).waitMs,
    )
    expect(waits).toEqual([400, 800, 400, 400, 400, 800])
  })

  test.each([
    ['a 503', status(503), false],
    ['a 429', status(429), false],
    ['an error before any output', failureOf('error_in_reply'), false],
    ['a reset while the probes fail', CUT, true],
  ])('%s is repeated at least every 15 s for ten minutes', (_, failure, isLinkDown) => {
    const { waits, totalMs } = exhaust(failure, { isLinkDown })
    expect(Math.max(...waits)).toBe(15_000)
    expect(totalMs).toBeGreaterThanOrEqual(600_000)
    expect(totalMs).toBeLessThan(620_000)
  })

  test.each([
    ['a gateway time-out', status(504)],
    ['an error after output', { ...failureOf('error_in_reply'), hadOutput: true }],
    ['a reset on a link that works', CUT],
  ])('%s may be billed, and so is bounded by count', (_, failure) => {
    expect(exhaust(failure).attempts).toBe(10)
  })

  test("no wait after a cut is longer than DSH's own", () => {
    const { waits } = exhaust(CUT_AMID_OUTPUT)
    expect(waits.filter((ms, index) => ms > Math.min(10_000, 500 * 2 ** index))).toEqual([])
  })

  test('connections that all end at one age end the request, which points to the relay', () => {
    expect(exhaust(CUT_AMID_OUTPUT, { tookMs: (attempt) => [3000, 10_000, 10_300][attempt] ?? 9900 })).toMatchObject({
      attempts: 5,
      giveUp: { en: expect.stringMatching(/after about 10.3 s.*ballast relay/) },
    })
  })

  test('cuts at all ages get every attempt', () => {
    expect(exhaust(CUT_AMID_OUTPUT, { tookMs: (attempt) => 2000 + 3000 * (attempt % 3) }).attempts).toBe(10)
  })
})

test.each([{ maxAttempts: 10 }, { backoffMaxMs: 600_000 }])('%j, set by the user, is followed to the letter', (set) => {
  expect(exhaust(status(503), { set })).toMatchObject({ attempts: 10, giveUp: { en: 'after 10 attempts' } })
  expect(exhaust(CUT_AMID_OUTPUT, { set, tookMs: () => 10_000 }).attempts).toBe(10)
})
