import { expect, test } from 'vitest'
import { labelReader } from '../../dsh-plugin/host/label.js'
import { describeLink } from '../../dsh-plugin/host/link.js'
import { flawedAnswers } from '../../orchestrator/provider/flaws.ts'
import { scratchFolder, writeFiles } from '../support/paths.ts'
import { say, scriptedProvider, startBallast, startProxy, stream } from '../support/proxy.ts'
import { startRelayed } from '../support/relay.ts'
import { listen } from './session.ts'

const GOOD = { say: 'the whole answer' }
const LONG_WAITS = { backoffBaseMs: 60_000, backoffMaxMs: 60_000 }

function labelOf({ weaknet }, { upstream = 'default', laterMs = 0 } = {}) {
  const journal = weaknet.journal()
  return describeLink(weaknet.status(), { ...journal, now: journal.now + laterMs }, upstream)
}

test('a busy provider is told from a bad network, and a recovery is news for a minute', async () => {
  const rest = Promise.withResolvers()
  const proxy = await startProxy(({ index }) => (index === 0 ? { fault: 'unavailable' } : rest.promise), LONG_WAITS)
  expect(labelOf(proxy)).toEqual({ colour: 'green', state: 'online' })

  const reply = proxy.ask()
  await expect.poll(() => labelOf(proxy)).toMatchObject({ colour: 'yellow', state: 'waitingForProvider', attempt: 1 })
  proxy.weaknet.retryNow()
  await expect.poll(() => labelOf(proxy)).toMatchObject({ colour: 'yellow', state: 'retrying', attempt: 2 })
  rest.resolve(GOOD)
  await reply
  await expect.poll(() => labelOf(proxy)).toEqual({ colour: 'green', state: 'recovered', attempt: 2 })
  expect(labelOf(proxy, { laterMs: 61_000 }).state).toBe('online')
})

test("a replay is shown, in an outage too, and then in the outage's colour", async () => {
  const proxy = await startProxy([GOOD], { criticalFailures: 1 })
  await proxy.ask()
  await expect.poll(() => proxy.status().cacheEntries).toBe(1)
  await proxy.ask()
  await expect.poll(() => labelOf(proxy)).toEqual({ colour: 'green', state: 'replayed', replayId: 2 })

  await proxy.provider.close()
  proxy.weaknet.retryNow()
  await expect.poll(() => labelOf(proxy)).toMatchObject({ colour: 'red', state: 'replayed' })
  expect(labelOf(proxy, { laterMs: 61_000 })).toMatchObject({
    state: 'offline',
    cause: expect.stringContaining('127.0.0.1'),
  })
})

test.each([
  [{ fault: 'bad-key' }, { colour: 'red', state: 'providerError', status: 401 }],
  [flawedAnswers.no_answer, { colour: 'yellow', state: 'flawed', flaw: 'no_answer' }],
])('a bad ending stays on the label until the next request (%#)', async (turn, label) => {
  const proxy = await startProxy(({ body }) => (body.next ? GOOD : turn), { delivery: 'buffered' })
  await proxy.ask({ tools: [{}] })
  expect(labelOf(proxy, { laterMs: 3_600_000 })).toMatchObject(label)
  await proxy.ask({ next: true })
  expect(labelOf(proxy)).toEqual({ colour: 'green', state: 'online' })
})

test('a final error comes with its remedy, and neither a replay nor a listing hides it', async () => {
  const proxy = await startProxy(({ index }) => (index === 0 ? GOOD : { fault: 'bad-key' }))
  await proxy.ask()
  await expect.poll(() => proxy.status().cacheEntries).toBe(1)
  await proxy.ask({ other: true })
  expect((await proxy.ask()).headers['x-ballast-cache']).toBe('hit')
  await fetch(`${proxy.baseUrl}/models`)
  expect(labelOf(proxy)).toMatchObject({ status: 401, localized: { remedy: { zh: expect.stringContaining('密钥') } } })
})

