import { gzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { DONE, PATHS, QUESTION, reply, STOP, say, startProxy, stream } from '../support/proxy.ts'

const LIST = reply(200, { data: [] })
const models = { method: 'GET', path: '/models' }
const cutShort = { raw: { ...reply(200, '{"da').raw, ending: 'destroy' } }

test.each([
  ['GET /models', null, models],
  ['POST /embeddings', { input: 'x' }, { path: '/embeddings' }],
])('%s is retried, and never cached', async (_, body, options) => {
  const { ask, provider } = await startProxy([
    { fault: 'reset' },
    { fault: 'unavailable' },
    cutShort,
    { fault: 'portal' },
    reply(200, '{"da'),
    reply(200, '\n\n'),
    LIST,
  ])
  expect(await ask(body, options)).toMatchObject({
    status: 200,
    json: { data: [] },
    headers: { 'x-ballast-cache': 'bypass' },
  })
  await ask(body, options)
  expect(provider.requests).toHaveLength(8)
})

test('an error under 200 is retried for embeddings, and is the data of what a GET fetches', async () => {
  const failure = reply(200, { error: { message: 'timed out' } })
  const { ask } = await startProxy([failure, LIST, failure])
  expect((await ask({ input: 'x' }, { path: '/embeddings' })).json).toEqual({ data: [] })
  expect(await ask(null, { method: 'GET', path: '/batches/b' })).toMatchObject({ status: 200, json: { error: {} } })
})

describe('an upload', () => {
  const file = Buffer.concat([
    Buffer.from('--b\r\n\r\n'),
    Buffer.from(Array.from({ length: 256 }, (_, byte) => byte)),
    Buffer.from('\r\n--b--'),
  ])
  const upload = { path: '/files', headers: { 'content-type': 'multipart/form-data; boundary=b' } }

  test('waits out an outage, and arrives unchanged', async () => {
    const { ask, provider, status } = await startProxy([LIST])
    await provider.close()
    const answer = ask(file, upload)
    await expect.poll(() => status().retriesTotal).toBeGreaterThan(0)
    await provider.reopen()
    expect((await answer).status).toBe(200)
    expect(provider.requests).toMatchObject([{ bytes: file, headers: upload.headers }])
  })

  test.each([
    ['unavailable', 503],
    ['reset', 424],
    ['portal', 424],
  ])('is not sent twice after %s', async (fault, status) => {
    const { ask, provider } = await startProxy([{ fault }, LIST])
    expect((await ask(file, upload)).status).toBe(status)
    expect(provider.requests).toHaveLength(1)
  })
})

test('an empty answer is no portal, whatever its content type', async () => {
  const { ask } = await startProxy([reply(204, '', { 'content-type': 'text/html' })])
  expect((await ask(null, { method: 'DELETE', path: '/files/f' })).status).toBe(204)
})

test('a large download streams, and breaks the socket when it is cut', async () => {
  const block = Buffer.alloc(2 ** 20, 'ballast')
  const download = (ending) => ({
    raw: { status: 200, headers: { 'content-type': 'text/html' }, chunks: Array(20).fill(block), ending },
  })
  const { ask, provider } = await startProxy([download('end'), download('destroy')])
  const whole = await ask(null, { method: 'GET', path: '/files/f/content' })
  expect(whole.bytes.equals(Buffer.concat(Array(20).fill(block)))).toBe(true)
  expect(whole.headers['content-security-policy']).toBe('sandbox')
  expect((await ask(null, { method: 'GET', path: '/files/f/content' })).broken).toBe(true)
  expect(provider.requests).toHaveLength(2)
})

test('switched off, it is a plain proxy', async () => {
  const { ask, provider } = await startProxy([{ fault: 'unavailable' }, stream([say('half')]), { fault: 'reset' }], {
    enabled: false,
  })
  expect((await ask()).status).toBe(503)
  expect(await ask()).toMatchObject({ text: say('half'), broken: false })
  expect((await ask()).status).toBe(502)
  expect(provider.requests).toHaveLength(3)
})

describe('a bad request is refused before any attempt', () => {
  test.each(['{"model":', '', '[1]', 'null'])('%j is not a JSON object', async (body) => {
    const { ask, provider } = await startProxy([LIST])
    expect(await ask(body)).toMatchObject({
      status: 400,
      json: { error: { type: 'invalid_request_error', code: 'invalid_json' } },
    })
    expect(provider.requests).toEqual([])
  })

  test("in Anthropic's shape on its path", async () => {
    const { ask } = await startProxy([LIST])
    expect((await ask('{', { path: PATHS.anthropic })).json).toMatchObject({
      type: 'error',
      error: { type: 'invalid_request_error' },
    })
  })

  test.each([
    ['by its declared length, unread', () => '', { 'content-length': String(2 ** 30) }],
    ['while it streams in', () => Buffer.alloc(64 * 2 ** 20 + 1), { 'transfer-encoding': 'chunked' }],
    ['once it is unpacked', () => gzipSync(Buffer.alloc(65 * 2 ** 20)), { 'content-encoding': 'gzip' }],
  ])('over 64 MiB %s', async (_, body, headers) => {
    const { ask } = await startProxy([LIST])
    const refused = await ask(body(), { headers: { connection: 'keep-alive', ...headers } })
    expect(refused).toMatchObject({ status: 413, json: { error: { code: 'request_too_large' } } })
  })
})

test('a request beyond maxActiveRequests gets a 503 until another has ended', async () => {
  const { ask, open, provider, status } = await startProxy([{ fault: 'silence' }, { say: 'hi' }], {
    maxActiveRequests: 1,
  })
  const first = open()
  await expect.poll(() => provider.requests).toHaveLength(1)
  expect(await ask()).toMatchObject({ status: 503, json: { error: { code: 'too_many_requests' } } })
  first.leave()
  await expect.poll(() => status().activeRequests).toBe(0)
  expect((await ask()).said).toBe('hi')
})

test('a request of 64 MiB, and a compressed one, go through unchanged', async () => {
  const { ask, provider } = await startProxy([{ say: 'hi' }, stream([say('hi'), STOP, DONE])])
  expect((await ask(JSON.stringify(QUESTION).padEnd(64 * 2 ** 20))).said).toBe('hi')
  const compressed = gzipSync(JSON.stringify(QUESTION))
  const { headers } = await ask(compressed, { headers: { 'content-encoding': 'gzip' } })
  expect(headers['content-type']).toBe('text/event-stream')
  expect(provider.requests[1]).toMatchObject({ bytes: compressed, headers: { 'content-encoding': 'gzip' } })
})
