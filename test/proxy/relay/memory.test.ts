import { expect, test } from 'vitest'
import { DONE, QUESTION, STOP, say, stream } from '../../support/proxy.ts'
import { startRelayed } from '../../support/relay.ts'
import { noise } from '../../support/seeded.ts'

const GOOD = { say: 'the whole answer' }
const NEVER = new Promise(() => {})
const MEBIBYTE = { memoryBytes: 2 ** 20 }
const LONG = 'x'.repeat(2 ** 21)
const requestOf = (name, size) => ({ ...QUESTION, messages: [noise(name, size)] })
const unending = (status, start) => ({ raw: { status, headers: {}, chunks: [start + LONG, NEVER] } })

test.each([
  ['a stream', stream([...Array(200).fill(say('x'.repeat(10_000))), NEVER]), true],
  ['one long event', unending(200, 'data: {"id":"'), true],
  ['an unstreamed reply', unending(200, '{"id":"'), false],
  ['an error page', unending(500, ''), true],
])('%s is ended as soon as it outgrows the memory', async (_, turn, streamed) => {
  const { ask, relay, provider } = await startRelayed([turn], { relay: MEBIBYTE, set: { delivery: 'buffered' } })
  expect(await ask({ ...QUESTION, stream: streamed })).toMatchObject({
    status: 424,
    text: expect.stringContaining('1 MiB of memory'),
  })
  expect([relay.server.flightCount, provider.requests.length]).toEqual([0, 1])
  await expect.poll(() => provider.requests[0].closed).toBe(true)
})

test('a request that can never fit is refused once, before it has been uploaded', async () => {
  const { ask, status, provider } = await startRelayed([GOOD], { relay: MEBIBYTE })
  expect(await ask(requestOf('a', 900_000))).toMatchObject({
    status: 424,
    text: expect.stringContaining('1 MiB of memory'),
  })
  expect([status().retriesTotal, provider.requests.length]).toEqual([0, 0])
  expect(status().relay.bytesSent).toBeLessThan(50_000)
})

test('waiting for room spends no attempt, and leaves the link green', async () => {
  const rest = Promise.withResolvers()
  const { ask, status, provider } = await startRelayed([stream([say('a'), rest.promise, STOP, DONE]), GOOD], {
    relay: MEBIBYTE,
    set: { maxAttempts: 1 },
  })
  const first = ask(requestOf('a', 500_000))
  await expect.poll(() => provider.requests.length).toBe(1)
  const second = ask(requestOf('b', 500_000))
  await expect.poll(() => status().retriesTotal).toBeGreaterThan(2)
  expect(status()).toMatchObject({ severity: 'ok', lastFailure: { message: expect.stringContaining('no room') } })
  rest.resolve()
  expect([(await first).said, (await second).said]).toEqual(['a', GOOD.say])
})
