import { extname } from 'node:path'
import { Worker } from 'node:worker_threads'
import { type BirpcReturn, createBirpc } from 'birpc'
import type { Analyst } from './analyst.ts'
import type { Conversation } from './conversations.ts'

const WORKER = new URL(`./worker${extname(import.meta.filename)}`, import.meta.url)
/** The first reply goes out before the thread competes with it for a core. */
const START_DELAY_MS = 500

type Remote = BirpcReturn<Analyst, object>
export type Task<Result> = (analyst: Analyst | Remote) => Result | Promise<Result>

/** Runs the analyst in a thread that exists only while there is work, so that an idle server does not pay for it. */
export class AnalystThread {
  readonly #home: string
  readonly #queued: Task<void>[] = []
  #conversations: Conversation[] = []
  #thread: { worker: Worker; analyst: Remote } | undefined
  #timer: NodeJS.Timeout | undefined
  #calls = 0
  #isClosed = false

  constructor(home: string) {
    this.#home = home
  }

  /** Tasks run in order, and never in the caller's turn of the event loop. */
  run<Result>(task: Task<Result>): Promise<Result> {
    this.#calls++
    this.#timer ??= setTimeout(() => this.hurry(), this.#thread ? 0 : START_DELAY_MS).unref()
    return new Promise((resolve) => this.#queued.push((analyst) => resolve((async () => task(analyst))())))
  }

  /** Starts the tasks that wait. */
  hurry(): void {
    clearTimeout(this.#timer)
    this.#timer = undefined
    if (this.#isClosed) return
    for (const task of this.#queued.splice(0)) void task((this.#thread ??= this.#start()).analyst)
  }

  /** Ends the thread, unless work comes meanwhile. Call it only when no task is under way. */
  async rest(): Promise<void> {
    const [thread, calls] = [this.#thread, this.#calls]
    if (!thread) return
    this.#conversations = await thread.analyst.conversations()
    if (calls !== this.#calls) return
    this.#thread = undefined
    await thread.worker.terminate()
  }

  /** With no request left to delay, what waits is done here sooner than a thread would start. */
  async finish(): Promise<void> {
    if (this.#thread || this.#queued.length === 0) return this.hurry()
    this.#isClosed = true
    const analyst = new (await import('./analyst.ts')).Analyst(this.#home, this.#conversations)
    for (const task of this.#queued.splice(0)) void task(analyst)
  }

  async close(): Promise<void> {
    this.#isClosed = true
    await this.#thread?.worker.terminate()
  }

  #start(): { worker: Worker; analyst: Remote } {
    const worker = new Worker(WORKER, {
      workerData: { home: this.#home, conversations: this.#conversations },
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
    return { worker, analyst }
  }
}
