import KeyvRedis from '@keyv/redis'
import { Keyv } from 'keyv'
import pTimeout, { TimeoutError } from 'p-timeout'
import { decodeEntry, encodeEntry, type Store, type StoredEntry } from './store.ts'

const NAMESPACE = 'ballast-reply'
const DEADLINE_MS = 5000

function connect(url: string): { keyv: Keyv<StoredEntry>; drop(): Promise<void> } {
  // The next call reconnects. The client's own retrying would queue calls behind a dead server.
  const options = { url, disableOfflineQueue: true, socket: { reconnectStrategy: false as const } }
  const adapter = new KeyvRedis(options, { throwOnErrors: true, throwOnConnectError: true })
  // With no listener for its errors, Keyv throws each from the call that met it.
  const keyv = new Keyv<StoredEntry>({ store: adapter, namespace: NAMESPACE })
  // The adapter also reports a lost connection between calls, where nobody would catch it.
  adapter.removeAllListeners('error').on('error', () => {})
  return { keyv, drop: () => adapter.disconnect(true).catch(() => {}) }
}

/** A cache that several servers share. Entries expire by age; their number and size are for Redis's `maxmemory` to bound. */
export function openRedisStore(url: string): Store {
  let connection = connect(url)
  let restUntil = 0

  const call = async <Result>(operation: (keyv: Keyv<StoredEntry>) => Promise<Result>): Promise<Result> => {
    if (performance.now() < restUntil) throw new Error('Redis is not answering')
    const used = connection
    try {
      return await pTimeout(operation(used.keyv), {
        milliseconds: DEADLINE_MS,
        message: `no answer within ${DEADLINE_MS / 1000} s`,
      })
    } catch (error) {
      if (error instanceof TimeoutError && used === connection) {
        restUntil = performance.now() + DEADLINE_MS
        connection = connect(url)
        void used.drop()
      }
      const cause = ((error as Error).cause ?? error) as NodeJS.ErrnoException
      throw new Error(`Redis: ${cause.message || cause.code}`, { cause })
    }
  }

  return {
    get: async (key) => decodeEntry(await call((keyv) => keyv.get(key))),
    put: async (key, entry, { maxAgeMs }) => {
      await call((keyv) => keyv.set(key, encodeEntry(entry), maxAgeMs))
    },
    delete: async (key) => {
      await call((keyv) => keyv.delete(key))
    },
    clear: () => call((keyv) => keyv.clear()),
    // Only connects, so that a wrong address is reported at the start.
    trim: async () => {
      await call((keyv) => keyv.has('-'))
    },
    close: () => connection.drop(),
  }
}
