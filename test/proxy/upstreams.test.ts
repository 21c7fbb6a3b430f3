import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { loadUpstreams } from '../../proxy/upstream/config.ts'
import { flakyLink } from '../support/flaky-link.ts'
import { root, scratchFolder } from '../support/paths.ts'
import { open, QUESTION, reply, scriptedProvider, startBallast } from '../support/proxy.ts'

const SAMPLE = readFileSync(join(root, 'test/samples/config-v1.json'), 'utf8')
const answering = (name) => [{ say: `from ${name}` }]
const numbered = (n) => ({ ...QUESTION, n: 1, serial: n })

function load(content, { env = { SPARE_KEY: 'k' }, ...sources } = {}) {
  const configPath = join(scratchFolder(), 'config.json')
  writeFileSync(configPath, typeof content === 'string' ? content : JSON.stringify(content))
  return loadUpstreams({ configPath, ...sources, env, self: { host: '127.0.0.1', port: 3180 } })
}

async function startPair(
  primaryScript,
  { spareScript = answering('spare'), set = {}, spareConfig = { apiKeyEnv: 'SPARE_KEY' } } = {},
) {
  const [primary, spare] = await Promise.all([scriptedProvider(primaryScript), scriptedProvider(spareScript)])
  const link = await flakyLink(primary.port)
  const cwd = scratchFolder()
  const upstreams = {
    default: { url: `${link.url}/v1`, fallbacks: ['spare'] },
    spare: { url: spare.url, models: { m: 'local' }, ...spareConfig },
  }
  mkdirSync(join(cwd, 'ballast'))
  writeFileSync(join(cwd, 'ballast', 'config.json'), JSON.stringify({ upstreams }))
  return { primary, link, spare, ...(await startBallast(undefined, { cwd, set, env: { SPARE_KEY: 'sk-spare-key' } })) }
}

describe('config.json', () => {
  test.each([SAMPLE, `\ufeff// mine\r\n${SAMPLE.replace('["spare"]', '["spare",],')}`])(
    'of format 1 loads (%#)',
    (content) => {
      expect(load(content).map(({ url, ...rest }) => ({ url: url.href, ...rest }))).toMatchObject([
        { name: 'default', url: 'http://127.0.0.1:1/v1', fallbacks: ['spare'], apiKey: undefined, models: new Map() },
        {
          name: 'spare',
          url: 'http://127.0.0.1:2/v1',
          fallbacks: [],
          apiKey: 'k',
          models: new Map([['deepseek-v4-flash', 'local-model']]),
        },
      ])
    },
  )

  test('the default comes from the flag, the file, the environment or DeepSeek, in that order', () => {
    const env = { SPARE_KEY: 'k', DEEPSEEK_BASE_URL: 'http://127.0.0.1:4' }
    const loaded = [
      load(SAMPLE, { flag: 'http://127.0.0.1:3', env }),
      load(SAMPLE, { env }),
      load('', { env }),
      load('', { env: { DEEPSEEK_BASE_URL: 'http://localhost:3180/v1' } }),
    ]
    expect(loaded.map(([{ url }]) => url.host)).toEqual([
      '127.0.0.1:3',
      '127.0.0.1:1',
      '127.0.0.1:4',
      'api.deepseek.com',
    ])
  })

  const url = 'http://127.0.0.1:1'
  test.each([
    [{ upstream: {} }, 'upstream: '],
    [{ upstreams: { a: { url, fallback: [] } } }, 'upstreams.a.fallback: '],
    [{ upstreams: { a: { url, fallbacks: 'b' } } }, 'upstreams.a.fallbacks: '],
    [{ upstreams: { a: {} } }, 'upstreams.a.url is missing'],
    [{ upstreams: { a: { url: 'localhost:8000' } } }, 'upstreams.a.url must be a URL'],
    [{ upstreams: { a: { url: 'http://127.0.0.1:3180/v1' } } }, 'upstreams.a.url is Ballast itself'],
    [{ upstreams: { default: { fallbacks: ['b'] } } }, 'upstreams.default.fallbacks: "b"'],
    [
      { upstreams: { default: { fallbacks: ['a'] }, a: { url, apiKeyEnv: 'UNSET' } } },
      'upstreams.a.apiKeyEnv names UNSET',
    ],
    [{ upstreams: { a: { url, apiKeyEnv: 'sk-123' } } }, 'not the key'],
    ['{"upstreams": {', 'line 1, column 16'],
  ])('%j is reported with its key', (content, words) => {
    expect(() => load(content)).toThrow(words)
  })
})

test('a named upstream is served under /u/, with the client’s key and its own link state', async () => {
  const { url, link, spare, status } = await startPair(answering('primary'))
  link.down()
  for (const base of ['/u/spare', '/u/spare/v1']) {
    expect(await open(url + base).done).toMatchObject({
      said: 'from spare',
      headers: { 'x-ballast-upstream': 'spare' },
    })
  }
  expect(spare.requests).toMatchObject([{ body: { model: 'm' }, headers: { authorization: 'Bearer sk-test-key' } }])
  await expect.poll(() => status().upstreams.map(({ mode }) => mode)).toEqual(['degraded', 'online'])
  expect((await open(`${url}/u/other`).done).status).toBe(404)
})

test('an upstream that leads back to Ballast is refused', async () => {
  const link = await flakyLink(1)
  const { ask, url } = await startBallast(`${link.url}/v1`, { set: { probeMode: 'off' } })
  link.targetPort = Number(new URL(url).port)
  expect(await ask()).toMatchObject({ status: 400, json: { error: { code: 'loop' } } })
})

