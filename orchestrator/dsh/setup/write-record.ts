/** Writes the record of a setup, with a page that tells people how to undo it without Ballast. */
import { rm } from 'node:fs/promises'
import { join, relative } from 'node:path'
import { writeAtomically } from '../../../common/files.ts'
import { toJson } from '../../../common/json.ts'
import type { Language, Message } from '../../../common/message.ts'
import { joinWords } from '../../process/words.ts'
import { ballastFolder, setupRecordFile } from '../home.ts'
import { PLUGIN_ROW, removeCommand } from '../plugin.ts'
import { guideMessages as said } from './messages.ts'
import { RECORD_VERSION, type SetupRecord } from './record.ts'
import type { Edit } from './row-edits.ts'

/** dsh-plugin/host/autostart.js sends the user here. */
const guideFile = (home: string): string => join(ballastFolder(home), 'undo.txt')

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
  await writeAtomically(setupRecordFile(home), toJson({ version: RECORD_VERSION, ...record, edits }))
  await writeAtomically(guideFile(home), guide(record))
}

export async function deleteRecord(home: string): Promise<void> {
  for (const file of [guideFile(home), setupRecordFile(home)]) await rm(file, { force: true })
}
