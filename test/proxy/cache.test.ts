import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { describe, expect, onTestFinished, test } from 'vitest'
import { serveBallast } from '../support/ballast.ts'
import { root, scratchFolder } from '../support/paths.ts'
import { open, QUESTION, scriptedProvider, startBallast, startProxy } from '../support/proxy.ts'
import { noise } from '../support/seeded.ts'

const numbered = ({ index }) => ({ say: `answer ${index}` })
const about = (topic) => ({ ...QUESTION, messages: [{ role: 'user', content: topic }] })
const resultOf = async (reply) => (await reply).headers['x-ballast-cache']
const cacheFile = (cwd) => join(cwd, 'ballast', 'cache.sqlite')

function openDatabase(cwd) {
  const database = new DatabaseSync(cacheFile(cwd), { timeout: 10_000 })
  onTestFinished(() => database.close())
  return database
}

test.each([true, false])('replays the original bytes while offline (stream: %s)', async (stream) => {
  const { ask, provider, status } = await startProxy([
    { reasoning: 'hm', say: 'héllo', calls: [{ name: 'f', args: {} }] },
  ])
  const first = await ask({ ...QUESTION, stream })
  await provider.close()
  const second = await ask({ ...QUESTION, stream })
  expect([await resultOf(first), await resultOf(second), second.text]).toEqual(['miss', 'hit', first.text])
  expect(second.headers['content-type']).toBe(first.headers['content-type'])
  expect(status()).toMatchObject({
    cacheHits: 1,
    cacheMisses: 1,
    tokensSaved: Number(/"total_tokens":(\d+)/.exec(first.text)[1]),
  })
})

test.each([
  ['miss', 'the body', { ...QUESTION, temperature: 1 }, {}],
  ['miss', 'the key', QUESTION, { headers: { authorization: 'Bearer other' } }],
  ['miss', 'the path', QUESTION, { path: '/beta/chat/completions' }],
  ['miss', 'the query', QUESTION, { path: '/chat/completions?key=other' }],
  ['miss', 'a beta header', QUESTION, { headers: { 'openai-beta': 'x' } }],
  ['miss', 'an unknown header', QUESTION, { headers: { 'x-gateway-route': 'x' } }],
  [
    'hit',
    'the session',
    QUESTION,
    { headers: { 'x-deepseek-harness-session-id': 's', 'x-deepseek-harness-user-id': 'u' } },
  ],
  [
    'hit',
    'per-attempt headers',
    QUESTION,
    { headers: { 'x-stainless-retry-count': '1', 'x-request-id': 'r', traceparent: 't' } },
  ],
])('a %s follows a change of %s', async (result, _, body, options) => {
  const { ask } = await startProxy(numbered)
  await ask()
  expect(await resultOf(ask(body, options))).toBe(result)
})

test('with a key of full length, one byte anywhere in a large body or the key makes another entry', async () => {
  const { ask } = await startProxy(numbered)
  const text = noise(1, 100_000)
  const changed = (at) => `${text.slice(0, at)}#${text.slice(at + 1)}`
  const askWith = (topic, key = 'a') => ask(about(topic), { headers: { authorization: `Bearer ${key.repeat(35)}` } })
  const said = []
  for (const topic of [text, changed(0), changed(50_000), changed(99_999), text]) said.push((await askWith(topic)).said)
  said.push((await askWith(text, 'b')).said)
  expect(said).toEqual([0, 1, 2, 3, 0, 4].map((index) => `answer ${index}`))
})

test('another upstream does not share entries', async () => {
  const first = await startProxy(numbered)
  await first.ask()
  await first.close()
  const second = await startProxy(numbered, {}, { cwd: first.cwd })
  expect(await resultOf(second.ask())).toBe('miss')
})

test('no-cache asks afresh and stores; no-store does neither', async () => {
  const { ask } = await startProxy(numbered)
  const withControl = (value) => ask(QUESTION, { headers: { 'cache-control': value } })
  const replies = [await ask(), await withControl('no-cache'), await ask(), await withControl('no-store'), await ask()]
  expect(replies.map(({ headers, said }) => `${headers['x-ballast-cache']} ${said}`)).toEqual([
    'miss answer 0',
    'bypass answer 1',
    'hit answer 1',
    'bypass answer 2',
    'hit answer 1',
  ])
})

test('errors are not stored, and nothing is while the cache is off', async () => {
  const { ask, api } = await startProxy([{ fault: 'bad-request' }, { say: 'hi' }])
  await ask()
  await api('PATCH', '/api/weaknet/params', { cacheEnabled: false })
  expect(await resultOf(ask())).toBe('bypass')
  await api('PATCH', '/api/weaknet/params', { cacheEnabled: true })
  expect(await resultOf(ask())).toBe('miss')
})

test.each([
  ['entries', { cacheMaxEntries: 2 }],
  ['bytes', { cacheMaxBytes: 25_000 }],
])('the least recently used goes first when there are too many %s', async (_, set) => {
  const first = await startProxy([{ say: 'x'.repeat(10_000) }], set)
  for (const topic of ['a', 'b', 'a', 'c']) await first.ask(about(topic))
  await first.close()
  const { ask } = await startBallast(first.provider.url, { cwd: first.cwd, set })
  const results = []
  for (const topic of ['a', 'c', 'b']) results.push(await resultOf(ask(about(topic))))
  expect(results).toEqual(['hit', 'hit', 'miss'])
})

