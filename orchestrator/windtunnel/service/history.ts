import { existsSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import * as Schema from 'effect/Schema'
import { UserError } from '../../../common/errors.ts'
import { writeAtomically } from '../../../common/files.ts'
import { isObject, toJson } from '../../../common/json.ts'
import { RunOptions } from '../options.ts'
import { type Report, ReportShape } from '../reports/report.ts'
import { readDocument } from '../support/files.ts'

const RECORD_VERSION = 1
export const MAX_RECORDS = 100

const runFields = {
  id: Schema.String,
  /** `interrupted`: its server stopped without warning. */
  status: Schema.Literals(['queued', 'running', 'interrupted', ...ReportShape.fields.status.literals]),
  createdAt: Schema.String,
  finishedAt: Schema.optionalKey(Schema.String),
  options: RunOptions,
  progress: Schema.Struct({ done: Schema.Int, total: Schema.Int }),
  /** Present if it has a report. */
  summary: Schema.optionalKey(ReportShape.fields.summary),
  /** Why it has none. */
  error: Schema.optionalKey(Schema.Struct({ message: Schema.String, code: Schema.String })),
}

/** A run that was started over HTTP. */
export const RunShape = Schema.Struct(runFields).annotate({ identifier: 'WindtunnelRunSummary' })
export const RunWithReportShape = Schema.Struct({ ...runFields, report: Schema.optionalKey(ReportShape) }).annotate({
  identifier: 'WindtunnelRun',
})

export type Run = typeof RunShape.Type
export type RunWithReport = typeof RunWithReportShape.Type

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

  async save({ report, ...run }: RunWithReport): Promise<void> {
    if (report) await writeAtomically(join(this.#folder, run.id, 'report.json'), toJson(report))
    const record: RunRecord = { version: RECORD_VERSION, pid: process.pid, run }
    await writeAtomically(join(this.#folder, run.id, 'run.json'), toJson(record))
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
    if (!isObject(record) || record.version !== RECORD_VERSION || !isObject(record.run)) {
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
