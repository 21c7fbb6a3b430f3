import { brotliCompressSync, deflateSync, gzipSync, zstdCompressSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { DONE, delta, event, QUESTION, reply, STOP, say, startUncached, stream } from '../support/proxy.ts'

const BUFFERED = { delivery: 'buffered' }
const GOOD = { say: 'the whole answer' }
const PLAIN = { ...QUESTION, stream: false }
const half = say('half')
const usage = event({ choices: [], usage: { prompt_tokens: 7, completion_tokens: 5 } })
const call = (fields) => delta({ tool_calls: [fields] })

describe('a stream that is not whole is retried unseen', () => {
  test.each([
    ['a cut', stream([half], 'destroy'), 'cut'],
    ['a clean end', stream([half]), 'unfinished'],
    ['an end inside an event', stream([half, 'data: {"choi']), 'unfinished'],
    ['[DONE] with no finish', stream([half, DONE]), 'unfinished'],
    ['an empty finish reason', stream([delta({ content: 'half' }, ''), DONE]), 'unfinished'],
    ['one of two choices unfinished', stream([half, delta({ content: 'b' }, null, 1), STOP, DONE]), 'unfinished'],
    ['an end inside the usage event', stream([half, STOP, usage.slice(0, 20)]), 'unfinished'],
    ['a finish reason of "null"', stream([delta({ content: 'half' }, 'null')]), 'unfinished'],
    ['an end after content that followed a finish', stream([half, STOP, half]), 'unfinished'],
    [
      'an outage of the sign-in service',
      reply(503, { error: { code: 'authentication_service_unavailable' } }),
      'status',
    ],
    ['an error event', stream([half, event({ error: { message: 'x' } }), DONE]), 'reported'],
    ['an error as a string', stream([half, event({ error: 'x' }), DONE]), 'reported'],
    ['an error with a numeric code', stream([half, event({ error: { code: 502 } }), DONE]), 'reported'],
    ['a rate limit inside the 200', stream([event({ error: { code: '429' } }), DONE]), 'reported'],
    ['an error after the finish', stream([half, STOP, event({ error: { message: 'x' } })]), 'reported'],
    [
      'an error on a choice',
      stream([half, event({ choices: [{ error: { code: 502 }, finish_reason: 'stop' }] })]),
      'reported',
    ],
    ['an error field', stream([half, 'error: {"message":"x"}\n\n', STOP, DONE]), 'reported'],
    ['an event named error', stream([half, 'event: error\ndata: oops\n\n', STOP, DONE]), 'reported'],
    [
      'a failure code beside the choices',
      stream([half, event({ base_resp: { status_code: 1002 } }), STOP]),
      'reported',
    ],
    ['a bare message under 200', reply(200, { detail: 'Try later' }), 'reported'],
    ['bare JSON inside the stream', stream([half, '{\n "error": {"code": 503}\n}\n']), 'reported'],
    ['a JSON error under 200', reply(200, '\n\n{"error":{"message":"queue timed out"}}'), 'reported'],
    ...['error', 'abort', 'aborted', 'insufficient_system_resource', 'network_error', 'TIMEOUT'].map((reason) => [
      `the finish reason ${reason}`,
      stream([half, delta({}, reason), DONE]),
      'reported',
    ]),
    ['broken JSON', stream([half, 'data: {oops\n\n', STOP, DONE]), 'malformed'],
    ['a null choice', stream([event({ choices: [null] }), half, STOP, DONE]), 'malformed'],
    ['a number as content', stream([delta({ content: 5 }), STOP, DONE]), 'malformed'],
    ['a page spliced in', stream([half, '<html>\n\n', STOP, DONE]), 'malformed'],
    ['plain JSON', reply(200, { choices: [{ message: { content: 'x' }, finish_reason: 'stop' }] }), 'malformed'],
    [
      'damaged compression',
      reply(200, gzipSync(half + STOP + DONE).subarray(0, 30), { 'content-encoding': 'gzip' }),
      'malformed',
    ],
    ['no content', stream([STOP, DONE]), 'empty'],
    ['comments alone', stream([': keep-alive\n\n', DONE]), 'empty'],
    ['white space alone', reply(200, ' \n\n'), 'empty'],
    ['a CDN page', reply(522, '<html>', { 'content-type': 'text/html' }), 'status'],
    ['an empty 520', reply(520, ''), 'status'],
    ['a portal page', { fault: 'portal' }, 'portal'],
    ['a redirect', reply(302, '', { location: 'http://127.0.0.1:1/login' }), 'portal'],
    ['a 511', reply(511, 'sign in'), 'portal'],
  ])('%s', async (_, turn, kind) => {
    const { ask, provider, status } = await startUncached([turn, GOOD], BUFFERED)
    expect(await ask()).toMatchObject({ status: 200, broken: false, said: GOOD.say })
    expect(provider.requests).toHaveLength(2)
    expect(status()).toMatchObject({ retriesTotal: 1, lastFailure: { kind } })
  })
})

describe('a whole stream passes byte for byte', () => {
  const text = say('héllo 世界')
  test.each([
    ['with usage after the finish', [text, STOP, usage, DONE]],
    ['with comments', [': keep-alive\n\n', text, ': OPENROUTER PROCESSING\n\n', STOP, DONE]],
    ['with CRLF', [text, STOP, DONE].map((chunk) => chunk.replaceAll('\n', '\r\n'))],
    ['with a BOM and no space after the colon', [`\ufeff${text.replace(': ', ':')}`, STOP, 'data:[DONE]\n\n']],
    ['with filter chunks', [event({ choices: [] }), text, STOP, event({ choices: [{ index: 0, filter: {} }] }), DONE]],
    [
      'with calls that lack an index',
      [call({ id: 'a', function: { name: 'f' }, extra: { signature: 's' } }), STOP, DONE],
    ],
    ['with reasoning alone', [delta({ reasoning_content: 'hm' }), STOP, DONE]],
    [
      'with a null error',
      [event({ error: null, choices: [{ delta: { content: 'x' }, finish_reason: 'stop' }] }), DONE],
    ],
    ['with a success code', [event({ base_resp: { status_code: 0 }, choices: [] }), text, STOP, DONE]],
    ['with an unknown finish reason', [text, delta({}, 'eos_token'), DONE]],
    ['empty at the length limit', [delta({}, 'length'), DONE]],
    ['empty and filtered', [delta({}, 'content_filter'), DONE]],
  ])('%s', async (_, chunks) => {
    const { ask, provider } = await startUncached([stream(chunks)])
    expect(await ask()).toMatchObject({ broken: false, text: chunks.join('') })
    expect(provider.requests).toHaveLength(1)
  })

  test.each([
    ['is missing', '', 'end'],
    ['is lost to a cut', '', 'destroy'],
    ['is cut in the middle', 'data: [DO', 'destroy'],
    ['lacks its blank line', 'data: [DONE]', 'end'],
    ['never comes', '', 'hang'],
  ])('and gets [DONE] when that alone %s', async (_, tail, ending) => {
    const { ask, provider } = await startUncached([stream([text + STOP + tail], ending)], { idleTimeoutMs: 500 })
    expect(await ask()).toMatchObject({ broken: false, text: text + STOP + DONE })
    expect(provider.requests).toHaveLength(1)
  })

  test('and does not wait long for the blank line after [DONE]', async () => {
    const { ask } = await startUncached([stream([`${text}${STOP}data: [DONE]`], 'hang')], { idleTimeoutMs: 3_600_000 })
    expect((await ask()).text).toBe(text + STOP + DONE)
  })

  test.each([
    ['gzip', gzipSync],
    ['deflate', deflateSync],
    ['br', brotliCompressSync],
    ['zstd', zstdCompressSync],
  ])('once it is decoded from %s, under a wrong content type', async (encoding, compress) => {
    const body = compress(text + STOP + DONE)
    const { ask } = await startUncached([
      reply(200, body, { 'content-encoding': encoding, 'content-length': String(body.length) }),
    ])
    const received = await ask()
    const { headers } = received
    expect(received).toMatchObject({ broken: false, text: text + STOP + DONE })
    expect(headers['content-type']).toBe('text/event-stream')
    expect([headers['content-encoding'], headers['content-length']]).toEqual([undefined, undefined])
  })
})

test('a cut that hides the second of two choices is retried', async () => {
  const both = [half, STOP, delta({ content: 'b' }, 'stop', 1), DONE]
  const { ask } = await startUncached([stream([half, STOP]), stream(both)], BUFFERED)
  expect((await ask({ ...QUESTION, n: 2 })).text).toBe(both.join(''))
})

describe('a reply that is not streamed', () => {
  const message = (content, finish_reason) => ({ choices: [{ message: { content }, finish_reason }] })

  test.each([
    ['cut', { fault: 'cut' }],
    ['ended early', { fault: 'clean-cut' }],
    ['white space', { fault: 'empty' }],
    ['an error under 200', { fault: 'error-in-200' }],
    ['interrupted', reply(200, message('half', 'insufficient_system_resource'))],
    ['without a finish reason', reply(200, message('half', null))],
    ['without content', reply(200, message('', 'stop'))],
    ['of another shape', reply(200, { ok: true })],
    ['a stream', stream([half, STOP, DONE])],
  ])('is retried when %s', async (_, turn) => {
    const { ask, provider } = await startUncached([turn, GOOD])
    expect(await ask(PLAIN)).toMatchObject({ status: 200, said: GOOD.say })
    expect(provider.requests).toHaveLength(2)
  })

  test('passes byte for byte after a wait in the queue', async () => {
    const body = `\n\n${JSON.stringify(message('hé', 'stop'), null, 1)}`
    const { ask } = await startUncached([reply(200, body, { 'x-request-id': 'r1' })])
    expect(await ask(PLAIN)).toMatchObject({ text: body, headers: { 'x-request-id': 'r1' } })
  })
})

describe('a final error passes at once', () => {
  test.each([
    [401, { message: 'Authentication Fails' }],
    [402, { message: 'Insufficient Balance' }],
    [400, { message: 'bad' }],
    [404, { message: 'no model' }],
    [422, { message: 'bad' }],
    [429, { code: 'insufficient_quota' }],
    [429, { message: '余额不足或无可用资源包' }],
    [500, { message: "This model's maximum context length is 8192 tokens" }],
    [503, { code: 'content_filter' }],
  ])('unchanged: %i %j', async (status, error) => {
    const body = JSON.stringify({ error }, null, 1)
    const { ask, provider } = await startUncached([reply(status, body, { 'x-request-id': 'r1' })])
    expect(await ask()).toMatchObject({ status, text: body, headers: { 'x-request-id': 'r1' } })
    expect(provider.requests).toHaveLength(1)
  })

  test('also when it is compressed', async () => {
    const error = { error: { code: 'insufficient_quota' } }
    const { ask } = await startUncached([
      reply(429, gzipSync(JSON.stringify(error)), { 'content-encoding': 'gzip' }),
      GOOD,
    ])
    expect(await ask()).toMatchObject({ status: 429, json: error })
  })

  test.each([
    [402, { code: 402, message: '没有钱' }],
    [400, { code: 'context_length_exceeded', message: 'too long' }],
    [400, { type: 'invalid_request_error', message: 'unknown field' }],
    [401, { code: 'invalid_api_key' }],
  ])('with the status %i that it lacked inside a 200', async (status, error) => {
    const { ask, provider } = await startUncached([stream([event({ error }), DONE])])
    expect(await ask()).toMatchObject({ status, json: { error } })
    expect(provider.requests).toHaveLength(1)
  })
})

test('odd bytes in headers, and nesting without end, fail nothing but their own attempt', async () => {
  const deep = `${'['.repeat(100_000)}${']'.repeat(100_000)}`
  const nested = reply(200, gzipSync(`data: {"choices":[{"delta":{"content":${deep}}}]}\n\n`), {
    'content-encoding': 'gzip',
  })
  const note = Buffer.from('世界').toString('latin1')
  const script = [{ fault: 'reset' }, nested, reply(200, half + STOP + DONE, { 'x-note': note })]
  const { ask } = await startUncached(script, { reduceMaxTokens: 100 })
  expect(await ask(`{"deep":${deep}}`)).toMatchObject({ status: 400, text: expect.stringContaining('1000 levels') })
  expect(await ask(`{"stream":true,"max_tokens":900,"deep":${'['.repeat(999)}${']'.repeat(999)}}`)).toMatchObject({
    said: 'half',
    headers: { 'x-note': expect.any(String) },
  })
})

test('the request reaches the provider as the client wrote it', async () => {
  const body = '{ "stream":true,  "seed": 12345678901234567890, "model":"模型", "messages":[] }'
  const { ask, provider } = await startUncached([GOOD])
  const headers = { 'x-custom': 'kept', 'x-ballast-delivery': 'live', connection: 'x-hop', 'x-hop': '1' }
  await ask(body, { path: '/chat/completions?api-version=1', headers })
  const [seen] = provider.requests
  expect([seen.path, seen.bytes.toString()]).toEqual(['/v1/chat/completions?api-version=1', body])
  expect(seen.headers).toMatchObject({
    authorization: 'Bearer sk-test-key',
    'x-custom': 'kept',
    host: `127.0.0.1:${provider.port}`,
  })
  expect(Object.keys(seen.headers).filter((name) => /ballast|hop/.test(name))).toEqual([])
})

test.each([
  [{ code: 401, msg: 'Token expired', success: false }, 401, 'Token expired'],
  [
    { choices: null, base_resp: { status_code: 1008, status_msg: 'insufficient balance' } },
    402,
    'insufficient balance',
  ],
])(
  'a final error with no error field, under 200, gets its status and keeps its words: %j',
  async (body, status, message) => {
    const { ask, provider } = await startUncached([reply(200, body)])
    for (const question of [QUESTION, PLAIN])
      expect(await ask(question)).toMatchObject({ status, json: { error: { message } } })
    expect(provider.requests).toHaveLength(2)
  },
)
