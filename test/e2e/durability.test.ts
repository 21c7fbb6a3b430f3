import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { expect, test } from 'vitest'
import { serveBallast } from '../support/ballast.ts'
import { ballastArgv, scratchFolder } from '../support/paths.ts'
import { open, QUESTION, scriptedProvider } from '../support/proxy.ts'
import { noise, seededIntegers } from '../support/seeded.ts'

const answerTo = (serial) => noise(serial, 200_000)
const script = ({ body }) => ({ say: answerTo(body.serial) })

test('kill -9 amid cache and parameter writes leaves both fit to open', async () => {
  const [provider, cwd, draw] = [await scriptedProvider(script), scratchFolder(), seededIntegers(6)]
  let hits = 0
  for (let life = 0; life < 5; life++) {
    const { baseUrl, api, stop, output } = await serveBallast({
      upstream: provider.url,
      cwd,
      set: { cacheMaxEntries: 25 },
    })
    let isAlive = true
    const patching = (async () => {
      while (isAlive) await api('PATCH', '/api/weaknet/params', { maxAttempts: draw(1, 100) }).catch(() => {})
    })()
    const lastSerial = 8 * life + draw(10, 14)
    for (let serial = Math.max(0, 8 * life - 4); serial < lastSerial; serial++) {
      const { said, headers } = await open(baseUrl, { ...QUESTION, serial }).done
      expect(said === answerTo(serial)).toBe(true)
      if (headers['x-ballast-cache'] === 'hit') hits++
    }
    await stop('SIGKILL')
    isAlive = false
    await patching
    expect(output()).not.toContain('warning')
    expect(JSON.parse(readFileSync(join(cwd, '.dsh/weaknet-params.json'), 'utf8'))).toEqual({
      version: 1,
      maxAttempts: expect.any(Number),
    })
  }
  expect(hits).toBeGreaterThan(0)

  const database = new DatabaseSync(join(cwd, 'ballast/cache.sqlite'))
  const counts = database
    .prepare(
      'SELECT entries, (SELECT count(*) FROM usage) AS indexed, (SELECT count(*) FROM keyv) AS stored FROM totals',
    )
    .get()
  expect(database.prepare('PRAGMA integrity_check').get().integrity_check).toBe('ok')
  expect(Object.values(counts)).toEqual([25, 25, 25])
  database.close()
})

test.skipIf(process.platform === 'win32')('a disk that takes no more costs caching, not answers', async () => {
  const provider = await scriptedProvider(script)
  const limited = ['sh', '-c', 'ulimit -f 200 && exec "$@"', 'sh', ...ballastArgv]
  const { baseUrl, output } = await serveBallast({ upstream: provider.url, argv: limited })
  for (const serial of [1, 2, 3])
    expect((await open(baseUrl, { ...QUESTION, serial }).done).said === answerTo(serial)).toBe(true)
  await expect.poll(output).toContain('warning: The cache failed, and requests go on without it')
})
