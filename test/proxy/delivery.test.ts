import { connect } from 'node:net'
import { buffer } from 'node:stream/consumers'
import { describe, expect, test } from 'vitest'
import { clientTraits } from '../../proxy/client/client-traits.ts'
import { fixedParams } from '../../proxy/params/store.ts'
import { DONE, delta, event, QUESTION, STOP, say, startProxy, stream } from '../support/proxy.ts'

const GOOD = { say: 'the whole answer' }
const WAITING = ': ballast is waiting\n\n'
const SESSION = { headers: { 'x-deepseek-harness-session-id': 's1' } }
const gate = () => Promise.withResolvers()

/** Sends some text, and breaks off only once the client has seen it. */
async function breakAfterText({ open }, seen, options?) {
  const { reply, done } = open(QUESTION, options)
  await expect.poll(() => reply.said).toBe('half')
  seen.resolve()
  return done
}

test('text is live on a healthy link, and tool calls wait for the whole reply', async () => {
  const rest = gate()
  const call = delta({ tool_calls: [{ index: 0, function: { name: 'rm', arguments: '{}' } }] })
  const { open } = await startProxy([stream([say('a') + call + say('b'), rest.promise, delta({}, 'tool_calls'), DONE])])
  const { reply, done } = open()
  await expect.poll(() => reply.text).toBe(say('a'))
  rest.resolve()
  expect((await done).text).toBe(say('a') + call + say('b') + delta({}, 'tool_calls') + DONE)
})

test('a failure before anything visible is invisible, even live', async () => {
  const opening = `: queued\n\n${delta({ role: 'assistant', content: '' })}`
  const { ask } = await startProxy([{ ...stream([opening], 'destroy'), paceMs: 20 }, stream([say('b'), STOP, DONE])], {
    delivery: 'live',
  })
  expect(await ask()).toMatchObject({ broken: false, text: say('b') + STOP + DONE })
})

