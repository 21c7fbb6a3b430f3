/** What `ballast setup` has changed. It lies in DSH's home, with a page for people, so that both outlive Ballast. */
import { rm } from 'node:fs/promises'
import { join, relative } from 'node:path'
import * as Schema from 'effect/Schema'
import { writeAtomically } from '../../../common/files.ts'
import { toJson } from '../../../common/json.ts'
import type { Language, Message } from '../../../common/message.ts'
import { readSettingsFile } from '../../../common/settings-file.ts'
import { validate } from '../../../common/validate.ts'
import { joinWords } from '../../process/words.ts'
import { ballastFolder, setupRecordFile } from '../home.ts'
import { PLUGIN_ROW, removeCommand } from '../plugin.ts'
import { guideMessages as said } from './messages.ts'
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

export function stepByHand({ file, row, keys, was, isNewPatch }: Edit): Message {
  if (isNewPatch) return said.deletePatch({ file, row })
  const key = keys.join('.')
  return was ? said.restore({ file, row, key, value: was }) : said.deleteKey({ file, row, key })
}

/** In both languages, since nobody knows who will read it. */
function guide({ edits, plugins }: SetupRecord): string {
  const needed = edits.filter(({ row, isNewPatch }) => row !== PLUGIN_ROW || isNewPatch)
  const removals = plugins.map((name) => said.run({ command: joinWords(removeCommand('dsh', name)) }))
  const steps = [...needed.map(stepByHand), ...removals]
  const linesIn = (language: Language): string[] => [
    said.opening()[language],
    '',
    ...steps.map((step, index) => `${index + 1}. ${step[language]}`),
    '',
    said.movedSettings()[language],
    '',
  ]
  return [...linesIn('en'), ...linesIn('zh')].join('\n')
}

export async function writeRecord(home: string, record: SetupRecord): Promise<void> {
  const edits = record.edits.map((edit) => ({ ...edit, file: relative(home, edit.file).replaceAll('\\', '/') }))
  await writeAtomically(setupRecordFile(home), toJson({ version: VERSION, ...record, edits }))
  await writeAtomically(guideFile(home), guide(record))
}

export async function deleteRecord(home: string): Promise<void> {
  for (const file of [guideFile(home), setupRecordFile(home)]) await rm(file, { force: true })
}
