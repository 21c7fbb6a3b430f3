import { randomBytes } from 'node:crypto'
import { resolve } from 'node:path'
import { UserError } from '../../../common/errors.ts'
import { findCaseFiles } from '../cases/selection.ts'
import { expandHome, type RunOptions, type Surroundings } from '../options.ts'
import { findEachDsh } from '../planning/isolation.ts'
import { existingPlugin } from '../planning/plugin.ts'
import { type History, isOver, type Run, type RunWithReport } from './history.ts'
import { LiveRun, type RunEvent } from './live-run.ts'
import { runs } from './messages.ts'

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
      throw new UserError(runs.queueFull({ count: MAX_WAITING }), { code: 'queue_full', status: 429 })
    }
    // What can be refused at once should not have to wait its turn.
    const expanded = expandHome(options, this.#surroundings)
    findCaseFiles(expanded, this.#surroundings.cwd)
    if (expanded.plugin) existingPlugin(resolve(this.#surroundings.cwd, expanded.plugin))
    findEachDsh(expanded, this.#surroundings)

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
    return this.#liveRun(id) ?? this.#history.readWithReport(id)
  }

  list(): Run[] {
    return this.#history.ids().flatMap((id) => {
      try {
        return [this.#liveRun(id) ?? this.#history.read(id)]
      } catch {
        // One damaged record must not hide the others. Fetching it says what is wrong.
        return []
      }
    })
  }

  /** A run that is over stays as it is. */
  async cancel(id: string): Promise<RunWithReport> {
    return this.#live.get(id)?.end('cancelled') ?? this.#finished(id)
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
    await Promise.all([...this.#live.values()].map((live) => live.end('interrupted')))
  }

  #liveRun(id: string): Run | undefined {
    const inOrder = [...this.#live.values()].map(({ run }) => run)
    const place = inOrder.findIndex((run) => run.id === id)
    const [first, run] = [inOrder[0], inOrder[place]]
    if (run?.status !== 'queued' || !first || first === run) return run
    return { ...run, waitingFor: { id: first.id, options: first.options, runs: place } }
  }

  #finished(id: string): RunWithReport {
    const run = this.#history.readWithReport(id)
    if (isOver(run)) return run
    throw new UserError(runs.elsewhere({ id }), { code: 'run_elsewhere', status: 409 })
  }
}