describe('a failure after text has gone', () => {
  test.each([
    ['a cut', [], 'destroy'],
    ['a clean end', [], 'end'],
    ['an error and [DONE]', [event({ error: { message: 'x' } }), DONE], 'end'],
    ['a finish and then an error', [STOP, event({ error: { message: 'x' } })], 'end'],
  ])('breaks the socket on %s, and the repeat joins the flight', async (_, after, ending) => {
    const seen = gate()
    const proxy = await startProxy([stream([say('half'), seen.promise, ...after], ending), GOOD])
    expect(await breakAfterText(proxy, seen, SESSION)).toMatchObject({ broken: true, text: say('half') })
    await expect.poll(() => proxy.provider.requests[1]?.closed).toBe(true)
    expect(await proxy.ask(QUESTION, SESSION)).toMatchObject({
      broken: false,
      said: GOOD.say,
      headers: { 'x-ballast-cache': 'joined' },
    })
    expect(proxy.provider.requests).toHaveLength(2)
  })

  test("leaves an unknown client's repeat buffered, whatever the setting", async () => {
    const [seen, joined] = [gate(), gate()]
    const again = { ...stream([joined.promise, say('another half')], 'destroy'), paceMs: 20 }
    const proxy = await startProxy([stream([say('half'), seen.promise], 'destroy'), again, GOOD], { delivery: 'live' })
    await breakAfterText(proxy, seen)
    const repeat = proxy.ask()
    await expect.poll(() => proxy.status().joinedTotal).toBe(1)
    joined.resolve()
    expect(await repeat).toMatchObject({ broken: false, said: GOOD.say })
  })

  test('generates nothing ahead for a client that may never come back', async () => {
    const seen = gate()
    const proxy = await startProxy([stream([say('half'), seen.promise], 'destroy'), GOOD], { rejoinGraceMs: 600_000 })
    const { reply, done } = proxy.open()
    await expect.poll(() => reply.said).toBe('half')
    const [{ work }] = proxy.weaknet.activity.active
    seen.resolve()
    await done
    await expect.poll(() => work.attempts[0].waitedMs).not.toBeNull()
    expect([work.attempts.length, work.cancel(), proxy.provider.requests.length]).toEqual([1, true, 1])
  })

  test('keeps DSH live, weak link or not, until two of its repeats are left', async () => {
    const gates = Array.from({ length: 6 }, gate)
    const script = [{ fault: 'reset' }, ...gates.map(({ promise }) => stream([say('half'), promise], 'destroy')), GOOD]
    const proxy = await startProxy(script)
    for (const seen of gates.slice(0, 4)) expect((await breakAfterText(proxy, seen, SESSION)).broken).toBe(true)
    const { reply, done } = proxy.open(QUESTION, SESSION)
    await expect.poll(() => proxy.weaknet.journal().active).toMatchObject([{ buffered: true, generatedTokens: 1 }])
    expect(reply.text).toBe('')
    for (const { resolve } of gates) resolve()
    expect(await done).toMatchObject({ broken: false, said: GOOD.say })
  })

  test.each([
    ['a final error', { fault: 'bad-key' }, 401],
    ['giving up', { fault: 'unavailable' }, 424],
  ])('keeps %s for the repeat, and for that alone', async (_, second, status) => {
    const seen = gate()
    const proxy = await startProxy([stream([say('half'), seen.promise], 'destroy'), second, GOOD], { maxAttempts: 2 })
    await breakAfterText(proxy, seen)
    expect((await proxy.ask()).status).toBe(status)
    expect(proxy.provider.requests).toHaveLength(2)
    expect((await proxy.ask()).said).toBe(GOOD.say)
  })

  test('ends the flight when no repeat comes within the grace time', async () => {
    const seen = gate()
    const proxy = await startProxy([stream([say('half'), seen.promise], 'destroy'), { fault: 'silence' }], {
      rejoinGraceMs: 2000,
    })
    await breakAfterText(proxy, seen, SESSION)
    await expect.poll(() => proxy.provider.requests[1]?.closed).toBe(true)
    expect(proxy.provider.requests).toHaveLength(2)
  })

  test('resets an HTTP/1.0 connection, where a plain close would look like the end', async () => {
    const seen = gate()
    const { url } = await startProxy([stream([say('half'), seen.promise], 'destroy')])
    const body = JSON.stringify(QUESTION)
    const socket = connect(Number(new URL(url).port), '127.0.0.1')
    socket.write(
      `POST /v1/chat/completions HTTP/1.0\r\nhost: localhost\r\ncontent-length: ${body.length}\r\n\r\n${body}`,
    )
    socket.once('readable', () => seen.resolve())
    await expect(buffer(socket)).rejects.toThrow('ECONNRESET')
  })
})

