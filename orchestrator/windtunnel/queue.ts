import { randomBytes } from 'node:crypto'
import { EventEmitter, once } from 'node:events'
import { UserError } from '../user-error.ts'
import { type History, isOver, RECORD_VERSION, type RunRecord } from './history.ts'
import { findDsh } from './isolation.ts'
import type { RunOptions, Surroundings } from './options.ts'
import { findCaseFiles } from './plan.ts'
import type { Report } from './report.ts'
import { type Progress, runWindtunnel } from './run.ts'
import { messageOf } from './text.ts'

export const MAX_WAITING = 20

export type RunSummary = Omit<RunRecord, 'report' | 'pid' | 'version'> & { summary?: Report['summary'] }

export type RunEvent =
  | Exclude<Progress, { type: 'planned' }>
  | { type: 'planned'; total: number }
  | { type: 'status' | 'finished'; run: RunSummary }

/** A run that this server has yet to finish. */
interface LiveRun {
  record: RunRecord
  events: RunEvent[]
  news: EventEmitter
  controller: AbortController
  finished: PromiseWithResolvers<RunRecord>
}

export function summaryOf({ report, pid: _pid, version: _version, ...rest }: RunRecord): RunSummary {
  return structuredClone({ ...rest, summary: report?.summary })
}

function isAnotherLiveProcess(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0)
  } catch {
    return false
  }
}

/** Runs one run at a time, in order, since each takes all the cores that it is given. */
export class RunQueue {
  readonly #history: History
  readonly #surroundings: Surroundings
  readonly #live = new Map<string, LiveRun>()
  #tail: Promise<void> = Promise.resolve()
  #lastCreated = 0

  constructor(history: History, surroundings: Surroundings) {
    this.#history = history
    this.#surroundings = surroundings
  }

  start(options: RunOptions): { record: RunRecord; finished: Promise<RunRecord> } {
    if (this.#live.size > MAX_WAITING) {
      throw new UserError(`${MAX_WAITING} runs are waiting already.`, { code: 'queue_full', status: 429 })
    }
    // What can be refused at once should not have to wait its turn.
    findCaseFiles(options, this.#surroundings.cwd)
    findDsh(options.dsh, this.#surroundings)

    this.#lastCreated = Math.max(Date.now(), this.#lastCreated + 1)
    const createdAt = new Date(this.#lastCreated).toISOString()
    const id = `${createdAt.replace(/\D/g, '')}-${randomBytes(3).toString('hex')}`
    const progress = { done: 0, total: 0 }
    const record: RunRecord = {
      version: RECORD_VERSION,
      id,
      status: 'queued',
      createdAt,
      options,
      pid: process.pid,
      progress,
    }
    this.#history.save(record)
    const news = new EventEmitter().setMaxListeners(0)
    const run: LiveRun = {
      record,
      events: [],
      news,
      controller: new AbortController(),
      finished: Promise.withResolvers(),
    }
    this.#live.set(id, run)
    this.#publish(run, { type: 'status', run: summaryOf(record) })
    this.#tail = this.#tail.then(() => (isOver(record) ? undefined : this.#execute(run)))
    return { record, finished: run.finished.promise }
  }

  get(id: string): RunRecord {
    const live = this.#live.get(id)
    if (live) return live.record
    const record = this.#history.read(id)
    return isOver(record) || isAnotherLiveProcess(record.pid) ? record : { ...record, status: 'interrupted' }
  }

  list(): RunSummary[] {
    return this.#history.ids().flatMap((id) => {
      try {
        return [summaryOf(this.get(id))]
      } catch {
        // One damaged record must not hide the others. Fetching it says what is wrong.
        return []
      }
    })
  }

  /** Resolves once the run's processes are gone. A run that is over stays as it is. */
  async cancel(id: string): Promise<RunRecord> {
    const run = this.#live.get(id)
    if (!run) return this.#finishedRecord(id)
    run.controller.abort()
    if (run.record.status === 'queued') this.#finish(run, { status: 'cancelled' })
    return run.finished.promise
  }

  /** The run's events with their numbers, from the one after `seen` to `finished`. */
  follow(id: string, seen: number): AsyncIterable<[number, RunEvent]> | Iterable<[number, RunEvent]> {
    const run = this.#live.get(id)
    if (run) return this.#stream(run, seen)
    const record = this.#finishedRecord(id)
    const cases = record.report?.cases ?? []
    // The order in which they first came is not kept, so a reader who resumes gets every case again.
    const replay = cases.map((one, index): RunEvent => ({ type: 'case-finished', index, case: one }))
    replay.push({ type: 'finished', run: summaryOf(record) })
    return replay.map((event, index) => [seen + index + 1, event])
  }

  async close(): Promise<void> {
    await Promise.all([...this.#live.keys()].map((id) => this.cancel(id)))
  }

  #finishedRecord(id: string): RunRecord {
    const record = this.get(id)
    if (isOver(record)) return record
    throw new UserError(`Run ${id} belongs to another server.`, { code: 'run_elsewhere', status: 409 })
  }

  async *#stream({ events, news, record }: LiveRun, seen: number): AsyncGenerator<[number, RunEvent]> {
    for (let next = seen; next < events.length || !isOver(record); ) {
      const event = events[next]
      if (event) yield [++next, event]
      else await once(news, 'event')
    }
  }

  async #execute(run: LiveRun): Promise<void> {
    const { record, controller } = run
    const onProgress = (progress: Progress): void => {
      if (progress.type === 'planned') record.progress.total = progress.total
      if (progress.type === 'case-finished') record.progress.done++
      this.#publish(run, progress.type === 'planned' ? { type: 'planned', total: progress.total } : progress)
    }
    try {
      record.status = 'running'
      this.#history.save(record)
      this.#publish(run, { type: 'status', run: summaryOf(record) })
      const report = await runWindtunnel(record.options, {
        ...this.#surroundings,
        signal: controller.signal,
        onProgress,
      })
      this.#finish(run, { status: report.status, report })
    } catch (error) {
      const code = error instanceof UserError ? error.code : 'internal'
      this.#finish(run, { status: 'error', error: { message: messageOf(error), code } })
    }
  }

  #finish(run: LiveRun, ending: Pick<RunRecord, 'status' | 'report' | 'error'>): void {
    const record = Object.assign(run.record, ending, { finishedAt: new Date().toISOString() })
    try {
      this.#history.save(record)
    } catch (error) {
      // Those who are waiting still get the result.
      console.error('ballast:', messageOf(error))
    }
    this.#live.delete(record.id)
    this.#publish(run, { type: 'finished', run: summaryOf(record) })
    run.finished.resolve(record)
  }

  #publish({ events, news }: LiveRun, event: RunEvent): void {
    events.push(event)
    news.emit('event')
  }
}
