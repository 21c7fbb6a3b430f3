/** What `ballast setup` has changed. It lies in DSH's home, so that it outlives Ballast. */
import { join } from 'node:path'
import * as Schema from 'effect/Schema'
import { readSettingsFile } from '../../../common/settings-file.ts'
import { validate } from '../../../common/validate.ts'
import { setupRecordFile } from '../home.ts'

export const RECORD_VERSION = 1

const Stored = Schema.Struct({
  ballastHome: Schema.String,
  /** Oldest first. A file's path is relative to DSH's home, which may be moved. */
  edits: Schema.Array(
    Schema.Struct({
      file: Schema.String,
      row: Schema.String,
      keys: Schema.Array(Schema.String),
      value: Schema.Unknown,
      was: Schema.optional(Schema.String),
      parentWas: Schema.optional(Schema.String),
      isNewPatch: Schema.optional(Schema.Boolean),
    }),
  ),
  /** The profiles that had no plugin before. */
  plugins: Schema.Array(Schema.String),
  /** The URLs that were added to config.json, by upstream. */
  upstreams: Schema.Record(Schema.String, Schema.String),
  /** The relay that was put in config.json, and the one that it had before. */
  relay: Schema.optional(Schema.Struct({ url: Schema.String, was: Schema.optional(Schema.String) })),
  /** config.json as it was, in base64 or null for no file, and the hash of what setup made of it. */
  config: Schema.optional(Schema.Struct({ before: Schema.NullOr(Schema.String), after: Schema.String })),
})

export type SetupRecord = typeof Stored.Type

export function readRecord(home: string): SetupRecord | undefined {
  const { text, fields } = readSettingsFile(setupRecordFile(home), RECORD_VERSION)
  if (text === '') return undefined
  const record = validate(Stored, fields, setupRecordFile(home))
  return { ...record, edits: record.edits.map((edit) => ({ ...edit, file: join(home, edit.file) })) }
}
