import { KeyvSqlite } from '@keyv/sqlite'
import { Keyv } from 'keyv'
import { sqliteDriver } from './sqlite-driver.ts'
import { addToShare, evict, moveToShare, SHARES_SCHEMA } from './sqlite-shares.ts'
import { decodeEntry, encodeEntry, type Size, type Store, type StoredEntry } from './store.ts'

const VERSION = 1
const NAMESPACE = 'reply'
/** Short, because reads queue behind a wait. The worker tries a locked write again later. */
const BUSY_TIMEOUT_MS = 25

// Keyv has no size limit, and listing it loads every value. So sizes and use are indexed beside it,
// and triggers keep the totals and the values in step, whichever server writes.
const SCHEMA = [
  'CREATE TABLE usage (key TEXT PRIMARY KEY, bytes INTEGER NOT NULL, stored_at INTEGER NOT NULL, used INTEGER NOT NULL) WITHOUT ROWID',
  'CREATE INDEX usage_by_use ON usage (used)',
  'CREATE INDEX usage_by_age ON usage (stored_at)',
  'CREATE TABLE totals AS SELECT 0 AS entries, 0 AS bytes',
  `CREATE TRIGGER added AFTER INSERT ON usage BEGIN
     UPDATE totals SET entries = entries + 1, bytes = bytes + new.bytes;
   END`,
  `CREATE TRIGGER removed AFTER DELETE ON usage BEGIN
     UPDATE totals SET entries = entries - 1, bytes = bytes - old.bytes;
     DELETE FROM keyv WHERE key = old.key AND namespace = '${NAMESPACE}';
   END`,
  `PRAGMA user_version = ${VERSION}`,
]
const NEXT_USE = '(SELECT coalesce(max(used), 0) + 1 FROM usage)'
/** What has expired for this server may stay in the file for another. */
const SIZE = `SELECT totals.entries - expired.entries AS entries, totals.bytes - expired.bytes AS bytes,
    (SELECT min(stored_at) + ? FROM usage WHERE stored_at >= ?) AS changesAt
  FROM totals, (SELECT count(*) AS entries, total(bytes) AS bytes FROM usage WHERE stored_at < ?) AS expired`

export async function openSqliteStore(path: string): Promise<Store> {
  const database = new KeyvSqlite({
    uri: `sqlite://${path}`,
    driver: sqliteDriver,
    busyTimeout: BUSY_TIMEOUT_MS,
  })
  // A failure to open is reported by `ready`.
  database.on('error', () => {})
  const query = <Row>(sql: string, ...values: unknown[]): Promise<Row[]> =>
    database.query(sql, ...values) as Promise<Row[]>
  const version = async (): Promise<number> =>
    (await query<{ user_version: number }>('PRAGMA user_version'))[0]?.user_version ?? 0
  // Until a write brings the limits, nothing counts as expired.
  let maxAgeMs = Date.now()
  const size = async (): Promise<Size> => {
    const expiredBefore = Date.now() - maxAgeMs
    return { ...(await query<Size>(SIZE, maxAgeMs, expiredBefore, expiredBefore))[0] } as Size
  }
  const remove = async (key: string): Promise<void> => {
    await query('DELETE FROM usage WHERE key = ?', key)
  }

  async function transaction(work: () => Promise<void>): Promise<void> {
    await query('BEGIN IMMEDIATE')
    try {
      await work()
      await query('COMMIT')
    } catch (error) {
      // Some errors, such as a full disk, have rolled back already.
      await query('ROLLBACK').catch(() => {})
      throw error
    }
  }

  try {
    await database.ready
    if ((await version()) > VERSION) throw new Error('it was written by a newer Ballast')
    const [hasShares] = await query("SELECT 1 FROM sqlite_schema WHERE name = 'shares'")
    if (!hasShares) {
      await transaction(async () => {
        // Asked under the lock: another server may have got here first.
        if ((await version()) === 0) for (const statement of SCHEMA) await query(statement)
        for (const statement of SHARES_SCHEMA) await query(statement)
      })
    }
  } catch (error) {
    await database.disconnect().catch(() => {})
    throw error
  }

  // With no listener for its errors, Keyv throws each from the call that met it.
  const keyv = new Keyv<StoredEntry>({ store: database, namespace: NAMESPACE })
  return {
    get: async (key) => decodeEntry(await keyv.get(key)),
    put: (key, entry, limits) =>
      transaction(async () => {
        maxAgeMs = limits.maxAgeMs
        await remove(key)
        await query(`INSERT INTO usage VALUES (?, ?, ?, ${NEXT_USE})`, key, entry.body.length, entry.storedAt)
        await keyv.set(key, encodeEntry(entry))
        await addToShare(query, key, entry.body.length, limits)
        await evict(query, limits)
      }),
    touch: async (key) => {
      await query(`UPDATE usage SET used = ${NEXT_USE} WHERE key = ?`, key)
    },
    delete: remove,
    clear: async () => {
      await query('DELETE FROM usage')
      // Whoever clears the cache wants the model's output off the disk, too.
      await query('VACUUM')
      await query('PRAGMA wal_checkpoint(TRUNCATE)')
    },
    trim: (limits) =>
      transaction(async () => {
        maxAgeMs = limits.maxAgeMs
        await moveToShare(query, limits)
        await evict(query, limits)
      }),
    size,
    close: () => database.disconnect(),
  }
}
