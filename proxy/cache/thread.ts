import { extname } from 'node:path'
import { Worker } from 'node:worker_threads'
import type { Location, Report } from './keeper.ts'
import type { Entry, Limits } from './store.ts'
import type { Answer, Operations } from './worker.ts'

const WORKER = new URL(`./worker${extname(import.meta.filename)}`, import.meta.url)

/** Calls the cache's thread, and starts another if it has died. */
export class CacheThread {
  readonly #location: Location
  readonly #onReport: (report: Report) => void
  readonly #waiting = new Map<number, PromiseWithResolvers<unknown>>()
  #worker: Worker | undefined
  #lastId = 0

  constructor(location: Location, onReport: (report: Report) => void) {
    this.#location = location
    this.#onReport = onReport
  }

  get isRunning(): boolean {
    return this.#worker !== undefined
  }

  call<Name extends keyof Operations>(name: Name, ...args: Parameters<Operations[Name]>): ReturnType<Operations[Name]> {
    return this.#ask(name, args, []) as ReturnType<Operations[Name]>
  }

  /** The body's memory moves to the thread, and is not copied. */
  async put(key: string, entry: Entry & { body: Uint8Array<ArrayBuffer> }, limits: Limits): Promise<void> {
    await this.#ask('put', [key, entry, limits], [entry.body.buffer])
  }

  async stop(): Promise<void> {
    await this.#worker?.terminate()
  }

  #ask(name: keyof Operations, args: unknown[], moved: ArrayBuffer[]): Promise<unknown> {
    const id = ++this.#lastId
    const answer = Promise.withResolvers<unknown>()
    this.#waiting.set(id, answer)
    this.#worker ??= this.#start()
    this.#worker.postMessage({ id, name, args }, moved)
    return answer.promise
  }

  #start(): Worker {
    // Node 22 calls its SQLite experimental.
    const worker = new Worker(WORKER, {
      workerData: this.#location,
      execArgv: ['--disable-warning=ExperimentalWarning'],
    })
    let cause = new Error('its thread has stopped')
    return worker
      .on('message', (answer: Answer) => this.#receive(answer))
      .on('error', (error: Error) => {
        cause = error
      })
      .on('exit', () => {
        this.#worker = undefined
        for (const { reject } of this.#waiting.values()) reject(cause)
        this.#waiting.clear()
      })
  }

  #receive(answer: Answer): void {
    if (answer.report) this.#onReport(answer.report)
    const waiting = this.#waiting.get(answer.id)
    this.#waiting.delete(answer.id)
    if (answer.error === undefined) waiting?.resolve(answer.value)
    else waiting?.reject(new Error(answer.error))
  }
}