describe('past the hold time', () => {
  const IMPATIENT = { holdHeadersMs: 0, holdPlainHeadersMs: 0, keepAliveMs: 10 }

  test.each([
    ['a stream gets comments', true, WAITING],
    ['a plain request gets blank lines', false, '\n'],
  ])('%s, and then the reply', async (_, streamed, filler) => {
    const ready = gate()
    const { open } = await startProxy(() => ready.promise, IMPATIENT)
    const { reply, done } = open({ ...QUESTION, stream: streamed })
    await expect.poll(() => reply.text.startsWith(filler + filler)).toBe(true)
    ready.resolve(GOOD)
    expect(await done).toMatchObject({ status: 200, broken: false, said: GOOD.say })
  })

  test('a byte order mark is dropped, since it would hide the first event', async () => {
    const ready = gate()
    const { reply, done } = (await startProxy(() => ready.promise, IMPATIENT)).open()
    await expect.poll(() => reply.status).toBe(200)
    ready.resolve(stream([`\ufeff${say('a')}`, STOP, DONE]))
    expect((await done).text.replaceAll(WAITING, '')).toBe(say('a') + STOP + DONE)
  })

  test('a final error breaks the socket, and reaches the repeat with its status', async () => {
    const ready = gate()
    const { open, ask, provider, weaknet } = await startProxy(() => ready.promise, IMPATIENT)
    const { reply, done } = open()
    await expect.poll(() => reply.status).toBe(200)
    ready.resolve({ fault: 'bad-key' })
    expect((await done).broken).toBe(true)
    expect((await ask()).status).toBe(401)
    expect(provider.requests).toHaveLength(1)
    expect(weaknet.journal().recent).toMatchObject(
      [401, 200].map((status) => ({ status, outcome: 'error', error: { status: 401 } })),
    )
  })

  test("a kept error is not for another session's request", async () => {
    const ready = gate()
    const { open, ask } = await startProxy(({ index }) => (index === 0 ? ready.promise : GOOD), IMPATIENT)
    const { reply, done } = open(QUESTION, SESSION)
    await expect.poll(() => reply.status).toBe(200)
    ready.resolve({ fault: 'bad-key' })
    await done
    expect((await ask(QUESTION, { headers: { 'x-deepseek-harness-session-id': 's2' } })).said).toBe(GOOD.say)
    expect((await ask(QUESTION, SESSION)).status).toBe(401)
  })

  test.each([
    ["reaches DSH's repeat", SESSION, 424],
    ['does not meet the same question from a client that may be asking afresh', {}, 200],
  ])('a cancellation %s', async (_, client, status) => {
    const { open, ask, weaknet } = await startProxy([{ fault: 'silence' }, GOOD], IMPATIENT)
    const { reply, done } = open(QUESTION, client)
    await expect.poll(() => reply.status).toBe(200)
    weaknet.cancel(weaknet.activity.active[0])
    expect([(await done).broken, weaknet.journal().recent[0].outcome]).toEqual([true, 'cancelled'])
    expect((await ask(QUESTION, client)).status).toBe(status)
  })
})

test.each([
  ['DSH', { 'user-agent': 'deepseek-harness/0.1.7' }, {}, 270_000],
  ['DSH with a lower idle limit', SESSION.headers, { clientIdleLimitMs: 60_000 }, 54_000],
  ['an SDK', { 'x-stainless-lang': 'js' }, {}, 270_000],
  ['an SDK that names its time-out', { 'x-stainless-lang': 'python', 'x-stainless-read-timeout': '30.0' }, {}, 27_000],
  ['an SDK behind another proxy', { 'x-stainless-lang': 'js', 'x-forwarded-for': '::1' }, {}, 20_000],
  ['an unknown client', {}, {}, 20_000],
  ['anyone, once the user has said', SESSION.headers, { holdHeadersMs: 20_000 }, 20_000],
])('the status is held for %s as long as it can wait', (_, headers, set, ms) => {
  expect(clientTraits(headers, fixedParams(set)).holdHeadersMs).toBe(ms)
})

describe('buffering', () => {
  const spoiled = { say: 'one two three four', fault: 'cut', paceMs: 20 }

  test('auto buffers within the weak window, and is live again after it', async () => {
    const rest = gate()
    const script = [{ fault: 'reset' }, GOOD, spoiled, GOOD, stream([say('live'), rest.promise])]
    const { ask, open, api, status } = await startProxy(script, { cacheEnabled: false })
    await ask()
    expect(status()).toMatchObject({ mode: 'online', weak: true })
    expect(await ask()).toMatchObject({ broken: false, said: GOOD.say })
    await api('PATCH', '/api/weaknet/params', { weakWindowMs: 0 })
    const { reply } = open()
    await expect.poll(() => reply.said).toBe('live')
  })

  test('a header asks for it, and a wrong one is refused', async () => {
    const { ask } = await startProxy([spoiled, GOOD], { delivery: 'live' })
    const asking = (mode) => ask(QUESTION, { headers: { 'x-ballast-delivery': mode } })
    expect(await asking('buffered')).toMatchObject({ broken: false, said: GOOD.say })
    expect(await asking('slow')).toMatchObject({ status: 400, json: { error: { code: 'invalid_header' } } })
  })
})

