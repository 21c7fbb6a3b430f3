import { expect, test } from 'vitest'
import { commentOnWaits } from '../../../orchestrator/cli/run-commentary.ts'
import { startProxy } from '../../support/proxy.ts'

test('a wait that lasts is named once, and what was rescued comes last', async () => {
  const set = { backoffBaseMs: 3_000_000, backoffMaxMs: 3_000_000 }
  const { weaknet, ask } = await startProxy([{ fault: 'unavailable' }, { say: 'hi' }], set)
  const lines = []
  const sumUp = commentOnWaits(weaknet, false, (line) => lines.push(line))
  const answer = ask()
  await expect.poll(() => lines.length).toBe(1)
  weaknet.retryNow()
  await answer
  await ask()
  sumUp()
  expect(lines).toEqual([
    'waiting to try again. The provider answered HTTP 503.',
    'rescued 1 request after 1 failed attempt; answered 1 request from the cache.',
  ])
})
