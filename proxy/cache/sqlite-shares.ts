import { randomBytes } from 'node:crypto'
import type { Limits, Size } from './store.ts'

export type Query = <Row>(sql: string, ...values: unknown[]) => Promise<Row[]>

/** Names this server, whose thread loads the module once. */
const WRITER = randomBytes(8).toString('hex')
/** Version 0.1.0 recorded no limits, so its entries get the longest life that it allowed. */
const UNKNOWN_MAX_AGE_MS = 30 * 86_400_000

const COUNT_NEW = `INSERT INTO share_totals VALUES (new.share, 1, new.bytes)
  ON CONFLICT DO UPDATE SET entries = entries + 1, bytes = bytes + new.bytes;`
const UNCOUNT_OLD = 'UPDATE share_totals SET entries = entries - 1, bytes = bytes - old.bytes WHERE share = old.share;'

/** An addition to format 1, which a server of version 0.1.0 in the same home can ignore. */
export const SHARES_SCHEMA = [
  `CREATE TABLE IF NOT EXISTS shares (
     key TEXT PRIMARY KEY, share TEXT NOT NULL, writer TEXT NOT NULL, max_age INTEGER NOT NULL, bytes INTEGER NOT NULL
   ) WITHOUT ROWID`,
  // Counting a share at each write would take longer the fuller the cache is.
  'CREATE TABLE IF NOT EXISTS share_totals (share TEXT PRIMARY KEY, entries INTEGER NOT NULL, bytes INTEGER NOT NULL)',
  `CREATE TRIGGER IF NOT EXISTS share_grew AFTER INSERT ON shares BEGIN ${COUNT_NEW} END`,
  `CREATE TRIGGER IF NOT EXISTS share_shrank AFTER DELETE ON shares BEGIN ${UNCOUNT_OLD} END`,
  `CREATE TRIGGER IF NOT EXISTS share_moved AFTER UPDATE ON shares BEGIN ${UNCOUNT_OLD} ${COUNT_NEW} END`,
  'CREATE TRIGGER IF NOT EXISTS unshared AFTER DELETE ON usage BEGIN DELETE FROM shares WHERE key = old.key; END',
]

/** Servers with the same limits have one share of the file between them. All may read it, and only they evict from it. */
function shareOf({ maxEntries, maxBytes, maxAgeMs }: Limits): string {
  return `${maxEntries} ${maxBytes} ${maxAgeMs}`
}

export async function addToShare(query: Query, key: string, bytes: number, limits: Limits): Promise<void> {
  await query('INSERT INTO shares VALUES (?, ?, ?, ?, ?)', key, shareOf(limits), WRITER, limits.maxAgeMs, bytes)
}

/** When a server's limits change, what it has written goes with it. */
export async function moveToShare(query: Query, limits: Limits): Promise<void> {
  await query('UPDATE shares SET share = ?, max_age = ? WHERE writer = ?', shareOf(limits), limits.maxAgeMs, WRITER)
}

/** Removes what is too old for both its writer and this server, and then the least recently used of this share. */
export async function evict(query: Query, limits: Limits): Promise<void> {
  const [now, share] = [Date.now(), shareOf(limits)]
  const maxAge = `coalesce((SELECT max_age FROM shares WHERE shares.key = usage.key), ${UNKNOWN_MAX_AGE_MS})`
  await query(`DELETE FROM usage WHERE stored_at < ? AND stored_at < ? - ${maxAge}`, now - limits.maxAgeMs, now)

  const [size = { entries: 0, bytes: 0 }] = await query<Size>(
    'SELECT entries, bytes FROM share_totals WHERE share = ?',
    share,
  )
  for (let { entries, bytes } = size; entries > limits.maxEntries || bytes > limits.maxBytes; entries--) {
    // CROSS JOIN makes SQLite walk the index of use, and not sort the share.
    const [oldest] = await query<{ key: string; bytes: number }>(
      'SELECT key, usage.bytes FROM usage CROSS JOIN shares USING (key) WHERE share = ? ORDER BY used LIMIT 1',
      share,
    )
    if (!oldest) return
    await query('DELETE FROM usage WHERE key = ?', oldest.key)
    bytes -= oldest.bytes
  }
}
