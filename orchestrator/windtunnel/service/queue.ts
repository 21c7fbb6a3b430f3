import { randomBytes } from 'node:crypto'
import { resolve } from 'node:path'
import { UserError } from '../../../common/errors.ts'
import { findCaseFiles } from '../cases/selection.ts'
import type { RunOptions, Surroundings } from '../options.ts'
import { findEachDsh } from '../planning/isolation.ts'
import { existingPlugin } from '../planning/plugin.ts'
import { type History, isOver, type Run, type RunWithReport } from './history.ts'
import { LiveRun, type RunEvent } from './live-run.ts'

export const MAX_WAITING = 20

/** Executes one run at a time, in order, since each takes all the cores that it is given. */
export class RunQueue {
  readonly #history: History
  readonly #surroundings: Surroundings
  readonly #live = new Map<string, LiveRun>()
  #tail = Promise.resolve()
  #lastCreated = 0

  constructor(history: History, surroundings: Surroundings) {
    this.#history = history
    this.#surroundings = surroundings
  }

  async start(options: RunOptions): Promise<LiveRun> {
    if (this.#live.size > MAX_WAITING) {
      throw new UserError(`${MAX_WAITING} runs are waiting already.`, { code: 'queue_full', status: 429 })
    }
    // What can be refused at once should not have to wait its turn.
    findCaseFiles(options, this.#surroundings.cwd)
    if (options.plugin) existingPlugin(resolve(this.#surroundings.cwd, options.plugin))
    findEachDsh(options, this.#surroundings)

    // No two share a millisecond, so that ids sort in the order of arrival.
    this.#lastCreated = Math.max(Date.now(), this.#lastCreated + 1)
    const createdAt = new Date(this.#lastCreated).toISOString()
    const id = `${createdAt.replace(/\D/g, '')}-${randomBytes(3).toString('hex')}`
    const run: Run = { id, status: 'queued', createdAt, options, progress: { done: 0, total: 0 } }
    const live = new LiveRun(run, this.#history)
    this.#live.set(id, live)
    const forget = (): void => void this.#live.delete(id)
    void live.finished.then(forget)
    this.#tail = this.#tail.then(() => live.queued).then(() => live.execute(this.#surroundings), forget)
    await live.queued
    return live
  }

  get(id: string): RunWithReport {
    return this.#live.get(id)?.run ?? this.#history.readWithReport(id)
  }

  list(): Run[] {
    return this.#history.ids().flatMap((id) => {
      try {
        return [this.#live.get(id)?.run ?? this.#history.read(id)]
      } catch {
        // One damaged record must not hide the others. Fetching it says what is wrong.
        return []
      }
    })
  }

  /** A run that is over stays as it is. */
  async cancel(id: string): Promise<RunWithReport> {
    return this.#live.get(id)?.cancel() ?? this.#finished(id)
  }

  /** The run's events after the first `seen`. Of a run that is over, only the results are left to tell. */
  follow(id: string, seen: number): AsyncIterable<RunEvent> | RunEvent[] {
    const live = this.#live.get(id)
    if (live) return live.events(seen)
    const { report, ...run } = this.#finished(id)
    const results = (report?.cases ?? []).map((one, index): RunEvent => ({ type: 'case-finished', index, case: one }))
    return [...results, { type: 'finished', run }]
  }

  async close(): Promise<void> {
    await Promise.all([...this.#live.values()].map((live) => live.cancel()))
  }

  #finished(id: string): RunWithReport {
    const run = this.#history.readWithReport(id)
    if (isOver(run)) return run
    throw new UserError(`Run ${id} belongs to another server.`, { code: 'run_elsewhere', status: 409 })
  }
}
