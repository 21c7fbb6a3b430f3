import { existsSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { UserError } from '../../../common/errors.ts'
import { readDocument, writeDocument } from '../files.ts'
import { isRecord } from '../json-schema.ts'
import type { RunOptions } from '../options.ts'
import type { Report } from '../report.ts'

const RECORD_VERSION = 1
export const MAX_RECORDS = 100

/** A run that was started over HTTP. */
export interface Run {
  id: string
  /** `interrupted`: its server stopped without warning. */
  status: 'queued' | 'running' | 'interrupted' | Report['status']
  createdAt: string
  finishedAt?: string
  options: RunOptions
  progress: { done: number; total: number }
  /** Present if it has a report. */
  summary?: Report['summary']
  /** Why it has none. */
  error?: { message: string; code: string }
}

export type RunWithReport = Run & { report?: Report | undefined }

interface RunRecord {
  version: typeof RECORD_VERSION
  /** The server that owns the run. Several may share one history. */
  pid: number
  run: Run
}

export function isOver({ status }: Run): boolean {
  return status !== 'queued' && status !== 'running'
}

function isAnotherLiveProcess(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0)
  } catch {
    return false
  }
}

/** A folder for each run, whose name sorts by age. The report is a file apart, so that listing stays cheap. */
export class History {
  readonly #folder: string

  constructor(home: string) {
    this.#folder = join(home, 'windtunnel', 'runs')
  }

  save({ report, ...run }: RunWithReport): void {
    if (report) writeDocument(join(this.#folder, run.id, 'report.json'), report)
    const record: RunRecord = { version: RECORD_VERSION, pid: process.pid, run }
    writeDocument(join(this.#folder, run.id, 'run.json'), record)
    for (const id of this.ids().slice(MAX_RECORDS)) rmSync(join(this.#folder, id), { recursive: true, force: true })
  }

  /** Newest first. */
  ids(): string[] {
    return existsSync(this.#folder) ? readdirSync(this.#folder).sort().reverse() : []
  }

  /** For runs that this process is not working on. */
  read(id: string): Run {
    const file = join(this.#folder, id, 'run.json')
    if (!/^[\w-]+$/.test(id) || !existsSync(file)) {
      throw new UserError(`There is no run ${id}.`, { code: 'not_found', status: 404 })
    }
    const record = readDocument<RunRecord>(file)
    if (!isRecord(record) || record.version !== RECORD_VERSION || !isRecord(record.run)) {
      throw new UserError(`Run ${id} was recorded by another version of Ballast.`, { code: 'unreadable', status: 409 })
    }
    return isOver(record.run) || isAnotherLiveProcess(record.pid)
      ? record.run
      : { ...record.run, status: 'interrupted' }
  }

  readWithReport(id: string): RunWithReport {
    const run = this.read(id)
    return { ...run, report: run.summary && readDocument<Report>(join(this.#folder, id, 'report.json')) }
  }
}
