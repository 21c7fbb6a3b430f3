import { expect, onTestFinished, test, vi } from 'vitest'
import { Gate } from '../../../orchestrator/windtunnel/probe/gate.ts'

function gateOf(sizes) {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const gate = new Gate(sizes)
  const through = []
  async function arrive(...ranks) {
    for (const rank of ranks) void gate.pass(rank).then(() => through.push(rank))
    await vi.advanceTimersByTimeAsync(0)
  }
  return { arrive, through }
}

test('a group is held until it is whole, and leaves in order of rank', async () => {
  const { arrive, through } = gateOf([3, 1])
  await arrive(2, 0)
  expect(through).toEqual([])
  await arrive(1, 9)
  expect(through).toEqual([0, 1, 2, 9])
})

test('once a group has failed to fill, nobody is held', async () => {
  const { arrive, through } = gateOf([2, 2])
  await arrive(0)
  await vi.runAllTimersAsync()
  await arrive(1)
  expect(through).toEqual([0, 1])
})