describe('a client that leaves', () => {
  test('ends the attempt', async () => {
    const { open, provider, weaknet } = await startProxy([{ ...GOOD, fault: 'stall' }], { rejoinGraceMs: 3_600_000 })
    const { reply, leave } = open()
    await expect.poll(() => reply.said).not.toBe('')
    leave()
    await expect.poll(() => provider.requests[0].closed).toBe(true)
    expect(weaknet.journal()).toMatchObject({ active: [], recent: [{ outcome: 'left' }] })
  })

  test('ends the waiting', async () => {
    const { open, status, weaknet } = await startProxy([{ fault: 'unavailable' }], {
      backoffBaseMs: 60_000,
      backoffMaxMs: 60_000,
    })
    const { leave } = open()
    await expect.poll(() => status().waitingRequests).toBe(1)
    const [{ work }] = weaknet.activity.active
    leave()
    await expect.poll(() => work.nextAttemptAt).toBeNull()
    expect([work.cancel(), work.attempts.length]).toEqual([false, 1])
  })

  test('does not end a flight that another client reads', async () => {
    const ready = gate()
    const { open, status, provider } = await startProxy(() => ready.promise)
    const first = open(QUESTION, SESSION)
    await expect.poll(() => provider.requests.length).toBe(1)
    const second = open(QUESTION, SESSION)
    await expect.poll(() => status().joinedTotal).toBe(1)
    first.leave()
    await expect.poll(() => status().activeRequests).toBe(1)
    ready.resolve(GOOD)
    expect((await second.done).said).toBe(GOOD.say)
    expect(provider.requests).toHaveLength(1)
  })

  test('while its headers were held, and asks again, gets keep-alives that time', async () => {
    const { open, weaknet, status } = await startProxy([{ fault: 'silence' }])
    // As the default, which gives way to what is known of a client.
    weaknet.params.current = { ...weaknet.params.current, holdHeadersMs: 0 }
    const first = open(QUESTION, SESSION)
    await expect.poll(() => weaknet.journal().active[0]?.attempts.length).toBe(1)
    await expect.poll(() => Date.now() - weaknet.journal().active[0].startedAt).toBeGreaterThan(0)
    first.leave()
    await expect.poll(() => status().activeRequests).toBe(0)
    const { reply } = open(QUESTION, SESSION)
    await expect.poll(() => reply.text).toBe(WAITING)
    expect(first.reply.status).toBeUndefined()
  })

  test('at its own idle limit finds the flight again', async () => {
    const ready = gate()
    const { open, ask, status, provider } = await startProxy(() => ready.promise, {
      clientIdleLimitMs: 100,
      holdHeadersMs: 150,
    })
    const first = open()
    await expect.poll(() => first.reply.text).toBe(WAITING)
    first.leave()
    await expect.poll(() => status().activeRequests).toBe(0)
    ready.resolve(GOOD)
    expect(await ask()).toMatchObject({ said: GOOD.say, headers: { 'x-ballast-cache': 'joined' } })
    expect(provider.requests).toHaveLength(1)
  })
})

test('identical requests of different sessions get a generation each', async () => {
  const ready = gate()
  const { ask, provider } = await startProxy(({ index }) => ready.promise.then(() => ({ say: `sample ${index}` })))
  const replies = Promise.all([
    ask(QUESTION, SESSION),
    ask(QUESTION, { headers: { 'x-deepseek-harness-session-id': 's2' } }),
    ask(),
  ])
  await expect.poll(() => provider.requests.length).toBe(3)
  ready.resolve()
  expect(new Set((await replies).map(({ said }) => said)).size).toBe(3)
})

test('a client that does not read is not written to without bound, and gets everything later', async () => {
  const chunks = [...Array(300).fill(say('x'.repeat(100_000))), STOP, DONE]
  const { url, status } = await startProxy([stream(chunks)], { keepAliveMs: 1, holdHeadersMs: 0 })
  const response = await fetch(`${url}/v1/chat/completions`, { method: 'POST', body: JSON.stringify(QUESTION) })
  await expect.poll(() => status().cacheEntries).toBe(1)
  expect(status().activeRequests).toBe(1)
  const events = (await response.text()).split(/(?<=\n\n)/).filter((text) => text !== WAITING)
  expect(events.length === chunks.length && events.every((text, index) => text === chunks[index])).toBe(true)
})
