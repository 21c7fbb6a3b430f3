import { describe, expect, test } from 'vitest'
import { typedEvent } from '../../orchestrator/provider/answer.ts'
import { wireFor } from '../../orchestrator/provider/provider.ts'
import { responses } from '../../proxy/dialects/responses.ts'
import { PATHS, QUESTION, reply, startProxy, stream } from '../support/proxy.ts'

const GOOD = { say: 'the whole answer' }
const FAULTS = [
  'cut',
  'clean-cut',
  'done-without-finish',
  'error-then-done',
  'error-then-end',
  'interrupted',
  'broken-json',
  'empty',
  'error-in-200',
]

describe.each(['responses', 'anthropic'])('%s', (dialect) => {
  const path = PATHS[dialect]

  test.each([true, false])('every fault is retried, and the reply cached (stream: %s)', async (streamed) => {
    const { ask, provider } = await startProxy([...FAULTS.map((fault) => ({ ...GOOD, fault })), { say: '' }, GOOD], {
      delivery: 'buffered',
      maxAttempts: 20,
    })
    const body = { ...QUESTION, stream: streamed }
    expect(await ask(body, { path })).toMatchObject({ broken: false, said: GOOD.say })
    expect(await ask(body, { path })).toMatchObject({ said: GOOD.say, headers: { 'x-ballast-cache': 'hit' } })
    expect(provider.requests).toHaveLength(FAULTS.length + 2)
  })

  test('a stream that begins again after some content is retried, and one that only stutters is not', async () => {
    const { opening, content, closing } = wireFor({ say: 'once more' }, { path, index: 0, bytes: '' })
    const stutter = [...opening, ...opening, ...content, ...closing]
    const { ask } = await startProxy([stream([...opening, ...content, ...stutter]), stream(stutter)], {
      delivery: 'buffered',
    })
    expect((await ask(QUESTION, { path })).text).toBe(stutter.join(''))
  })

  test("a client's own /v1 is not doubled", async () => {
    const { ask, provider } = await startProxy([GOOD])
    await ask(QUESTION, { path: `/v1${path}` })
    expect(provider.requests[0].path).toBe(`/v1${path}`)
  })
})

test("anthropic: giving up has Anthropic's shape, and a final error inside a 200 its status", async () => {
  const error = { type: 'authentication_error', message: 'no' }
  const { ask } = await startProxy([reply(529, {}), stream([typedEvent('error', { error })])], { maxAttempts: 1 })
  expect(await ask(QUESTION, { path: '/messages' })).toMatchObject({
    status: 424,
    json: { type: 'error', error: { type: 'ballast_error' } },
  })
  expect(await ask(QUESTION, { path: '/messages' })).toMatchObject({ status: 401, json: { type: 'error', error } })
})

test('anthropic: unknown events pass, and message_stop is added when it alone is missing', async () => {
  const events = [typedEvent('novelty', {}), typedEvent('message_delta', { delta: { stop_reason: 'max_tokens' } })]
  const { ask } = await startProxy([stream(events)])
  expect((await ask(QUESTION, { path: '/messages' })).text).toBe(events.join('') + typedEvent('message_stop', {}))
})

test('responses: stopping at the limit is whole, and a final failure keeps its message', async () => {
  const incomplete = typedEvent('response.incomplete', {
    response: { incomplete_details: { reason: 'max_output_tokens' } },
  })
  const error = { code: 'context_length_exceeded', message: 'too long' }
  const { ask } = await startProxy(
    [stream([incomplete]), stream([typedEvent('response.failed', { response: { error } })])],
    { cacheEnabled: false },
  )
  expect((await ask(QUESTION, { path: '/responses' })).text).toBe(incomplete)
  expect(await ask(QUESTION, { path: '/responses' })).toMatchObject({ status: 400, json: { error } })
})

test.each([
  { previous_response_id: 'r' },
  { conversation: 'c' },
  { input: [{ type: 'item_reference', id: 'i' }] },
  { background: true },
])('responses: %j refers to stored state, and is not cached', async (fields) => {
  const { ask, provider } = await startProxy([GOOD])
  for (const _ of [1, 2]) expect((await ask({ ...QUESTION, ...fields }, { path: '/responses' })).said).toBe(GOOD.say)
  expect(provider.requests).toHaveLength(2)
})

test.each([
  ['function_call', 'held'],
  ['mcp_approval_request', 'held'],
  ['web_search_call', 'quiet'],
])('responses: an item of type %s is %s', (type, meaning) => {
  expect(responses.judge({}).seeEvent({ type: 'response.output_item.added', item: { type } })).toBe(meaning)
})
