// The SQLite driver is synchronous. In a thread of its own, a large write or a lock stalls no stream.
import { parentPort, workerData } from 'node:worker_threads'
import { createBirpc } from 'birpc'
import { type Location, ResilientStore } from './resilient-store.ts'
import type { Size } from './store.ts'

export interface CacheEvents {
  /** A write has worked. */
  wrote(size: Size | undefined): void
}

const store: ResilientStore = new ResilientStore(workerData as Location, (size) => void server.wrote.asEvent(size))
const server = createBirpc<CacheEvents, ResilientStore>(store, {
  bind: 'functions',
  post: (message) => parentPort?.postMessage(message),
  on: (receive) => parentPort?.on('message', receive),
})
