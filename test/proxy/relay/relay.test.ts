import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { NO_UPSTREAM } from '../../support/ballast.ts'
import { scratchFolder } from '../../support/paths.ts'
import { DONE, PATHS, QUESTION, STOP, say, scriptedProvider, startBallast, stream } from '../../support/proxy.ts'
import { RELAY_ENV, startRelay, startRelayed } from '../../support/relay.ts'
import { noise, seededIntegers } from '../../support/seeded.ts'

const GOOD = { say: 'the whole answer' }
const gate = () => Promise.withResolvers()
const conversation = (name, steps, size = 10_000) => ({
  ...QUESTION,
  messages: [
    { role: 'system', content: noise('system', 8000) },
    ...Array.from({ length: steps }, (_, step) => ({ role: 'tool', content: noise(`${name} ${step}`, size) })),
  ],
  tools: noise('tools', 25_000),
})

describe('resuming', () => {
  test('a reply that is cut at 20 seeded offsets arrives live and byte-exact, from one provider request', async () => {
    const draw = seededIntegers(8)
    const text = Array.from({ length: 200 }, (_, index) => say(`${noise(index, 200)} 世界`))
    const rest = gate()
    const allowance = (connection) => (connection < 20 ? { down: draw(1, 2000) } : {})
    const { open, provider, link, status } = await startRelayed(
      [{ ...stream([...text, rest.promise, STOP, DONE]), paceMs: 1 }],
      { allowance },
    )
    const { reply, done } = open()
    await expect.poll(() => reply.text).toBe(text.join(''))
    rest.resolve()
    expect(await done).toMatchObject({ broken: false, text: text.join('') + STOP + DONE })
    expect([link.cuts, provider.requests.length]).toEqual([20, 1])
    expect(status()).toMatchObject({ retriesTotal: 0, relay: { flights: 1 } })
    expect(status().relay.resumptions).toBeGreaterThan(10)
  })

  test.each(['freeze', 'down'])('the stream goes on after an outage (%s)', async (spoil) => {
    const rest = gate()
    const { open, provider, link, status } = await startRelayed(
      [stream([say('a'), rest.promise, say('b'), STOP, DONE])],
      { set: { relayStallMs: 500 } },
    )
    const { reply, done } = open()
    await expect.poll(() => reply.said).toBe('a')
    link[spoil]()
    rest.resolve()
    await expect.poll(() => status().mode).toBe('degraded')
    await link.up()
    expect(await done).toMatchObject({ broken: false, said: 'ab' })
    expect([provider.requests.length, status().mode]).toEqual([1, 'online'])
  })

  test('a lost acknowledgement does not start a second flight', async () => {
    const { ask, provider, link } = await startRelayed([GOOD], {
      allowance: (connection) => (connection < 3 ? { down: 0 } : {}),
    })
    expect([(await ask()).said, link.cuts, provider.requests.length]).toEqual([GOOD.say, 3, 1])
  })

  test('a provider cut during a link cut never splices two generations', async () => {
    const cut = gate()
    const script = [
      stream([say('first '), cut.promise, say('more')], 'destroy'),
      { say: 'second generation, all of it' },
    ]
    const { open, ask, provider, link } = await startRelayed(script)
    const { reply, done } = open()
    await expect.poll(() => reply.said).toBe('first ')
    link.down()
    cut.resolve()
    await expect.poll(() => provider.requests[1]?.closed).toBe(true)
    await link.up()
    expect(await done).toMatchObject({ broken: true, said: 'first ' })
    expect(await ask()).toMatchObject({ broken: false, said: script[1].say })
    expect(provider.requests).toHaveLength(2)
  })

  test.each(
    Object.values(PATHS).flatMap((path) => [
      [path, true],
      [path, false],
    ]),
  )('%s (stream: %s) is retried at the relay and cached here', async (path, streamed) => {
    const script = [{ fault: 'unavailable' }, { ...GOOD, fault: 'error-then-done', paceMs: 5 }, GOOD]
    const { ask, provider } = await startRelayed(script, { set: { delivery: 'buffered', maxAttempts: 1 } })
    const body = { ...QUESTION, stream: streamed }
    expect(await ask(body, { path })).toMatchObject({ said: GOOD.say, headers: { 'x-ballast-upstream': 'default' } })
    expect((await ask(body, { path })).headers['x-ballast-cache']).toBe('hit')
    expect(provider.requests).toHaveLength(3)
  })

  test.each([
    ['bad-key', 401, 1],
    ['unavailable', 424, 3],
  ])("the relay's last word on %s is not retried here", async (fault, status, requests) => {
    const { ask, provider } = await startRelayed([{ fault }], { relay: { set: { maxAttempts: 3 } } })
    expect([(await ask()).status, provider.requests.length]).toEqual([status, requests])
  })
})

