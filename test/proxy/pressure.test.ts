import { connect } from 'node:net'
import { gzipSync } from 'node:zlib'
import { expect, onTestFinished, test } from 'vitest'
import { serveBallast } from '../support/ballast.ts'
import { ballastArgv } from '../support/paths.ts'
import { DONE, open, QUESTION, STOP, say, scriptedProvider, startProxy, stream } from '../support/proxy.ts'

const GOOD = { say: 'the whole answer' }

test('requests are counted after inflating, and those beyond the budget are refused until there is room', async () => {
  const ready = Promise.withResolvers()
  const { ask, provider } = await startProxy(() => ready.promise, { maxActiveBytes: 2 ** 20 })
  const inflatingTo = (size) =>
    ask(gzipSync(JSON.stringify({ padding: ' '.repeat(size) })), {
      headers: { 'content-encoding': 'gzip' },
    })
  const first = inflatingTo(700_000)
  await expect.poll(() => provider.requests.length).toBe(1)
  expect(await inflatingTo(600_000)).toMatchObject({ status: 503, json: { error: { code: 'too_many_bytes' } } })
  ready.resolve(GOOD)
  expect([(await first).said, (await inflatingTo(2_000_000)).said]).toEqual([GOOD.say, GOOD.say])
})

test.each([
  ['a generation', 'POST /v1/chat/completions'],
  ['a download', 'GET /v1/files/f/content'],
])('a client that has stopped reading %s is dropped', async (_, line) => {
  const chunks = [...Array(300).fill(say('x'.repeat(100_000))), STOP, DONE]
  const { url, weaknet } = await startProxy([stream(chunks)], { clientIdleLimitMs: 200, cacheEnabled: false })
  const body = JSON.stringify(QUESTION)
  const socket = connect(Number(new URL(url).port), '127.0.0.1').on('error', () => {})
  onTestFinished(() => void socket.destroy())
  socket.write(`${line} HTTP/1.1\r\nhost: localhost\r\ncontent-length: ${body.length}\r\n\r\n${body}`)
  await expect.poll(() => weaknet.journal()).toMatchObject({ active: [], recent: [{ outcome: 'left' }] })
})

test.skipIf(process.platform === 'win32')('out of file descriptors, some are refused and the rest served', async () => {
  const provider = await scriptedProvider([{ ...GOOD, paceMs: 20 }])
  const argv = ['sh', '-c', 'ulimit -n 100 && exec "$@"', 'sh', ...ballastArgv]
  const { baseUrl, api } = await serveBallast({ upstream: provider.url, argv })
  await open(baseUrl).done
  // All are connected before any asks, so that no descriptor is left for the provider.
  const sockets = Array.from({ length: 120 }, () =>
    connect(Number(new URL(baseUrl).port), '127.0.0.1')
      .on('error', () => {})
      .resume(),
  )
  await expect.poll(() => sockets.some(({ readableEnded, destroyed }) => readableEnded || destroyed)).toBe(true)
  const asking = sockets
    .filter(({ destroyed }) => !destroyed)
    .map(
      (socket, serial) =>
        open(baseUrl, { ...QUESTION, serial }, { agent: undefined, createConnection: () => socket }).done,
    )
  const statuses = (await Promise.all(asking)).map(({ status }) => status)
  expect(statuses.filter((status) => status === 200).length).toBeGreaterThan(5)
  expect(statuses).toContain(503)
  const { timelines } = (await api('GET', '/api/weaknet/activity')).body
  expect(timelines.default.map(({ severity }) => severity)).toEqual(['ok'])
})
