import { EventEmitter, once } from 'node:events'
import { messageOf, UserError } from '../../../common/errors.ts'
import type { Surroundings } from '../options.ts'
import type { Report } from '../report.ts'
import { type Progress, runWindtunnel } from '../run.ts'
import { type History, isOver, type Run, type RunWithReport } from './history.ts'

export type RunEvent =
  | Exclude<Progress, { type: 'planned' }>
  | { type: 'planned'; total: number }
  | { type: 'status' | 'finished'; run: Run }

/** A run that this server has yet to finish, and the log of its events. */
export class LiveRun {
  readonly run: Run
  readonly #history: History
  readonly #events: RunEvent[] = []
  readonly #news = new EventEmitter().setMaxListeners(0)
  readonly #controller = new AbortController()
  readonly #ending = Promise.withResolvers<RunWithReport>()
  readonly finished = this.#ending.promise

  constructor(run: Run, history: History) {
    this.run = run
    this.#history = history
    this.#announce()
  }

  /** Never rejects: what goes wrong becomes the run's error. */
  async execute(surroundings: Surroundings): Promise<void> {
    if (isOver(this.run)) return
    try {
      this.run.status = 'running'
      this.#announce()
      const onProgress = (progress: Progress): void => this.#advance(progress)
      const { signal } = this.#controller
      const report = await runWindtunnel(this.run.options, { ...surroundings, signal, onProgress })
      this.#finish({ status: report.status, summary: report.summary }, report)
    } catch (error) {
      const code = error instanceof UserError ? error.code : 'internal'
      this.#finish({ status: 'error', error: { message: messageOf(error), code } })
    }
  }

  /** Resolves once the run's processes are gone. */
  cancel(): Promise<RunWithReport> {
    this.#controller.abort()
    if (this.run.status === 'queued') this.#finish({ status: 'cancelled' })
    return this.finished
  }

  /** The events after the first `seen`, up to `finished`. */
  async *events(seen: number): AsyncGenerator<RunEvent> {
    for (let next = seen; next < this.#events.length || !isOver(this.run); ) {
      if (next < this.#events.length) yield this.#events[next++] as RunEvent
      else await once(this.#news, 'event')
    }
  }

  #announce(): void {
    this.#history.save(this.run)
    this.#publish({ type: 'status', run: structuredClone(this.run) })
  }

  #advance(progress: Progress): void {
    if (progress.type === 'planned') this.run.progress.total = progress.total
    if (progress.type === 'case-finished') this.run.progress.done++
    this.#publish(progress.type === 'planned' ? { type: 'planned', total: progress.total } : progress)
  }

  #finish(ending: Pick<Run, 'status' | 'summary' | 'error'>, report?: Report): void {
    Object.assign(this.run, ending, { finishedAt: new Date().toISOString() })
    try {
      this.#history.save({ ...this.run, report })
    } catch (error) {
      // Those who are waiting still get the result.
      console.error('ballast:', messageOf(error))
    }
    this.#ending.resolve({ ...this.run, report })
    this.#publish({ type: 'finished', run: this.run })
  }

  #publish(event: RunEvent): void {
    this.#events.push(event)
    this.#news.emit('event')
  }
}
