import { EventEmitter, once } from 'node:events'
import { messageOf, UserError } from '../../../common/errors.ts'
import type { Surroundings } from '../options.ts'
import type { Report } from '../reports/report.ts'
import { type Progress, runWindtunnel } from '../run.ts'
import { type History, isOver, type Run, type RunWithReport } from './history.ts'

export type RunEvent =
  | Exclude<Progress, { type: 'planned' }>
  | { type: 'planned'; total: number }
  | { type: 'status' | 'finished'; run: Run }

/** A run that this server has yet to finish, and the log of its events. */
export class LiveRun {
  run: Run
  /** Rejects if the run cannot be recorded, in which case it never starts. */
  readonly queued: Promise<void>
  readonly #history: History
  readonly #events: RunEvent[] = []
  readonly #news = new EventEmitter().setMaxListeners(0)
  readonly #controller = new AbortController()
  readonly #ending = Promise.withResolvers<RunWithReport>()
  readonly finished = this.#ending.promise

  constructor(run: Run, history: History) {
    this.run = run
    this.#history = history
    this.queued = this.#announce()
  }

  /** Never rejects: what goes wrong becomes the run's error. */
  async execute(surroundings: Surroundings): Promise<void> {
    const { signal } = this.#controller
    if (signal.aborted) return
    try {
      this.run = { ...this.run, status: 'running' }
      await this.#announce()
      const onProgress = (progress: Progress): void => this.#advance(progress)
      const report = await runWindtunnel(this.run.options, { ...surroundings, signal, onProgress })
      await this.#finish({ status: report.status, summary: report.summary }, report)
    } catch (error) {
      const code = error instanceof UserError ? error.code : 'internal'
      await this.#finish({ status: 'error', error: { message: messageOf(error), code } })
    }
  }

  /** Resolves once the run's processes are gone. */
  cancel(): Promise<RunWithReport> {
    const finish = (): Promise<void> => this.#finish({ status: 'cancelled' })
    if (this.run.status === 'queued' && !this.#controller.signal.aborted) void this.queued.then(finish, finish)
    this.#controller.abort()
    return this.finished
  }

  /** The events after the first `seen`, up to `finished`. */
  async *events(seen: number): AsyncGenerator<RunEvent> {
    for (let next = seen; next < this.#events.length || !isOver(this.run); ) {
      if (next < this.#events.length) yield this.#events[next++] as RunEvent
      else await once(this.#news, 'event')
    }
  }

  async #announce(): Promise<void> {
    await this.#history.save(this.run)
    this.#publish({ type: 'status', run: this.run })
  }

  #advance(progress: Progress): void {
    const { done, total } = progress.type === 'planned' ? { done: 0, ...progress } : this.run.progress
    this.run = { ...this.run, progress: { done: done + Number(progress.type === 'case-finished'), total } }
    this.#publish(progress.type === 'planned' ? { type: 'planned', total } : progress)
  }

  async #finish(ending: Pick<Run, 'status' | 'summary' | 'error'>, report?: Report): Promise<void> {
    const run = { ...this.run, ...ending, finishedAt: new Date().toISOString() }
    // Those who are waiting get the result even if it cannot be saved.
    await this.#history.save({ ...run, report }).catch((error: unknown) => console.error('ballast:', messageOf(error)))
    this.run = run
    this.#ending.resolve({ ...run, report })
    this.#publish({ type: 'finished', run })
  }

  #publish(event: RunEvent): void {
    this.#events.push(event)
    this.#news.emit('event')
  }
}
