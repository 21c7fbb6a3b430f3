import { extname } from 'node:path'
import { Worker } from 'node:worker_threads'
import { type BirpcReturn, createBirpc } from 'birpc'
import pTimeout from 'p-timeout'
import type { LiveParams } from '../params/store.ts'
import { ReplyLog } from '../reply/log.ts'
import type { Location, ResilientStore } from './resilient-store.ts'
import { type Limits, MAX_ENTRY_BYTES, type Size } from './store.ts'
import type { CacheEvents } from './worker.ts'

const WORKER = new URL(`./worker${extname(import.meta.filename)}`, import.meta.url)
const READ_DEADLINE_MS = 2000
/** Until the thread has answered once, it is still loading. */
const FIRST_DEADLINE_MS = 10_000
const CLOSE_DEADLINE_MS = 5000
/** After a read has timed out, requests do not wait for the cache for this long. */
const SKIP_MS = 5000
const EXPIRY_BATCH_MS = 1000
const LONGEST_TIMER_MS = 2 ** 31 - 1
const REPEAT_WARNING_MS = 60_000
const LIMIT_KEYS = ['cacheEnabled', 'cacheMaxEntries', 'cacheMaxBytes', 'cacheMaxAgeMs'] as const

type RemoteStore = BirpcReturn<ResilientStore, CacheEvents>

export interface CachedReply {
  key: string
  log: ReplyLog
  tokens: number
}

/** Whole replies, as their original bytes. Whatever goes wrong costs a miss and a warning, never a request. */
export class ReplyCache {
  size: Size | undefined
  problem: string | undefined
  readonly #location: Location
  readonly #params: LiveParams
  readonly #warn: (message: string) => void
  readonly #writing = new Set<Promise<void>>()
  #thread: { worker: Worker; store: RemoteStore } | undefined
  #hasAnswered = false
  #isClosing = false
  #skipUntil = 0
  #expiry: NodeJS.Timeout | undefined
  #warning = { text: '', at: 0 }

  constructor(location: Location, params: LiveParams, warn: (message: string) => void) {
    this.#params = params
    this.#warn = warn
    this.#location = location
    this.#trim()
    params.onChange((previous) => {
      if (LIMIT_KEYS.some((key) => previous[key] !== params.current[key])) this.#trim()
    })
  }

  async find(key: string, upstream: string): Promise<CachedReply | undefined> {
    if (performance.now() < this.#skipUntil) return undefined
    try {
      const deadline = this.#hasAnswered ? READ_DEADLINE_MS : FIRST_DEADLINE_MS
      const reading = this.#store.get(key, this.#params.current.cacheMaxAgeMs)
      // With a message, p-timeout would capture a stack for every read.
      const fallback = (): never => {
        this.#skipUntil = performance.now() + SKIP_MS
        throw new Error(`no answer within ${deadline / 1000} s`)
      }
      const entry = await pTimeout(reading, { milliseconds: deadline, fallback })
      if (!entry) return undefined
      const head = { status: 200, headers: { 'content-type': entry.contentType } }
      const body = Buffer.from(entry.body.buffer, entry.body.byteOffset, entry.body.length)
      return { key, tokens: entry.tokens, log: ReplyLog.complete('whole', head, body, upstream) }
    } catch (error) {
      this.#complain(error as Error)
      return undefined
    }
  }

  /** Says whether the reply is of a size to keep. The writing happens later. */
  store(key: string, log: ReplyLog, tokens: number): boolean {
    const limits = this.#limits()
    if (!this.#params.current.cacheEnabled || log.length > Math.min(limits.maxBytes, MAX_ENTRY_BYTES)) return false
    const facts = { storedAt: Date.now(), contentType: String(log.head.headers['content-type']), tokens }
    const writing: Promise<void> = this.#store
      .put(key, { ...facts, body: log.read(0, log.length) }, limits)
      .catch((error: Error) => this.#complain(error))
      .finally(() => this.#writing.delete(writing))
    this.#writing.add(writing)
    return true
  }

  /** Rejects on failure, since somebody asked for this and should know. */
  forget(key: string): Promise<void> {
    return this.#store.delete(key)
  }

  /** Rejects on failure, like `forget`. */
  clear(): Promise<void> {
    return this.#store.clear()
  }

  /** Finishes the writes that are due. */
  async close(): Promise<void> {
    this.#isClosing = true
    clearTimeout(this.#expiry)
    const closed = Promise.all(this.#writing).then(() => this.#thread?.store.close())
    await pTimeout(closed, { milliseconds: CLOSE_DEADLINE_MS }).catch(() => {})
    await this.#thread?.worker.terminate()
  }

  /** Starts the thread, also after it has died. */
  get #store(): RemoteStore {
    if (this.#thread) return this.#thread.store
    // Node 22 calls its SQLite experimental.
    const worker = new Worker(WORKER, {
      workerData: this.#location,
      execArgv: ['--disable-warning=ExperimentalWarning'],
    })
    const wrote = (size: Size | undefined): void => {
      if (size?.changesAt !== this.size?.changesAt) this.#trimAt(size?.changesAt)
      this.size = size
      this.problem = undefined
      this.#hasAnswered = true
    }
    const store = createBirpc<ResilientStore, CacheEvents>(
      { wrote },
      { timeout: -1, post: (message) => worker.postMessage(message), on: (receive) => worker.on('message', receive) },
    )
    worker.on('error', (error: Error) => store.$close(error))
    worker.on('exit', () => {
      store.$close(new Error('its thread has stopped'))
      this.#thread = undefined
    })
    this.#thread = { worker, store }
    return store
  }

  #limits(): Limits {
    const { cacheMaxEntries, cacheMaxBytes, cacheMaxAgeMs } = this.#params.current
    return { maxEntries: cacheMaxEntries, maxBytes: cacheMaxBytes, maxAgeMs: cacheMaxAgeMs }
  }

  #trim(): void {
    if (this.#thread || this.#params.current.cacheEnabled)
      this.#store.trim(this.#limits()).catch((error: Error) => this.#complain(error))
  }

  /** So that an expired reply leaves the count and the disk, also while nothing else is written. */
  #trimAt(time: number | null | undefined): void {
    clearTimeout(this.#expiry)
    if (!time || this.#isClosing) return
    const delayMs = Math.min(Math.max(0, time - Date.now()) + EXPIRY_BATCH_MS, LONGEST_TIMER_MS)
    this.#expiry = setTimeout(() => this.#trim(), delayMs).unref()
  }

  #complain({ message }: Error): void {
    this.problem = message
    this.#hasAnswered = true
    if (message === this.#warning.text && Date.now() - this.#warning.at < REPEAT_WARNING_MS) return
    this.#warning = { text: message, at: Date.now() }
    this.#warn(`The cache failed, and requests go on without it: ${message}.`)
  }
}
