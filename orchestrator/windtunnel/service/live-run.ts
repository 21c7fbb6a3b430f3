import { EventEmitter, once } from 'node:events'
import { causeOf, messageOf, UserError } from '../../../common/errors.ts'
import { localize } from '../../../common/message.ts'
import type { Surroundings } from '../options.ts'
import type { Draft } from '../reports/draft.ts'
import type { Report } from '../reports/report.ts'
import { type Progress, runWindtunnel } from '../run.ts'
import { type History, isOver, type Run, type RunWithReport } from './history.ts'
import { runs } from './messages.ts'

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
  /** Why it is being ended early. */
  #cause: 'cancelled' | 'interrupted' | undefined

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
      const onDraft = (draft: Draft): void => this.#history.addDraft(this.run.id, draft)
      const report = await runWindtunnel(this.run.options, { ...surroundings, signal, onProgress, onDraft })
      const status = report.status === 'cancelled' ? (this.#cause ?? report.status) : report.status
      await this.#finish({ status, summary: report.summary }, { ...report, status })
    } catch (error) {
      const code = error instanceof UserError ? error.code : 'internal'
      await this.#finish({ status: 'error', error: { ...localize({ message: causeOf(error) }), code } })
    }
  }

  /** Resolves once the run's processes are gone. The first cause counts. */
  end(cause: 'cancelled' | 'interrupted'): Promise<RunWithReport> {
    const finish = (): Promise<void> => this.#finish({ status: cause })
    if (this.run.status === 'queued' && !this.#cause) void this.queued.then(finish, finish)
    this.#cause ??= cause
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
    const reason = ending.status === 'interrupted' && localize({ reason: runs.serverStopped() })
    const run = { ...this.run, ...ending, ...reason, finishedAt: new Date().toISOString() }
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
