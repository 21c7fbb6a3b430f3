import { execa } from 'execa'
import { describe, expect, onTestFinished, test } from 'vitest'
import { openRedisStore } from '../../proxy/cache/redis-store.ts'
import { flakyLink } from '../support/flaky-link.ts'
import { freePort } from '../support/free-port.ts'
import { scratchFolder } from '../support/paths.ts'
import { hasProgram } from '../support/programs.ts'
import { QUESTION, scriptedProvider, startBallast } from '../support/proxy.ts'

async function startRedis() {
  const port = await freePort()
  const redis = execa('redis-server', ['--port', String(port), '--bind', '127.0.0.1', '--save', ''], {
    cwd: scratchFolder(),
    reject: false,
  })
  let output = ''
  redis.stdout.on('data', (chunk) => (output += chunk))
  onTestFinished(async () => {
    redis.kill()
    await redis
  })
  await expect.poll(() => output).toContain('Ready to accept connections')
  return port
}

const redisCli = async (port, ...words) => (await execa('redis-cli', ['-p', String(port), ...words])).stdout
const keysIn = async (port) => (await redisCli(port, 'keys', '*')).split('\n').filter(Boolean)
const numbered = ({ index }) => ({ say: `answer ${index}` })
const resultOf = async (reply) => (await reply).headers['x-ballast-cache']

describe.runIf(hasProgram('redis-server'))('with a real Redis', () => {
  test('two servers share replies, and either can clear them', async () => {
    const [port, provider] = await Promise.all([startRedis(), scriptedProvider(numbered)])
    const options = { cacheUrl: `redis://127.0.0.1:${port}` }
    const [a, b] = await Promise.all([startBallast(provider.url, options), startBallast(provider.url, options)])
    const first = await a.ask()
    await a.close()
    expect(await b.ask()).toMatchObject({ text: first.text, headers: { 'x-ballast-cache': 'hit' } })
    const [key] = await keysIn(port)
    expect(Number(await redisCli(port, 'pttl', key))).toBeGreaterThan(0)
    await b.api('DELETE', '/api/weaknet/cache')
    expect(await resultOf(b.ask())).toBe('miss')
    expect([...a.warnings, ...b.warnings]).toEqual([])
  })

  test("one entry's failure is not taken for that of a call beside it", async () => {
    const port = await startRedis()
    const store = openRedisStore(`redis://127.0.0.1:${port}`)
    onTestFinished(() => store.close())
    const entry = { storedAt: 1, contentType: 'text/plain', tokens: 1, body: Buffer.from('kept') }
    for (const key of ['bad', 'good']) await store.put(key, entry, { maxAgeMs: 60_000 })
    await redisCli(
      port,
      'set',
      (await keysIn(port)).find((key) => key.endsWith('bad')),
      '{not JSON',
    )
    const results = await Promise.allSettled([store.get('bad'), store.get('good')])
    expect(results).toMatchObject([{ status: 'rejected' }, { status: 'fulfilled', value: entry }])
  })

  test.each(['down', 'freeze'])(
    'one that goes away (%s) costs misses only, and is used again when it returns',
    async (fail) => {
      const [port, provider] = await Promise.all([startRedis(), scriptedProvider(numbered)])
      const link = await flakyLink(port)
      const { ask, warnings } = await startBallast(provider.url, { cacheUrl: `redis://127.0.0.1:${link.port}` })
      await ask()
      link[fail]()
      expect(await ask({ ...QUESTION, other: 1 })).toMatchObject({ status: 200, said: 'answer 1' })
      expect(warnings.join()).toContain('The cache failed')
      await link.up()
      const keysBefore = await keysIn(port)
      const storesAgain = async () => {
        await ask({ ...QUESTION, serial: provider.requests.length })
        return (await keysIn(port)).length > keysBefore.length
      }
      await expect.poll(storesAgain, { interval: 500 }).toBe(true)
    },
  )
})

test('a Redis that was never there costs misses only, and its password stays out of the warning', async () => {
  const provider = await scriptedProvider(numbered)
  const { ask, warnings, status } = await startBallast(provider.url, { cacheUrl: 'redis://:secret-word@127.0.0.1:1' })
  expect((await ask()).said).toBe('answer 0')
  expect(warnings.join()).toContain('ECONNREFUSED')
  expect(JSON.stringify([warnings, status()])).not.toContain('secret-word')
})
