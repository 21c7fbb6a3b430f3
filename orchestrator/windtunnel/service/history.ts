import { appendFileSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import * as Schema from 'effect/Schema'
import { UserError } from '../../../common/errors.ts'
import { writeAtomically } from '../../../common/files.ts'
import { isObject, parseJson, toJson } from '../../../common/json.ts'
import { localize } from '../../../common/message.ts'
import { MessageSchema } from '../../../common/message-schema.ts'
import { RunOptions } from '../options.ts'
import { type Draft, reportOf } from '../reports/draft.ts'
import { type Report, ReportShape } from '../reports/report.ts'
import { readDocument } from '../support/files.ts'
import { runs } from './messages.ts'

const RECORD_VERSION = 1
const DRAFTS = 'drafts.jsonl'
export const MAX_RECORDS = 100

const runFields = {
  id: Schema.String,
  status: Schema.Literals(['queued', 'running', ...ReportShape.fields.status.literals]),
  /** While it is queued: the run that is under way, and how many runs come before it, that one included. */
  waitingFor: Schema.optionalKey(Schema.Struct({ id: Schema.String, options: RunOptions, runs: Schema.Int })),
  /** Why it was interrupted. */
  reason: Schema.optionalKey(Schema.String),
  localized: Schema.optionalKey(Schema.Struct({ reason: MessageSchema })),
  createdAt: Schema.String,
  finishedAt: Schema.optionalKey(Schema.String),
  options: RunOptions,
  progress: Schema.Struct({ done: Schema.Int, total: Schema.Int }),
  /** Present if it has a report. */
  summary: Schema.optionalKey(ReportShape.fields.summary),
  /** Why it has none. */
  error: Schema.optionalKey(
    Schema.Struct({
      message: Schema.String,
      code: Schema.String,
      localized: Schema.optionalKey(Schema.Struct({ message: MessageSchema })),
    }),
  ),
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

/**
 * A folder for each run, whose name sorts by age. The report is a file apart, so that listing stays cheap.
 * Until there is one, a line is added to its drafts for each change.
 */
export class History {
  readonly #folder: string

  constructor(home: string) {
    this.#folder = join(home, 'windtunnel', 'runs')
  }

  async save({ report, ...run }: RunWithReport): Promise<void> {
    if (report) await writeAtomically(join(this.#folder, run.id, 'report.json'), toJson(report))
    const record: RunRecord = { version: RECORD_VERSION, pid: process.pid, run }
    await writeAtomically(join(this.#folder, run.id, 'run.json'), toJson(record))
    if (isOver(run)) rmSync(join(this.#folder, run.id, DRAFTS), { force: true })
    for (const id of this.ids().slice(MAX_RECORDS)) rmSync(join(this.#folder, id), { recursive: true, force: true })
  }

  /** It is in the file before anyone hears of the change. */
  addDraft(id: string, draft: Draft): void {
    try {
      appendFileSync(join(this.#folder, id, DRAFTS), `${JSON.stringify(draft)}\n`)
    } catch {
      // Drafts matter only after a kill, and saving the report will say what is wrong.
    }
  }

  /** Newest first. */
  ids(): string[] {
    return existsSync(this.#folder) ? readdirSync(this.#folder).sort().reverse() : []
  }

  /** For runs that this process is not working on. */
  read(id: string): Run {
    const { report: _report, ...run } = this.#open(id)
    return run
  }

  readWithReport(id: string): RunWithReport {
    const run = this.#open(id)
    return {
      ...run,
      report: run.report ?? (run.summary && readDocument<Report>(join(this.#folder, id, 'report.json'))),
    }
  }

  #open(id: string): RunWithReport {
    const file = join(this.#folder, id, 'run.json')
    if (!/^[\w-]+$/.test(id) || !existsSync(file)) {
      throw new UserError(runs.notFound({ id }), { code: 'not_found', status: 404 })
    }
    const record = readDocument<RunRecord>(file)
    if (!isObject(record) || record.version !== RECORD_VERSION || !isObject(record.run)) {
      throw new UserError(runs.otherVersion({ id }), { code: 'unreadable', status: 409 })
    }
    return isOver(record.run) || isAnotherLiveProcess(record.pid) ? record.run : this.#recover(id, record.run)
  }

  /** What is left of a run whose server was killed. */
  #recover(id: string, recorded: Run): RunWithReport {
    const run: Run = { ...recorded, status: 'interrupted', ...localize({ reason: runs.serverKilled() }) }
    const file = join(this.#folder, id, DRAFTS)
    // The last line may be cut short.
    const drafts = (existsSync(file) ? readFileSync(file, 'utf8').split('\n') : []).map(parseJson).filter(isObject)
    if (!drafts[0]?.version) return run
    const report = reportOf(drafts, 'interrupted')
    const { summary } = report
    return { ...run, progress: { done: summary.total - summary.skipped, total: summary.total }, summary, report }
  }
}
