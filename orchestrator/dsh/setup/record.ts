/** What `ballast setup` has changed. It lies in DSH's home, with a page for people, so that both outlive Ballast. */
import { rm } from 'node:fs/promises'
import { join, relative } from 'node:path'
import * as Schema from 'effect/Schema'
import { writeAtomically } from '../../../common/files.ts'
import { toJson } from '../../../common/json.ts'
import { readSettingsFile } from '../../../common/settings-file.ts'
import { validate } from '../../../common/validate.ts'
import { joinWords } from '../../process/words.ts'
import { ballastFolder, setupRecordFile } from '../home.ts'
import { PLUGIN_ROW, removeCommand } from '../plugin.ts'
import type { Edit } from './row-edits.ts'

const VERSION = 1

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

/** dsh-plugin/host/autostart.js sends the user here. */
const guideFile = (home: string): string => join(ballastFolder(home), 'undo.txt')

export function readRecord(home: string): SetupRecord | undefined {
  const { text, fields } = readSettingsFile(setupRecordFile(home), VERSION)
  if (text === '') return undefined
  const record = validate(Stored, fields, setupRecordFile(home))
  return { ...record, edits: record.edits.map((edit) => ({ ...edit, file: join(home, edit.file) })) }
}

export function stepByHand({ file, row, keys, was, isNewPatch }: Edit): string {
  const setting = `${keys.join('.')} of "${row}"`
  if (isNewPatch) return `In ${file}, delete the patch for "${row}". If no other is left, the file must hold []`
  return `In ${file}, ${was ? `set ${setting} to ${was}` : `delete ${setting}`}`
}

function guide({ edits, plugins }: SetupRecord): string {
  const needed = edits.filter(({ row, isNewPatch }) => row !== PLUGIN_ROW || isNewPatch)
  const steps = [...needed.map(stepByHand), ...plugins.map((name) => `Run: ${joinWords(removeCommand('dsh', name))}`)]
  return [
    '"ballast setup --undo" takes Ballast out of DSH. If Ballast is no longer installed, do this by hand:',
    '',
    ...steps.map((step, index) => `${index + 1}. ${step}`),
    '',
    'DSH 0.1.7 and later move settings.yaml into profiles/NAME/cordis.patch.yml, so look there if that file is gone.',
    '',
  ].join('\n')
}

export async function writeRecord(home: string, record: SetupRecord): Promise<void> {
  const edits = record.edits.map((edit) => ({ ...edit, file: relative(home, edit.file).replaceAll('\\', '/') }))
  await writeAtomically(setupRecordFile(home), toJson({ version: VERSION, ...record, edits }))
  await writeAtomically(guideFile(home), guide(record))
}

export async function deleteRecord(home: string): Promise<void> {
  for (const file of [guideFile(home), setupRecordFile(home)]) await rm(file, { force: true })
}
