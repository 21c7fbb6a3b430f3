import { existsSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { UserError } from '../user-error.ts'
import { readDocument, writeDocument } from './files.ts'
import { isRecord } from './json-schema.ts'
import type { RunOptions } from './options.ts'
import type { Report } from './report.ts'

export const RECORD_VERSION = 1
export const MAX_RECORDS = 100

/** A run that was started over HTTP. */
export interface RunRecord {
  version: typeof RECORD_VERSION
  id: string
  /** `interrupted`: its server stopped without warning. */
  status: 'queued' | 'running' | 'interrupted' | Report['status']
  createdAt: string
  finishedAt?: string
  options: RunOptions
  /** The server that owns it. Several may share one history. */
  pid: number
  progress: { done: number; total: number }
  report?: Report
  /** Why there is no report. */
  error?: { message: string; code: string }
}

export function isOver({ status }: RunRecord): boolean {
  return status !== 'queued' && status !== 'running'
}

/** The records of runs, a file for each. Ids sort by age. */
export class History {
  readonly #folder: string

  constructor(home: string) {
    this.#folder = join(home, 'windtunnel', 'runs')
  }

  save(record: RunRecord): void {
    writeDocument(this.#fileOf(record.id), record)
    for (const id of this.ids().slice(MAX_RECORDS)) rmSync(this.#fileOf(id), { force: true })
  }

  /** Newest first. */
  ids(): string[] {
    const names = existsSync(this.#folder) ? readdirSync(this.#folder) : []
    return names
      .flatMap((name) => /^(.+)\.json$/.exec(name)?.[1] ?? [])
      .sort()
      .reverse()
  }

  read(id: string): RunRecord {
    if (!this.ids().includes(id)) throw new UserError(`There is no run ${id}.`, { code: 'not_found', status: 404 })
    const record = readDocument<unknown>(this.#fileOf(id))
    if (isRecord(record) && record.version === RECORD_VERSION) return record as unknown as RunRecord
    throw new UserError(`Run ${id} was recorded by another version of Ballast.`, { code: 'unreadable', status: 409 })
  }

  #fileOf(id: string): string {
    return join(this.#folder, `${id}.json`)
  }
}
