import { extname } from 'node:path'
import { Worker } from 'node:worker_threads'
import { type BirpcReturn, createBirpc } from 'birpc'
import type { Analyst } from './analyst.ts'

const WORKER = new URL(`./worker${extname(import.meta.filename)}`, import.meta.url)

export type RemoteAnalyst = BirpcReturn<Analyst, object>

/** The analyst in a thread that exists only while there is work, so that an idle server does not pay for it. */
export class AnalystThread {
  readonly #home: string
  #thread: { worker: Worker; analyst: RemoteAnalyst } | undefined

  constructor(home: string) {
    this.#home = home
  }

  /** Starts the thread, also after it has stopped or died. */
  get analyst(): RemoteAnalyst {
    if (this.#thread) return this.#thread.analyst
    const worker = new Worker(WORKER, {
      workerData: this.#home,
      execArgv: ['--disable-warning=ExperimentalWarning'],
      resourceLimits: { maxYoungGenerationSizeMb: 4 },
    })
    const analyst = createBirpc<Analyst, object>(
      {},
      { timeout: -1, post: (message) => worker.postMessage(message), on: (receive) => worker.on('message', receive) },
    )
    worker.on('error', (error: Error) => analyst.$close(error))
    worker.on('exit', () => {
      analyst.$close(new Error('its thread has stopped'))
      if (this.#thread?.worker === worker) this.#thread = undefined
    })
    // The server's socket keeps the process alive, and the ledger's close waits for what is due.
    worker.unref()
    this.#thread = { worker, analyst }
    return analyst
  }

  async stop(): Promise<void> {
    const thread = this.#thread
    this.#thread = undefined
    await thread?.worker.terminate()
  }
}