describe('uploads', () => {
  async function uploaded({ ask, link, provider }, body) {
    const before = link.bytes.up
    expect((await ask(body)).said).toBe(GOOD.say)
    expect(provider.requests.at(-1).bytes.equals(Buffer.from(JSON.stringify(body)))).toBe(true)
    return (link.bytes.up - before) / JSON.stringify(body).length
  }

  test('the next step of a 1 MB conversation costs under 2% of its size, with two interleaved', async () => {
    const relayed = await startRelayed([GOOD])
    for (const name of ['a', 'b']) expect(await uploaded(relayed, conversation(name, 100))).toBeGreaterThan(0.5)
    for (const steps of [101, 102, 103]) {
      for (const name of ['a', 'b']) expect(await uploaded(relayed, conversation(name, steps))).toBeLessThan(0.02)
    }
    expect(await uploaded(relayed, { changed: 'at the very start', ...conversation('a', 104) })).toBeLessThan(0.02)
    expect(relayed.status().relay.bytesSaved).toBeGreaterThan(7_000_000)
  })

  test('an interrupted upload resumes', async () => {
    const relayed = await startRelayed([GOOD], { allowance: () => ({ up: 20_000 }) })
    expect(await uploaded(relayed, conversation('a', 30))).toBeLessThan(1)
    expect(relayed.link.cuts).toBeGreaterThan(10)
  })

  test('a relay that lacks the base gets the whole body', async () => {
    const relayed = await startRelayed([GOOD])
    await uploaded(relayed, conversation('a', 10))
    await relayed.relay.close()
    relayed.link.targetPort = (await startRelay(relayed.provider.url)).port
    expect(await uploaded(relayed, conversation('a', 11))).toBeGreaterThan(0.5)
    expect([relayed.provider.requests.length, relayed.status().retriesTotal]).toEqual([2, 0])
  })
})

describe('cancelling', () => {
  test('losing the link leaves the generation running; leaving stops it once the relay can be told', async () => {
    const { open, provider, link, relay, status } = await startRelayed([{ ...GOOD, fault: 'stall' }])
    const { reply, leave } = open()
    await expect.poll(() => reply.said).not.toBe('')
    link.down()
    await expect.poll(() => status().mode).toBe('degraded')
    leave()
    await expect.poll(() => status().activeRequests).toBe(0)
    expect(provider.requests[0].closed).toBe(false)
    await link.up()
    await expect.poll(() => [provider.requests[0].closed, relay.server.flightCount]).toEqual([true, 0])
  })

  test('a flight that was read is released, and one that nobody reads expires', async () => {
    const { ask, open, provider, link, relay } = await startRelayed([GOOD, { ...GOOD, fault: 'stall' }], {
      relay: { expiryMs: 300 },
    })
    await ask({ ...QUESTION, first: true })
    const { reply } = open()
    await expect.poll(() => reply.said).not.toBe('')
    link.down()
    await expect.poll(() => [provider.requests[1].closed, relay.server.flightCount]).toEqual([true, 0])
  })
})

