import { existsSync, renameSync, rmSync, statSync, truncateSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Entry, Limits, Size, Store } from './store.ts'

const LOCKED = /locked|busy/i
const DAMAGED = /malformed|not a database|corrupt|no such (table|column)|unsupported file format/i
/** SQLite's words for a full disk depend on which of its files could not grow. */
const NO_ROOM = /disk is full|disk I\/O error|unable to open/i
const LOCK_PATIENCE_MS = 3000
const LOCK_RETRY_MS = 50
const MAX_UNWRITTEN_BYTES = 128 * 2 ** 20

export type Location = { file: string } | { url: string }

async function open(location: Location): Promise<Store> {
  if ('url' in location) return (await import('./redis-store.ts')).openRedisStore(location.url)
  return (await import('./sqlite-store.ts')).openSqliteStore(location.file)
}

function inodeOf(location: Location): bigint | undefined {
  return 'file' in location ? statSync(location.file, { bigint: true, throwIfNoEntry: false })?.ino : undefined
}

/** Needs no free space. The files are emptied first, since another server that has them open would keep their room. */
function discard(file: string): void {
  for (const path of [`${file}-wal`, file]) if (existsSync(path)) truncateSync(path)
  for (const suffix of ['-shm', '-wal', '']) rmSync(file + suffix, { force: true })
}

/** Keeps a store usable: opens it again after a failure, replaces a damaged file, and waits out other servers' locks. */
export class ResilientStore {
  readonly #location: Location
  readonly #onWrite: (size: Size | undefined) => void
  /** Accepted but not yet written, so that a repeat finds them all the same. */
  readonly #unwritten = new Map<string, Entry>()
  #unwrittenBytes = 0
  #store: Promise<Store> | undefined
  /** Of the file that is open. */
  #inode: bigint | undefined
  #writes: Promise<unknown> = Promise.resolve()

  constructor(location: Location, onWrite: (size: Size | undefined) => void) {
    this.#location = location
    this.#onWrite = onWrite
  }

  async get(key: string, maxAgeMs: number): Promise<Entry | undefined> {
    const entry = this.#unwritten.get(key) ?? (await this.#use((store) => store.get(key)))
    if (!entry || Date.now() - entry.storedAt > maxAgeMs) return undefined
    this.#write(async (store) => store.touch?.(key)).catch(() => {})
    return entry
  }

  async put(key: string, entry: Entry, limits: Limits): Promise<void> {
    if (this.#unwrittenBytes > MAX_UNWRITTEN_BYTES) throw new Error('writing cannot keep up')
    this.#unwritten.set(key, entry)
    this.#unwrittenBytes += entry.body.length
    try {
      await this.#write((store) => store.put(key, entry, limits))
    } finally {
      this.#unwrittenBytes -= entry.body.length
      if (this.#unwritten.get(key) === entry) this.#unwritten.delete(key)
    }
  }

  delete(key: string): Promise<void> {
    return this.#write((store) => store.delete(key))
  }

  clear(): Promise<void> {
    const location = this.#location
    if ('url' in location) return this.#write((store) => store.clear())
    return this.#inTurn(async () => {
      rmSync(`${location.file}.damaged`, { force: true })
      try {
        await this.#writeNow((store) => store.clear(), performance.now())
      } catch (error) {
        // Deleting rows takes room too.
        if (!NO_ROOM.test(String(error))) throw error
        await this.#drop()
        discard(location.file)
        this.#onWrite({ entries: 0, bytes: 0 })
      }
    })
  }

  trim(limits: Limits): Promise<void> {
    return this.#write((store) => store.trim(limits))
  }

  async close(): Promise<void> {
    await this.#writes
    await this.#drop()
  }

  #write(operation: (store: Store) => Promise<void>): Promise<void> {
    const askedAt = performance.now()
    return this.#inTurn(() => this.#writeNow(operation, askedAt))
  }

  /** Writes go one at a time, in order. */
  #inTurn(write: () => Promise<void>): Promise<void> {
    const result = this.#writes.then(write)
    this.#writes = result.catch(() => {})
    return result
  }

  async #writeNow(operation: (store: Store) => Promise<void>, askedAt: number): Promise<void> {
    for (;;) {
      try {
        return await this.#use(async (store) => {
          await operation(store)
          this.#onWrite(await store.size?.())
        })
      } catch (error) {
        if (!LOCKED.test(String(error)) || performance.now() - askedAt > LOCK_PATIENCE_MS) throw error
        await sleep(LOCK_RETRY_MS)
      }
    }
  }

  async #use<Result>(operation: (store: Store) => Promise<Result>): Promise<Result> {
    // Another server has discarded the file, or set it aside.
    if (this.#inode !== undefined && this.#inode !== inodeOf(this.#location)) await this.#drop()
    const opening = (this.#store ??= open(this.#location))
    let opened = false
    try {
      const store = await opening
      opened = true
      this.#inode ??= inodeOf(this.#location)
      return await operation(store)
    } catch (error) {
      // Only the first of several failures deals with the store that they shared.
      if (this.#store !== opening) throw error
      if (!opened) this.#store = undefined
      if (!('file' in this.#location) || !DAMAGED.test(String(error))) throw error
      const { file } = this.#location
      await this.#drop()
      renameSync(file, `${file}.damaged`)
      for (const suffix of ['-wal', '-shm']) rmSync(file + suffix, { force: true })
      throw new Error(`${(error as Error).message}; it was moved to ${file}.damaged, and a new cache begins`, {
        cause: error,
      })
    }
  }

  async #drop(): Promise<void> {
    const store = this.#store
    this.#store = undefined
    this.#inode = undefined
    await store?.then((opened) => opened.close()).catch(() => {})
  }
}
