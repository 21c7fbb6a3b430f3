import { crc32 } from 'node:zlib'

export interface Entry {
  storedAt: number
  contentType: string
  tokens: number
  body: Uint8Array
}

export interface Limits {
  maxEntries: number
  maxBytes: number
  maxAgeMs: number
}

export interface Size {
  entries: number
  bytes: number
}

/** Where replies are kept. Every method throws on failure. */
export interface Store {
  get(key: string): Promise<Entry | undefined>
  put(key: string, entry: Entry, limits: Limits): Promise<void>
  /** Marks an entry as just used, in a store that does its own evicting. */
  touch?(key: string): Promise<void>
  delete(key: string): Promise<void>
  clear(): Promise<void>
  trim(limits: Limits): Promise<void>
  size?(): Promise<Size>
  close(): Promise<void>
}

const VERSION = 1

export interface StoredEntry extends Omit<Entry, 'body'> {
  version: number
  crc32: number
  base64: string
}

export function encodeEntry({ body, ...facts }: Entry): StoredEntry {
  const base64 = Buffer.from(body.buffer, body.byteOffset, body.length).toString('base64')
  return { version: VERSION, ...facts, crc32: crc32(body), base64 }
}

/** SQLite does not notice a damaged value, and a damaged reply must never be replayed. */
export function decodeEntry(stored: Partial<StoredEntry> | undefined): Entry | undefined {
  if (stored === undefined || Number(stored.version) > VERSION) return undefined
  const { storedAt, contentType, tokens, base64 } = stored
  const body = Buffer.from(String(base64), 'base64')
  const hasFacts = typeof storedAt === 'number' && typeof tokens === 'number' && /^[ -~]+$/.test(contentType ?? '')
  if (!hasFacts || crc32(body) !== stored.crc32) throw new Error('an entry is damaged')
  return { storedAt, contentType: String(contentType), tokens, body }
}