describe('a fallback', () => {
  test('serves every request during an outage, and traffic returns afterwards', async () => {
    const { ask, link, spare, status } = await startPair(answering('primary'), {
      set: { fallbackRestMs: 3_600_000, criticalFailures: 100 },
    })
    link.down()
    for (const n of [1, 2, 3])
      expect(await ask(numbered(n))).toMatchObject({ said: 'from spare', headers: { 'x-ballast-upstream': 'spare' } })
    expect([spare.requests.length, status().retriesTotal]).toEqual([3, 2])
    expect(await ask(numbered(1))).toMatchObject({
      headers: { 'x-ballast-upstream': 'spare', 'x-ballast-cache': 'hit' },
    })

    await link.up()
    await expect.poll(() => status().upstreams[0].resting).toBe(false)
    expect(await ask(numbered(1))).toMatchObject({
      said: 'from primary',
      headers: { 'x-ballast-upstream': 'default', 'x-ballast-cache': 'miss' },
    })
  })

  test('takes over from a provider that only answers errors, which is tried again after its rest', async () => {
    const script = [{ fault: 'unavailable' }, { fault: 'unavailable' }, ...answering('primary')]
    const { ask } = await startPair(script, { set: { fallbackRestMs: 1000, cacheEnabled: false } })
    expect((await ask()).said).toBe('from spare')
    await expect.poll(async () => (await ask()).said).toBe('from primary')
  })

  test('takes over at once when the primary asks for a long wait, for later requests too', async () => {
    const { ask, primary } = await startPair([reply(429, {}, { 'retry-after': '86400' })])
    for (const n of [1, 2]) expect((await ask(numbered(n))).said).toBe('from spare')
    expect(primary.requests).toHaveLength(1)
  })

  test('that gives a final error does not keep later requests from a primary that works again', async () => {
    const script = [{ fault: 'unavailable' }, { fault: 'unavailable' }, ...answering('primary')]
    const { ask } = await startPair(script, { spareScript: [{ fault: 'bad-key' }], set: { fallbackRestMs: 3_600_000 } })
    expect(await ask()).toMatchObject({ status: 401, headers: { 'x-ballast-upstream': 'spare' } })
    expect((await ask()).said).toBe('from primary')
  })

  test('gets a compressed request as plain text', async () => {
    const { ask, spare } = await startPair([{ fault: 'unavailable' }], { spareConfig: { models: {} } })
    await ask(gzipSync(JSON.stringify(QUESTION)), { headers: { 'content-encoding': 'gzip' } })
    expect([spare.requests[0].body, spare.requests[0].headers['content-encoding']]).toEqual([QUESTION, undefined])
  })

  test.each([
    ['/chat/completions', { apiKeyEnv: 'SPARE_KEY' }, { authorization: 'Bearer sk-spare-key' }],
    ['/messages', { apiKeyEnv: 'SPARE_KEY' }, { 'x-api-key': 'sk-spare-key' }],
    ['/chat/completions', {}, {}],
  ])("gets its own key and model, and nothing of the client's (%s, %j)", async (path, spareConfig, credentials) => {
    const { ask, spare } = await startPair([{ fault: 'unavailable' }], { spareConfig })
    await ask(QUESTION, {
      path: `${path}?key=sk-test-key`,
      headers: { 'x-api-key': 'sk-test-key', cookie: 'sk-test-key', 'x-odd': 'sk-test-key' },
    })
    const [seen] = spare.requests
    expect(seen).toMatchObject({ body: { ...QUESTION, model: 'local' }, headers: credentials })
    expect(JSON.stringify([seen.path, seen.headers])).not.toContain('sk-test-key')
  })

  test('takes over from a primary that hangs, for the request under way and the next', async () => {
    const { ask, link, primary, status, weaknet } = await startPair([{ fault: 'silence' }])
    const first = ask(numbered(1))
    await expect.poll(() => primary.requests).toHaveLength(1)
    link.freeze()
    await weaknet.params.change({ probeTimeoutMs: 500, criticalFailures: 2 })
    expect([(await first).said, (await ask(numbered(2))).said]).toEqual(['from spare', 'from spare'])
    expect(status().retriesTotal).toBe(1)
  })

  test('does not show its key in an error', async () => {
    const spareScript = ({ headers }) => reply(401, { error: { message: `Wrong: ${headers.authorization}` } })
    const { ask } = await startPair([{ fault: 'unavailable' }], { spareScript })
    expect(await ask()).toMatchObject({ status: 401, json: { error: { message: 'Wrong: Bearer [the key of spare]' } } })
  })

  test('is not asked after a final error', async () => {
    const { ask, spare } = await startPair([{ fault: 'spent-quota' }])
    expect([(await ask()).status, spare.requests]).toEqual([429, []])
  })

  test('shares the budget when it fails too', async () => {
    const failing = [{ fault: 'unavailable' }]
    const { ask, primary, spare } = await startPair(failing, { spareScript: failing, set: { maxAttempts: 6 } })
    expect([(await ask()).status, primary.requests.length, spare.requests.length]).toEqual([424, 3, 3])
  })

  test('is named in a trailer when the headers have gone before it was chosen', async () => {
    const set = { holdHeadersMs: 0, backoffBaseMs: 50, backoffMaxMs: 50 }
    const { headers, trailers } = await (await startPair([{ fault: 'unavailable' }], { set })).ask()
    expect([headers['x-ballast-upstream'], trailers['x-ballast-upstream']]).toEqual([undefined, 'spare'])
  })
})