describe('a relay that fails', () => {
  test('by restarting has lost the flight, which is a failed attempt', async () => {
    const { open, ask, provider, link, relay, status } = await startRelayed([{ ...GOOD, fault: 'stall' }, GOOD])
    const { reply, done } = open()
    await expect.poll(() => reply.said).not.toBe('')
    await relay.close()
    link.targetPort = (await startRelay(provider.url)).port
    expect((await done).broken).toBe(true)
    expect(await ask()).toMatchObject({ said: GOOD.say, headers: { 'x-ballast-cache': 'joined' } })
    expect([provider.requests.length, status().lastFailure.message]).toEqual([2, expect.stringContaining('restarted')])
  })

  test('by having another token says so at once', async () => {
    const { ask, provider } = await startRelayed([GOOD], { env: { BALLAST_RELAY_TOKEN: 'another' } })
    expect(await ask()).toMatchObject({
      status: 424,
      text: expect.stringContaining('BALLAST_RELAY_TOKEN must be the same'),
    })
    expect(provider.requests).toEqual([])
  })

  test('by cutting every feed at its start is retried at a pace, and not for ever', async () => {
    const { ask, link } = await startRelayed([GOOD], { allowance: () => ({ down: 260 }), set: { maxWaitMs: 1000 } })
    expect((await ask()).status).toBe(424)
    expect(link.connections).toBeLessThan(15)
  })

  test('behind a proxy that still answers is not taken for healthy', async () => {
    const front = await scriptedProvider([])
    const { status } = await startBallast(NO_UPSTREAM, { env: RELAY_ENV, relay: { url: front.url } })
    await expect.poll(status).toMatchObject({ severity: 'crit', cause: expect.stringContaining('other than a relay') })
  })

  test('by being out of reach is waited for', async () => {
    const { ask, link, status } = await startRelayed([GOOD], { set: { maxAttempts: 1 } })
    link.down()
    const answer = ask()
    await expect.poll(() => status().retriesTotal).toBeGreaterThan(3)
    await link.up()
    expect([(await answer).said, status().relay.flights]).toEqual([GOOD.say, 1])
  })

  test('by being out of reach is gone around where that is allowed, also half way', async () => {
    const set = { delivery: 'buffered', fallbackRestMs: 300, cacheEnabled: false }
    const { ask, link, provider } = await startRelayed([{ ...GOOD, fault: 'stall' }, GOOD], { allowDirect: true, set })
    const answer = ask()
    await expect.poll(() => provider.requests.length).toBe(1)
    link.down()
    expect([(await answer).said, (await ask()).said]).toEqual([GOOD.say, GOOD.say])
    await link.up()
    await expect.poll(() => provider.requests[0].closed).toBe(true)
  })
})

test("a reply from the relay's own fallback is named, and not cached as the primary's", async () => {
  const spare = await scriptedProvider([GOOD])
  const cwd = scratchFolder()
  mkdirSync(join(cwd, 'ballast'))
  writeFileSync(
    join(cwd, 'ballast/config.json'),
    JSON.stringify({ upstreams: { default: { fallbacks: ['spare'] }, spare: { url: spare.url } } }),
  )
  const { ask } = await startRelayed([{ fault: 'unavailable' }], { relay: { cwd } })
  for (const _ of [1, 2])
    expect((await ask()).headers).toMatchObject({ 'x-ballast-upstream': 'spare', 'x-ballast-cache': 'miss' })
})

test("the relay's wait for its provider shows here, and ends when this server stops", async () => {
  const relay = { set: { backoffBaseMs: 3_000_000, backoffMaxMs: 3_000_000 } }
  const { ask, status, close } = await startRelayed([{ fault: 'unavailable' }], { relay, set: { relayStallMs: 1500 } })
  const answer = ask()
  await expect
    .poll(status)
    .toMatchObject({ waitingRequests: 1, lastFailure: { message: 'At the relay: The provider answered HTTP 503.' } })
  await close(AbortSignal.timeout(60_000))
  expect((await answer).status).toBe(503)
})

test("a relayed reply is not replayed as the local upstream's", async () => {
  const { ask, close, cwd } = await startRelayed([GOOD])
  await ask()
  await close()
  const direct = await startBallast(NO_UPSTREAM, { cwd, set: { maxWaitMs: 100 } })
  expect((await direct.ask()).status).toBe(424)
})

test('with a relay, nothing goes direct to a provider that nobody named', async () => {
  // Should the guard fail, this proxy keeps the request on loopback.
  const options = {
    env: { ...RELAY_ENV, DEEPSEEK_BASE_URL: '', HTTPS_PROXY: 'http://127.0.0.1:1' },
    set: { probeMode: 'off', maxWaitMs: 100 },
  }
  const { ask } = await startBallast(undefined, { ...options, relay: { url: NO_UPSTREAM, allowDirect: false } })
  expect((await ask({}, { path: '/embeddings' })).json.error.code).toBe('no_direct_upstream')
  await expect(startBallast(undefined, { ...options, relay: { url: NO_UPSTREAM, allowDirect: true } })).rejects.toThrow(
    '--upstream',
  )
})