test('an entry expires', async () => {
  const { ask } = await startProxy(numbered, { cacheMaxAgeMs: 300 })
  await ask()
  await expect.poll(async () => (await ask()).said).toBe('answer 1')
})

test('one reply can be forgotten, and the cache cleared off the disk', async () => {
  const { ask, api, cwd, status } = await startProxy([{ say: noise(1, 300_000) }])
  for (const topic of ['a', 'b']) await ask(about(topic))
  expect((await api('DELETE', '/api/weaknet/requests/1/cache')).body).toEqual({ forgotten: true })
  expect([await resultOf(ask(about('a'))), await resultOf(ask(about('b')))]).toEqual(['miss', 'hit'])
  expect((await api('DELETE', '/api/weaknet/cache')).status).toBe(200)
  expect(status()).toMatchObject({ cacheEntries: 0, cacheBytes: 0 })
  expect(statSync(cacheFile(cwd)).size).toBeLessThan(100_000)
  expect(await resultOf(ask(about('b')))).toBe('miss')
})

test('survives kill -9, in a private folder that holds no key, prompt or token', async () => {
  const provider = await scriptedProvider(numbered)
  const first = await serveBallast({ upstream: provider.url })
  await open(first.baseUrl, about('private prompt')).done
  await expect.poll(async () => (await first.api('GET', '/api/weaknet/status')).body.cacheEntries).toBe(1)
  await first.stop('SIGKILL')

  const home = join(first.cwd, 'ballast')
  const files = readdirSync(home, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())
  expect(files.map((entry) => readFileSync(join(entry.parentPath, entry.name), 'latin1')).join('')).not.toMatch(
    /sk-test-key|private prompt|test-token/,
  )
  expect(statSync(home).mode & 0o777).toBe(0o700)
  const second = await startBallast(provider.url, { cwd: first.cwd })
  expect(await second.ask(about('private prompt'))).toMatchObject({
    said: 'answer 0',
    headers: { 'x-ballast-cache': 'hit' },
  })
})

test('a cache of format 1 opens', async () => {
  const cwd = scratchFolder()
  mkdirSync(join(cwd, 'ballast'))
  copyFileSync(join(root, 'test/samples/cache-v1.sqlite'), cacheFile(cwd))
  const { ask } = await startBallast('http://127.0.0.1:1/v1', {
    cwd,
    set: { cacheMaxAgeMs: Number.MAX_SAFE_INTEGER, maxWaitMs: 100 },
  })
  expect(await ask()).toMatchObject({ said: 'stored in format 1', headers: { 'x-ballast-cache': 'hit' } })
})

describe('a fault of the cache costs a miss and a warning', () => {
  test('a damaged file is set aside, and caching resumes', async () => {
    const cwd = scratchFolder()
    mkdirSync(join(cwd, 'ballast'))
    writeFileSync(cacheFile(cwd), 'not a database '.repeat(500))
    const { ask, warnings } = await startProxy(numbered, {}, { cwd })
    expect([(await ask()).said, await resultOf(ask())]).toEqual(['answer 0', 'hit'])
    expect(warnings.join()).toContain('cache.sqlite.damaged')
    expect(existsSync(`${cacheFile(cwd)}.damaged`)).toBe(true)
  })

  test('a damaged entry is never replayed', async () => {
    const { ask, cwd, status, warnings } = await startProxy(numbered)
    await ask()
    await expect.poll(() => status().cacheEntries).toBe(1)
    openDatabase(cwd).exec(`UPDATE keyv SET value = replace(value, '"crc32":', '"crc32":1')`)
    expect((await ask()).said).toBe('answer 1')
    expect(warnings.join()).toContain('an entry is damaged')
  })

  test('a lock loses the write, and reading goes on', async () => {
    const { ask, cwd, status, warnings } = await startProxy(numbered)
    await ask(about('a'))
    await expect.poll(() => status().cacheEntries).toBe(1)
    const database = openDatabase(cwd)
    database.exec('BEGIN EXCLUSIVE')
    expect([(await ask(about('b'))).said, await resultOf(ask(about('a')))]).toEqual(['answer 1', 'hit'])
    await expect.poll(() => warnings.join()).toContain('locked')
    database.exec('ROLLBACK')
    await ask(about('c'))
    await expect.poll(status).toMatchObject({ cacheEntries: 2, cacheProblem: null })
  })

  test("a newer Ballast's file is left alone", async () => {
    const cwd = scratchFolder()
    mkdirSync(join(cwd, 'ballast'))
    const database = openDatabase(cwd)
    database.exec('PRAGMA user_version = 2')
    const { ask, warnings } = await startProxy(numbered, {}, { cwd })
    expect((await ask()).said).toBe('answer 0')
    expect(warnings.join()).toContain('newer Ballast')
    expect(database.prepare('PRAGMA user_version').get().user_version).toBe(2)
  })
})
