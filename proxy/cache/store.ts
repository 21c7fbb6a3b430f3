import { constants, crc32, zstdCompressSync, zstdDecompressSync } from 'node:zlib'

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

/** Of the entries that can still be replayed. */
export interface Size {
  entries: number
  bytes: number
  /** When the next of them expires. */
  changesAt?: number | null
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

export const MAX_ENTRY_BYTES = 32 * 2 ** 20

const VERSION = 1

/** Events repeat nearly all of their text, so compressing them costs less than writing them would. */
const QUICK_COMPRESSION = { params: { [constants.ZSTD_c_compressionLevel]: 1 } }

export interface StoredEntry extends Omit<Entry, 'body'> {
  version: number
  crc32: number
  /** The body, compressed and in Base64. */
  zstd: string
}

export function encodeEntry({ body, ...facts }: Entry): StoredEntry {
  const zstd = zstdCompressSync(body, { ...QUICK_COMPRESSION, pledgedSrcSize: body.length }).toString('base64')
  return { version: VERSION, ...facts, crc32: crc32(body), zstd }
}

function unpacked(zstd: string | undefined): Buffer | undefined {
  try {
    return zstdDecompressSync(Buffer.from(String(zstd), 'base64'), { maxOutputLength: MAX_ENTRY_BYTES })
  } catch {
    return undefined
  }
}

/** SQLite does not notice a damaged value, and a damaged reply must never be replayed. */
export function decodeEntry(stored: Partial<StoredEntry> | undefined): Entry | undefined {
  if (stored === undefined || Number(stored.version) > VERSION) return undefined
  const { storedAt, contentType, tokens } = stored
  const body = unpacked(stored.zstd)
  const hasFacts = typeof storedAt === 'number' && typeof tokens === 'number' && /^[ -~]+$/.test(contentType ?? '')
  if (!hasFacts || !body || crc32(body) !== stored.crc32) throw new Error('an entry is damaged')
  return { storedAt, contentType: String(contentType), tokens, body }
}
