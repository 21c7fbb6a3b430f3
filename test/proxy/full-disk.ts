/** Run on a small disk of its own: two servers' stores share a cache, the disk fills, and one of them clears it. */
import { randomBytes } from 'node:crypto'
import { statfsSync, writeFileSync } from 'node:fs'
import { ResilientStore } from '../../proxy/cache/resilient-store.ts'

const [folder] = process.argv.slice(2)
const limits = { maxEntries: 100, maxBytes: 2 ** 30, maxAgeMs: 600_000 }
const entry = () => ({ storedAt: Date.now(), contentType: 'text/plain', tokens: 1, body: randomBytes(100_000) })
const [one, other] = [1, 2].map(() => new ResilientStore({ file: `${folder}/cache.sqlite` }, () => {}))
const has = async (store, key) => Boolean(await store.get(key, limits.maxAgeMs))
const freeBytes = () => statfsSync(folder).bavail * statfsSync(folder).bsize

for (const key of ['a', 'b', 'c']) await one.put(key, entry(), limits)
await other.put('d', entry(), limits)
try {
  writeFileSync(`${folder}/filler`, Buffer.alloc(freeBytes() + 1))
} catch {
  // That was the aim.
}
const freeBefore = freeBytes()
await one.clear()
const freed = freeBytes()
const kept = [await has(one, 'a'), await has(other, 'd')]
await other.put('e', entry(), limits)
console.log(JSON.stringify({ freeBefore, freed, kept, isSharedAgain: await has(one, 'e') }))
