import { Keyv, type KeyvStorageAdapter } from 'keyv'
import type { StoredEntry } from './store.ts'

export type Guard = <Result>(operation: (keyv: Keyv<StoredEntry>) => Promise<Result>) => Promise<Result>

/** Keyv reports a failure as an event and carries on as if the key were missing. This throws it instead. */
export function strictKeyv(store: KeyvStorageAdapter, namespace: string): Guard {
  const keyv = new Keyv<StoredEntry>({ store, namespace })
  let failure: unknown
  keyv.on('error', (error: unknown) => {
    failure = error
  })
  return async (operation) => {
    failure = undefined
    const result = await operation(keyv)
    if (failure !== undefined) throw failure
    return result
  }
}
