// The server runs in this process, so an exception that escapes a callback fails the run.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { deflateRawSync } from 'node:zlib'
import * as fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { soundReply } from '../../orchestrator/provider/faults.ts'
import { wireFor } from '../../orchestrator/provider/provider.ts'
import { frame } from '../../proxy/relay/wire/frames.ts'
import { NO_UPSTREAM } from '../support/ballast.ts'
import { DONE, event, PATHS, QUESTION, reply, STOP, say, startBallast, startProxy, stream } from '../support/proxy.ts'
import { RELAY_ENV } from '../support/relay.ts'

const SET = { maxAttempts: 1, maxWaitMs: 30, probeMode: 'off', delivery: 'buffered', cacheEnabled: false }
const AWKWARD = [
  { toString: 0 },
  { valueOf: null, toString: null },
  [{ toString: 0 }],
  1e308,
  -1,
  0.5,
  '\n',
  '中',
  null,
]
const anyJson = fc.oneof(fc.constantFrom(...AWKWARD), fc.jsonValue({ maxDepth: 2 }))

const ERROR_FIELDS = { code: 1, type: '', status: 1, status_code: 1, message: '', msg: '', status_msg: '', detail: '' }
const ERRORS = [
  { error: ERROR_FIELDS },
  { base_resp: ERROR_FIELDS },
  { object: 'error', ...ERROR_FIELDS },
  { choices: [{ error: ERROR_FIELDS }] },
  { type: 'response.failed', response: { error: ERROR_FIELDS, incomplete_details: { reason: '' } } },
]

function placesIn(value) {
  const inner = typeof value === 'object' && value !== null ? Object.entries(value) : []
  return inner.flatMap(([key, child]) => [[key], ...placesIn(child).map((place) => [key, ...place])])
}

function replacing(document, place, value) {
  const copy = structuredClone(document)
  place.slice(0, -1).reduce((holder, key) => holder[key], copy)[place.at(-1)] = value
  return copy
}

/** Every field of the document in turn, each with a drawn value. */
function spoilings(document, seed) {
  const places = placesIn(document)
  const values = fc.sample(anyJson, { seed, numRuns: places.length })
  return places.map((place, index) => replacing(document, place, values[index]))
}

async function expectEachToEnd(proxy, turns, play) {
  for (const turn of turns) {
    const { broken, json } = await play(turn)
    expect({ turn, broken, isOurFault: json?.error?.code === 'internal' }).toEqual({
      turn,
      broken: false,
      isOurFault: false,
    })
  }
  expect([proxy.warnings, (await proxy.api('GET', '/metrics')).status]).toEqual([[], 200])
}

/** The reply's `json` would throw on the spoiled text. */
const summary = ({ broken, status, text }) => ({ broken, json: status === 424 ? JSON.parse(text) : undefined })

test('an error whose code cannot be made a number fails its attempt alone', async () => {
  const { ask, status } = await startProxy([stream([event({ error: { code: { toString: 0 } } })]), { say: 'fine' }])
  expect([(await ask()).said, status().lastFailure.reason]).toEqual(['fine', 'error_in_reply'])
})

test.each(Object.values(PATHS))(
  'any JSON in any field of a reply at %s ends that request, and no more',
  async (path) => {
    const answer = { say: 'a', reasoning: 'b', calls: [{ name: 'c', args: {} }] }
    const wire = wireFor(answer, { path, index: 0, bytes: Buffer.of() })
    const chunks = [...soundReply(wire, true).chunks]
    const turns = [
      ...chunks.flatMap((chunk, at) => {
        const [, data] = /^data: (\{.*)$/m.exec(chunk) ?? []
        return data ? spoilings(JSON.parse(data), at).map((spoiled) => stream(chunks.with(at, event(spoiled)))) : []
      }),
      ...spoilings(wire.body, 1).map((body) => ({ ...reply(200, body), isPlain: true })),
      ...ERRORS.flatMap((error, seed) =>
        spoilings(error, seed).flatMap((spoiled) => [stream([event(spoiled)]), reply(503, spoiled)]),
      ),
    ]
    let current
    const proxy = await startProxy(() => current, SET)
    await expectEachToEnd(proxy, turns, async (turn) => {
      current = turn
      return summary(await proxy.ask({ ...QUESTION, stream: !turn.isPlain }, { path }))
    })
  },
)

async function relayAnswering(answer, set = {}) {
  let calls = 0
  const server = createServer((request, response) => {
    const [status, body] = request.method === 'DELETE' ? [200, '{}'] : answer(++calls)
    request.resume().on('end', () => response.writeHead(status, { 'ballast-relay': '1' }).end(body))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  const relay = { url: `http://127.0.0.1:${server.address().port}`, allowDirect: false }
  return {
    ...(await startBallast(NO_UPSTREAM, { env: RELAY_ENV, relay, set: { ...SET, ...set } })),
    calls: () => calls,
  }
}

test("any JSON in any field of a relay's frames and notices ends that request, and no more", async () => {
  const json = (value) => Buffer.from(JSON.stringify(value))
  const head = { attempt: 1, upstream: 'default', status: 200, headers: { 'x-one': 'a', 'x-many': ['b'] } }
  const wait = { attempt: 1, message: 'busy', waitMs: 5 }
  const rest = [frame('D', Buffer.from(say('a') + STOP + DONE)), frame('E')]
  const feed = (...frames) => [200, deflateRawSync(Buffer.concat(frames))]
  const headers = [{ 'a b': 'c' }, { a: '\n' }, { trailer: 'x', 'transfer-encoding': 'gzip', 'content-length': 'x' }]
  const turns = [1, 2, 3].flatMap((seed) => [
    ...[200, 400].flatMap((status) => [
      ...spoilings({ ...head, status }, seed).map((spoiled) => feed(frame('H', json(spoiled)), ...rest)),
      feed(frame('H', json({ ...head, status, headers: headers[seed - 1] })), ...rest),
      feed(frame('H', json({ ...head, status, upstream: '中\n' })), ...rest),
    ]),
    ...spoilings(wait, seed).map((spoiled) => feed(frame('K', json(spoiled)), frame('H', json(head)), ...rest)),
    ...spoilings({ received: 1, error: { code: '', message: '' } }, seed).map((notice) => [202, json(notice)]),
    feed(frame('H', json(head)), frame('F', Buffer.from('again'))),
    feed(Buffer.from('H\xff\xff\xff\xff', 'latin1')),
  ])
  let current
  const proxy = await relayAnswering(() => current)
  await expectEachToEnd(proxy, turns, async (turn) => {
    current = turn
    return summary(await proxy.ask())
  })
})

test.each([
  ['the same count', () => [202, '{"received":0}']],
  ['no knowledge of the upload', () => [404, '{"error":{"code":"unknown_flight","message":""}}']],
  ['counts beyond the upload', (call) => [202, `{"received":${call * 1000}}`]],
  ['only void attempts', () => [200, deflateRawSync(Buffer.concat([frame('K'), frame('F', Buffer.from('no'))]))]],
])('a relay that answers with %s is asked at a pace, and not for ever', async (_, answer) => {
  const { ask, calls } = await relayAnswering(answer, { maxWaitMs: 500, backoffBaseMs: 100, backoffMaxMs: 100 })
  expect((await ask()).status).toBe(424)
  expect(calls()).toBeLessThan(20)
})
