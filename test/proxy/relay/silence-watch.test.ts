import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { ownAddresses, SilenceWatch } from '../../../proxy/relay/client/silence-watch.ts'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

function watching(lostAddresses, answers = false) {
  const seen = { questions: 0, deadAt: undefined }
  const startedAt = performance.now()
  const watch = new SilenceWatch(6000, {
    addresses: [...ownAddresses(), ...lostAddresses],
    ask() {
      seen.questions++
      if (answers) watch.heard()
    },
    onDead() {
      seen.deadAt = performance.now() - startedAt
      watch.stop()
    },
  })
  return { watch, seen }
}

test('a connection lives while its pulse is heard, and is dead a stall after the last beat', () => {
  const { watch, seen } = watching([])
  for (let beat = 0; beat < 10; beat++) {
    vi.advanceTimersByTime(2000)
    watch.heard()
  }
  vi.advanceTimersByTime(60_000)
  expect(seen).toEqual({ questions: 0, deadAt: expect.closeTo(26_000, -1) })
})

test.each([
  [false, 2000],
  [true, 6500],
])('after the loss of an address it is asked, once (answers: %s)', (answers, deadAt) => {
  const { seen } = watching(['192.0.2.1'], answers)
  vi.advanceTimersByTime(60_000)
  expect(seen).toEqual({ questions: 1, deadAt: expect.closeTo(deadAt, -1) })
})
