import { copyFileSync, existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { execa, execaSync } from 'execa'
import { describe, expect, onTestFinished, test } from 'vitest'
import { checkRedisUrl } from '../../proxy/cache/redis-url.ts'
import { ResilientStore } from '../../proxy/cache/resilient-store.ts'
import { compileCache, root, scratchFolder } from '../support/paths.ts'
import { QUESTION, startBallast, startProxy } from '../support/proxy.ts'

const LARGE = { maxEntries: 100, maxBytes: 100_000, maxAgeMs: 3_600_000 }
const entry = (ageMs = 0) => ({ storedAt: Date.now() - ageMs, contentType: 'a/b', tokens: 1, body: Buffer.alloc(900) })

function storeAt(file) {
  const store = new ResilientStore({ file }, () => {})
  onTestFinished(() => store.close())
  return store
}

function keysIn(file) {
  const database = new DatabaseSync(file)
  onTestFinished(() => database.close())
  return database
    .prepare('SELECT key FROM usage ORDER BY key')
    .all()
    .map(({ key }) => key)
}

describe('servers in one home', () => {
  test('evict only what they wrote: at the start, on a write, and when a limit is lowered', async () => {
    const large = await startProxy([{ say: 'hi' }])
    const ask = async (server, serial) => (await server.ask({ ...QUESTION, serial })).headers['x-ballast-cache']
    for (const serial of [1, 2, 3]) await ask(large, serial)
    await expect.poll(() => large.status().cacheEntries).toBe(3)
    const small = await startBallast(large.provider.url, { cwd: large.cwd, set: { cacheMaxEntries: 2 } })
    for (const serial of [4, 5, 6]) await ask(small, serial)
    await small.weaknet.params.change({ cacheMaxEntries: 1, persistParams: false })
    await small.close()
    const results = []
    for (const serial of [1, 2, 3, 6, 5, 4]) results.push(await ask(large, serial))
    expect(results).toEqual(['hit', 'hit', 'hit', 'hit', 'miss', 'miss'])
  })

  test('keep their own size and age, and what is too old for both goes', async () => {
    const file = join(scratchFolder(), 'cache.sqlite')
    const small = { maxEntries: 100, maxBytes: 1024, maxAgeMs: 60_000 }
    const store = storeAt(file)
    await store.put('large, old', entry(1_800_000), LARGE)
    await store.put('brief, old', entry(120_000), { ...LARGE, maxAgeMs: 180_000 })
    const database = new DatabaseSync(file)
    database.exec("UPDATE usage SET stored_at = stored_at - 120000 WHERE key = 'brief, old'")
    database.close()
    for (const key of ['small 1', 'small 2']) await store.put(key, entry(), small)
    expect(keysIn(file)).toEqual(['large, old', 'small 2'])
  })

  test("leave version 0.1.0's entries alone, in a file that it can still write", async () => {
    const file = join(scratchFolder(), 'cache.sqlite')
    copyFileSync(join(root, 'test/samples/cache-v1.sqlite'), file)
    const database = new DatabaseSync(file)
    onTestFinished(() => database.close())
    database.prepare('UPDATE usage SET stored_at = ?').run(Date.now() - 86_400_000)
    await storeAt(file).put('new', entry(), { maxEntries: 1, maxBytes: 1024, maxAgeMs: 1000 })
    database.exec("INSERT INTO usage VALUES ('old', 1, 1, 9)")
    expect([keysIn(file).length, database.prepare('PRAGMA user_version').get().user_version]).toEqual([3, 1])
  })
})

test('clearing also removes a damaged file that was set aside', async () => {
  const file = join(scratchFolder(), 'cache.sqlite')
  writeFileSync(`${file}.damaged`, 'a reply')
  await storeAt(file).clear()
  expect(existsSync(`${file}.damaged`)).toBe(false)
})

const MOUNT_AND_RUN = 'mount -t tmpfs -o size=2m tmpfs "$0" && exec "$@"'
/** In a mount namespace of its own, so that the disk ends with the command. */
const onSmallDisk = (folder, ...argv) => ['-rm', 'sh', '-c', MOUNT_AND_RUN, folder, ...argv]
const canMount = !execaSync('unshare', onSmallDisk(import.meta.dirname, 'true'), { reject: false }).failed

test.runIf(canMount)(
  'clearing works on a full disk, and frees it while another server has the cache open',
  async () => {
    const folder = scratchFolder()
    const argv = onSmallDisk(folder, process.execPath, join(import.meta.dirname, 'full-disk.ts'), folder)
    const result = JSON.parse((await execa('unshare', argv, { env: { NODE_COMPILE_CACHE: compileCache } })).stdout)
    expect(result).toMatchObject({ freeBefore: 0, kept: [false, false], isSharedAgain: true })
    expect(result.freed).toBeGreaterThan(400_000)
  },
)

describe('a Redis URL', () => {
  test.each(['hush#1', 'hush/1', 'hush?1', 'hush%', '12/hush', '#hush'])(
    'with the password %s names the remedy',
    (word) => {
      for (const user of ['', 'me']) {
        const check = () => checkRedisUrl(`redis://${user}:${word}@127.0.0.1:1`)
        expect(check).toThrow(/^(?!.*hush).*percent-encoded.*%23/)
      }
    },
  )

  test.each(['redis://127.0.0.1:port', 'redis://127.0.0.1/cache'])('%s names the right form', (url) => {
    expect(() => checkRedisUrl(url)).toThrow('must have the form')
  })

  test.each(['redis://127.0.0.1', 'rediss://me:a%23%2F%25@[::1]:1/2', 'redis://:a@b:c@127.0.0.1/'])(
    '%s passes',
    (url) => {
      expect(() => checkRedisUrl(url)).not.toThrow()
    },
  )
})