test('a server that speaks only English still has its errors and causes shown', async () => {
  const proxy = await startProxy([{ fault: 'bad-key' }], { cacheEnabled: false })
  const asOlder = (answer, ...dropped) =>
    JSON.parse(JSON.stringify(answer, (key, value) => (['localized', ...dropped].includes(key) ? undefined : value)))
  const label = () =>
    describeLink(asOlder(proxy.status(), 'lastFinalError', 'failure'), asOlder(proxy.weaknet.journal()), 'default')
  await proxy.provider.close()
  proxy.weaknet.retryNow()
  await expect.poll(() => label().localized?.cause.zh).toMatch(/^The connection to/)
  await proxy.provider.reopen()
  proxy.weaknet.retryNow()
  await proxy.ask()
  expect(label()).toMatchObject({ colour: 'red', state: 'providerError', status: 401 })
})

test('a buffered reply shows that it grows', async () => {
  const more = Promise.withResolvers()
  const proxy = await startProxy([stream([say('four'), more.promise, say('x'.repeat(396))], 'hang')], {
    delivery: 'buffered',
  })
  proxy.open()
  await expect.poll(() => labelOf(proxy)).toMatchObject({ state: 'receiving', tokens: 1 })
  more.resolve()
  await expect.poll(() => labelOf(proxy).tokens).toBe(100)
})

test('giving up is red, and a proxy that is switched off is grey', async () => {
  const proxy = await startProxy([{ fault: 'unavailable' }], { maxAttempts: 2 })
  await proxy.ask()
  await expect.poll(() => labelOf(proxy)).toMatchObject({ colour: 'red', state: 'gaveUp', attempt: 2 })
  await proxy.weaknet.params.change({ enabled: false })
  expect(labelOf(proxy)).toEqual({ colour: 'grey', state: 'switchedOff' })
})

test("the label is that of the provider's own upstream", async () => {
  const cwd = scratchFolder()
  writeFiles(cwd, { 'ballast/config.json': JSON.stringify({ upstreams: { gone: { url: 'http://127.0.0.1:1/v1' } } }) })
  const proxy = await startBallast((await scriptedProvider([GOOD])).url, { cwd, set: { criticalFailures: 100 } })
  await expect.poll(() => labelOf(proxy, { upstream: 'gone' })).toMatchObject({ colour: 'yellow', state: 'unstable' })
  expect(labelOf(proxy).colour).toBe('green')
})

test("behind a relay, the label is that of the relay's link", async () => {
  const proxy = await startRelayed([GOOD], { set: { probeMode: 'fetch', criticalFailures: 1 } })
  expect(labelOf(proxy).colour).toBe('green')
  proxy.link.down()
  proxy.weaknet.retryNow()
  await expect.poll(() => labelOf(proxy).colour).toBe('red')
  expect(labelOf(proxy).cause).toContain(`:${proxy.link.port}`)
})

const readerOf = (url, fields = {}) => labelReader({ get() {} }, { url: url && new URL(url), ...fields })

test.each([
  ['a web page', 200, '<html>'],
  ['other JSON', 200, '{"params": {"statusPollMs": 0}}'],
  ['a redirect', 302, ''],
])('%s in place of the server is grey, and is not framed', async (_, status, body) => {
  const url = await listen((_request, response) => response.writeHead(status, { location: '/' }).end(body))
  expect(await readerOf(url)()).toMatchObject({ label: { state: 'notBallast' }, page: 'absent', pollMs: 5000 })
})

test('an address that is not loopback is grey', async () => {
  expect((await readerOf(undefined)()).label).toEqual({ colour: 'grey', state: 'badAddress' })
})

test('the label needs no token, and a hidden one stays hidden when the server stops', async () => {
  const proxy = await startProxy([GOOD], { showStatusDock: false, statusPollMs: 2000 })
  expect((await readerOf(proxy.url, { namedByProject: true })()).page).toBe('withheld')
  const read = readerOf(proxy.url)
  expect(await read()).toMatchObject({ visible: false, pollMs: 2000, page: 'ready' })
  await proxy.close()
  expect(await read()).toMatchObject({ visible: false, pollMs: 2000, label: { state: 'notRunning' } })
})
