import { describe, expect, test } from 'vitest'
import { TOKEN } from '../../support/ballast.ts'
import { open, QUESTION, reply, startProxy } from '../../support/proxy.ts'

const GOOD = { say: 'the answer' }
const OPEN = [
  '/healthz',
  '/metrics',
  '/openapi.json',
  ...['status', 'activity', 'params', 'param-defs'].map((name) => `/api/weaknet/${name}`),
]
const call = (url, method, path, headers = {}) => open(url, null, { method, path, headers }).done

test.each(['/v1', '/v1/', '', '/', '/t/anything/v1'])('the base URL %j works', async (base) => {
  const { url, provider } = await startProxy([GOOD])
  expect((await open(url + base).done).said).toBe(GOOD.say)
  expect(provider.requests[0].path).toBe('/v1/chat/completions')
})

test("a browser's stray requests do not reach the provider", async () => {
  const { url, provider } = await startProxy([GOOD])
  for (const path of ['/favicon.ico', '/.well-known/x', '/api/other']) await call(url, 'GET', path)
  expect(provider.requests).toEqual([])
})

test("a mistyped route does not take Ballast's token to the provider", async () => {
  const { api, provider } = await startProxy([GOOD])
  for (const path of ['/weaknet/status', '/v1/api/weaknet/status']) {
    expect(await api('GET', path)).toMatchObject({ status: 404, body: { error: { code: 'not_found' } } })
  }
  expect(provider.requests).toEqual([])
})

describe('on loopback', () => {
  test('the open routes show no prompt or key', async () => {
    const { url, ask } = await startProxy([reply(500, { error: { message: 'my secret prompt' } }), GOOD])
    await ask({ ...QUESTION, messages: ['my secret prompt'] }, { path: '/chat/completions?key=sk-in-query' })
    for (const path of OPEN) {
      const { status, text } = await call(url, 'GET', path)
      expect([path, status]).toEqual([path, 200])
      expect(text).not.toMatch(/secret prompt|sk-test|sk-in-query|the answer|test-token/)
    }
  })

  test('every other route needs the token', async () => {
    const { url } = await startProxy([GOOD])
    const { paths } = (await call(url, 'GET', '/openapi.json')).json
    const guarded = Object.entries(paths).flatMap(([path, methods]) =>
      Object.keys(methods)
        .filter((method) => method !== 'get' || /^\/api\/(?!weaknet)/.test(path))
        .map((method) => [method, path.replace(/\{\w+\}/g, '1')]),
    )
    expect(guarded).toContainEqual(['patch', '/api/weaknet/params'])
    for (const [method, path] of guarded)
      expect([method, path, (await call(url, method, path)).status]).toEqual([method, path, 401])
    expect((await call(url, 'POST', '/api/weaknet/stats/reset', { authorization: `Bearer ${TOKEN}` })).status).toBe(200)
  })

  test.each([
    [{ host: 'rebound.test:3180' }, 403],
    [{ host: '127.0.0.1.rebound.test' }, 403],
    [{ origin: 'https://page.test' }, 403],
    [{ origin: 'http://127.0.0.1:1' }, 403],
    [{ origin: 'null' }, 403],
    [{ host: 'localhost:9', origin: 'http://localhost:9' }, 200],
  ])('%j gets %i', async (headers, status) => {
    const { url, ask } = await startProxy([GOOD])
    expect([(await ask(QUESTION, { headers })).status, (await call(url, 'GET', '/healthz', headers)).status]).toEqual([
      status,
      status,
    ])
  })
})

test('on other interfaces all but /healthz needs the token, which a proxy client puts in its base URL', async () => {
  const { url, baseUrl, provider, api } = await startProxy([GOOD], {}, { host: '0.0.0.0' })
  for (const path of OPEN)
    expect([path, (await call(url, 'GET', path)).status]).toEqual([path, path === '/healthz' ? 200 : 401])
  for (const base of ['/v1', '/t/wrong/v1']) expect((await open(url + base).done).status).toBe(401)
  expect(baseUrl).toBe(`${url}/t/${TOKEN}/v1`)
  expect((await open(baseUrl, QUESTION, { headers: { host: 'office.test' } }).done).said).toBe(GOOD.say)
  expect(JSON.stringify([provider.requests, await api('GET', '/api/weaknet/activity')])).not.toContain(TOKEN)
})

test('statistics can be reset, while metrics keep counting', async () => {
  const { ask, api } = await startProxy([{ fault: 'reset' }, GOOD])
  await ask()
  await ask()
  expect((await api('GET', '/api/weaknet/status')).body).toMatchObject({
    cacheHits: 1,
    cacheMisses: 1,
    retriesTotal: 1,
  })
  expect((await api('POST', '/api/weaknet/stats/reset')).body).toMatchObject({
    cacheHits: 0,
    retriesTotal: 0,
    lastFailure: null,
  })
  expect((await api('GET', '/metrics')).body.split('\n')).toEqual(
    expect.arrayContaining([
      'ballast_requests_total{outcome="whole"} 2',
      'ballast_attempts_total{upstream="default",result="cut"} 1',
      'ballast_cache_results_total{result="hit"} 1',
      'ballast_tokens_total{use="saved"} 21',
      'ballast_link_state{upstream="default",severity="ok"} 1',
      'ballast_first_byte_seconds_count 2',
      'ballast_wait_seconds_count 1',
    ]),
  )
})
