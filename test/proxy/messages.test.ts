import { copyFileSync, mkdirSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { checkReach } from '../../proxy/index.ts'
import { pathsTo } from '../../proxy/upstream/paths.ts'
import { NO_UPSTREAM, serveBallast } from '../support/ballast.ts'
import { messagesClient } from '../support/messages-client.ts'
import { root, scratchFolder, writeFiles } from '../support/paths.ts'
import { hasProgram } from '../support/programs.ts'
import { open, PATHS, QUESTION, reply, scriptedProvider, startBallast, startProxy } from '../support/proxy.ts'
import { listening, providerBehindTls, systemProxy } from '../support/public-host.ts'
import { RELAY_ENV, startRelay } from '../support/relay.ts'

const GOOD = { say: 'the whole answer, word by word' }
const NOT_FOUND = reply(404, { error: { message: 'No such route.' } })
const originOf = ({ url }) => new URL(url).origin
const pathsOf = ({ requests }) => requests.map(({ path }) => path)
const servingOnly = (served) => (request) => (request.path === served ? GOOD : NOT_FOUND)

describe('the path', () => {
  const anthropic = { 'anthropic-version': '2023-06-01' }
  test.each([
    ['https://api.deepseek.com', '/chat/completions', {}, ['/chat/completions']],
    ['https://api.deepseek.com', '/messages', {}, ['/anthropic/v1/messages']],
    ['https://api.deepseek.com/v1/', '/v1/messages', anthropic, ['/anthropic/v1/messages']],
    ['https://api.deepseek.com', '/files/f', anthropic, ['/anthropic/v1/files/f']],
    ['https://api.deepseek.com', '/files/f', {}, ['/files/f']],
    ['https://api.deepseek.com', '/models', anthropic, ['/models']],
    ['https://api.deepseek.com', '/anthropic/v1/messages', anthropic, ['/anthropic/v1/messages']],
    ['https://api.deepseek.com/anthropic', '/messages', {}, ['/anthropic/v1/messages', '/anthropic/messages']],
    ['https://api.deepseek.com/anthropic', '/tools/search', {}, ['/v1/tools/search']],
    ['https://gateway.test/v1', '/messages', {}, ['/v1/messages']],
    ['https://gateway.test', '/v1/messages', {}, ['/v1/messages']],
    ['https://gateway.test?k=1', '/files', anthropic, ['/v1/files?k=1', '/files?k=1']],
    ['https://gateway.test', '/chat/completions', {}, ['/chat/completions']],
  ])('below %s for %s with %j is %j', (base, path, headers, expected) => {
    expect(pathsTo(new URL(base), { path, search: '', headers })).toEqual(expected)
  })

  test.each([
    ['', '/v1/messages', ['/v1/messages', '/v1/messages']],
    ['/anthropic', '/anthropic/v1/messages', ['/anthropic/v1/messages', '/anthropic/v1/messages']],
    ['', '/messages', ['/v1/messages', '/messages', '/messages']],
  ])('below "%s" is found at %s, and remembered', async (base, served, expected) => {
    const provider = await scriptedProvider(servingOnly(served))
    const { baseUrl, status } = await startBallast(originOf(provider) + base, { set: { cacheEnabled: false } })
    for (const _ of [1, 2]) expect((await messagesClient(baseUrl).ask()).said).toBe(GOOD.say)
    expect([pathsOf(provider), status().retriesTotal]).toEqual([expected, 0])
  })

  test("is not blamed for a 404 about the model, though the gateway's web page is at the other", async () => {
    const unknown = reply(404, { error: { message: 'No such model.' } })
    const provider = await scriptedProvider(({ path }) => (path === '/v1/messages' ? unknown : { fault: 'portal' }))
    const { baseUrl } = await startBallast(originOf(provider))
    expect(await messagesClient(baseUrl).ask()).toEqual({ code: 'HTTP_404', message: 'No such model.', repeats: 0 })
  })

  test('is found by a relay too', async () => {
    const provider = await scriptedProvider(servingOnly('/anthropic/v1/messages'))
    const { url } = await startRelay(`${originOf(provider)}/anthropic`)
    const { baseUrl } = await startBallast(NO_UPSTREAM, { env: RELAY_ENV, relay: { url } })
    expect((await messagesClient(baseUrl).ask()).said).toBe(GOOD.say)
  })

  test("of a probe is not taken for a portal's where a gateway has its own page at its root", async () => {
    const gateway = createServer(({ url }, response) =>
      response.writeHead(url.startsWith('/v1/') ? 401 : 200, { 'content-type': 'text/html' }).end(),
    )
    const origin = `http://127.0.0.1:${await listening(gateway)}`
    expect(await checkReach(new URL(origin), {}, 30_000)).toBeUndefined()
    expect(await checkReach(new URL(`${origin}/elsewhere`), {}, 30_000)).toMatchObject({ reason: 'web_page' })
  })
})

test.runIf(hasProgram('openssl', 'version'))(
  "with no flags, DSH 0.1.7's client finishes through an outage and cuts at DeepSeek's own paths",
  async () => {
    const faults = ['cut', 'clean-cut', 'error-then-done', 'reset', 'unavailable', 'cut', 'cut', 'cut']
    const turns = faults.map((fault) => ({ ...GOOD, fault, paceMs: 5 }))
    const served = {
      '/anthropic/v1/messages': () => turns.shift() ?? GOOD,
      '/anthropic/v1/files': () => reply(200, { id: 'file-1' }),
      '/chat/completions': () => GOOD,
    }
    const { provider, port, certFile } = await providerBehindTls(({ path }) => served[path]?.() ?? NOT_FOUND)
    const { host, asked } = await systemProxy(port)
    const env = { DEEPSEEK_BASE_URL: '', HTTPS_PROXY: host, NODE_EXTRA_CA_CERTS: certFile }
    const set = { backoffBaseMs: 100, backoffFactor: 1.1, maxAttempts: 100 }
    const { baseUrl, api } = await serveBallast({ upstream: null, env, set })
    const client = messagesClient(baseUrl)

    expect(await client.upload('image')).toEqual({ id: 'file-1' })
    await provider.close()
    const answer = client.ask()
    await expect.poll(async () => (await api('GET', '/api/weaknet/status')).body.retriesTotal).toBeGreaterThan(1)
    await provider.reopen()
    expect((await answer).said).toBe(GOOD.say)
    expect((await open(baseUrl).done).said).toBe(GOOD.say)
    expect(provider.requests).toHaveLength(faults.length + 3)
    expect(new Set(asked.map(([target]) => target))).toEqual(new Set(['api.deepseek.com:443']))
  },
)

test("an error after the 200 is final for DSH 0.1.7's client, which would show none after a repeat", async () => {
  const { baseUrl } = await startProxy([{ fault: 'unavailable' }], { holdHeadersMs: 0, maxAttempts: 10 })
  expect(await messagesClient(baseUrl).ask()).toMatchObject({ repeats: 0, message: expect.stringContaining('gave up') })
})

describe("a client's bookkeeping", () => {
  test.each(['error-then-done', 'unavailable'])('does not multiply the attempts at a lasting %s', async (fault) => {
    const { baseUrl, provider } = await startProxy([{ ...GOOD, fault, paceMs: 5 }], { maxAttempts: 10 })
    expect(await messagesClient(baseUrl).ask()).toMatchObject({
      code: 'HTTP_424',
      message: expect.stringContaining('gave up after 10 attempts. The provider'),
    })
    expect(provider.requests).toHaveLength(10)
  })

  test.each([
    [{ dsh_session_log: { events: [1] } }, { dsh_session_log: { events: [1, 2] } }],
    [{ client_metadata: { a: '1', b: '2' } }, { client_metadata: { b: '2', a: '1' } }],
    [{ dsh_plugin_packages: [] }, {}],
  ])('reaches the provider, and is no part of the identity: %j', async (first, second) => {
    const { ask, provider } = await startProxy([GOOD])
    // The white space would be lost if the request were written anew.
    const sent = ` ${JSON.stringify({ ...QUESTION, ...first })}\n`
    await ask(sent)
    expect((await ask({ ...QUESTION, ...second })).headers['x-ballast-cache']).toBe('hit')
    expect(provider.requests.map(({ bytes }) => bytes.toString())).toEqual([sent])
  })

  test('leaves the last digit of a long seed in the identity', async () => {
    const { ask } = await startProxy([GOOD])
    const seeded = (digit) => ask(`{"seed":1234567890123456789${digit},"client_metadata":{}}`)
    await seeded(0)
    expect((await seeded(1)).headers['x-ballast-cache']).toBe('miss')
  })

  test('does not hide an entry that version 0.1.0 stored with it', async () => {
    const cwd = scratchFolder()
    mkdirSync(join(cwd, 'ballast'))
    copyFileSync(join(root, 'test/samples/cache-v1-bookkeeping.sqlite'), join(cwd, 'ballast/cache.sqlite'))
    const set = { cacheMaxAgeMs: Number.MAX_SAFE_INTEGER, maxWaitMs: 100 }
    const { ask } = await startBallast('http://127.0.0.1:3', { cwd, set: { ...set, probeMode: 'off' } })
    const body = { ...QUESTION, dsh_plugin_packages: [], dsh_session_log: { events: [] } }
    expect((await ask(body, { path: PATHS.anthropic })).said).toBe('stored in format 1')
  })
})

describe('a fallback at another origin', () => {
  async function withFallback() {
    const [primary, spare] = await Promise.all(
      [[{ fault: 'unavailable' }], servingOnly('/v1/messages')].map((script) => scriptedProvider(script)),
    )
    const cwd = scratchFolder()
    const upstreams = { default: { fallbacks: ['spare'] }, spare: { url: originOf(spare) } }
    writeFiles(cwd, { 'ballast/config.json': { upstreams } })
    return { primary, spare, ...(await startBallast(primary.url, { cwd, set: { maxAttempts: 4 } })) }
  }

  test('gets no session log', async () => {
    const { primary, spare, baseUrl } = await withFallback()
    const call = { type: 'tool_use', id: 'c', name: 'download', input: { file_id: 'an argument' } }
    expect((await messagesClient(baseUrl).ask([call])).said).toBe(GOOD.say)
    expect(primary.requests[0].body).toHaveProperty('dsh_session_log')
    expect(Object.keys(spare.requests[0].body)).toEqual(['model', 'stream', 'messages', 'max_tokens'])
  })

  const image = { type: 'image', source: { type: 'file', file_id: 'f' } }
  test.each([
    [PATHS.anthropic, { messages: [{ role: 'user', content: [{ type: 'tool_result', content: [image] }] }] }],
    [PATHS.chat, { messages: [{ role: 'user', content: [{ type: 'file', file: { file_id: 'f' } }] }] }],
    [PATHS.responses, { input: [{ role: 'user', content: [{ type: 'input_image', file_id: 'f' }] }] }],
  ])("gets no request to %s with the primary's file ids", async (path, body) => {
    const { primary, spare, ask } = await withFallback()
    expect((await ask(body, { path })).status).toBe(424)
    expect([primary.requests.length, spare.requests.length]).toEqual([4, 0])
  })
})
