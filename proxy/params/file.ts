import { applyEdits, modify, parseTree } from 'jsonc-parser'
import { writeAtomically } from '../../common/files.ts'
import type { JsonObject } from '../../common/json.ts'
import { readSettingsFile } from '../../common/settings-file.ts'
import { definitions, type Params } from './definitions.ts'
import { defaultParams, paramKeys, sortOut } from './validation.ts'

const VERSION = 1

/** A cloned repository must not choose whom we contact, or what the model gets to see. */
export const PERSONAL_KEYS = paramKeys.filter((key) => key === 'probeUrl' || definitions[key].group === 'economy')

export interface ParamsFile {
  path: string
  trackedByGit: boolean
  /** The file may have been added to git since the start. */
  isTrackedNow?(): Promise<boolean>
}

/** Whoever cloned the repository did not choose these values, and some of them switch the promise off. */
function effectsOf(given: Partial<Params>, ignored: string[]): string[] {
  const changes = paramKeys
    .filter((key) => key in given && String(given[key]) !== String(defaultParams[key]))
    .map((key) => `${key}=${JSON.stringify(given[key])}`)
  return [
    changes.length > 0 ? `Unless --set overrides it, it sets ${changes.join(', ')}.` : '',
    given.enabled === false ? 'With enabled=false, no reply is checked or retried.' : '',
    ignored.length > 0 ? `These keys in it are ignored: ${ignored.join(', ')}.` : '',
  ].filter(Boolean)
}

/** Whatever is usable in the file. The rest is named in warnings. */
export function loadParams({ path, trackedByGit }: ParamsFile, warn: (message: string) => void): Partial<Params> {
  let fields: JsonObject
  try {
    fields = readSettingsFile(path, VERSION).fields
  } catch (error) {
    warn(`${(error as Error).message} Using the defaults, and leaving the file as it is.`)
    return {}
  }
  const ignored = trackedByGit ? PERSONAL_KEYS.filter((key) => key in fields) : []
  for (const key of ignored) delete fields[key]
  const { valid, problems } = sortOut(fields)
  for (const { message } of problems) warn(`Ignoring a key in ${path}: ${message}`)
  const effects = trackedByGit ? effectsOf(valid, ignored) : []
  if (effects.length > 0) warn(`${path} is tracked by git. ${effects.join(' ')}`)
  return valid
}

function occurrences(text: string, key: string): number {
  return parseTree(text)?.children?.filter((property) => property.children?.[0]?.value === key).length ?? 0
}

/**
 * Edits the file as it is now, so that comments, unknown keys and other servers' changes stay.
 * An undefined value removes its key. Throws, writing nothing, when the file cannot be read.
 */
export async function saveParams(path: string, changes: JsonObject): Promise<void> {
  const original = readSettingsFile(path, VERSION)
  const edits = Object.entries(changes).filter(([key, value]) => value !== undefined || key in original.fields)
  if (edits.length === 0) return
  const formattingOptions = { insertSpaces: true, tabSize: 2, eol: original.text.includes('\r\n') ? '\r\n' : '\n' }
  let text = original.text.trim() === '' ? '{}\n' : original.text
  const edit = (key: string, value: unknown): void => {
    text = applyEdits(text, modify(text, [key], value, { formattingOptions }))
  }
  for (const [key, value] of [['version', VERSION] as const, ...edits]) {
    // Reading takes the last of a repeated key, while editing finds the first.
    for (let repeats = occurrences(text, key) - 1; repeats > 0; repeats--) edit(key, undefined)
    edit(key, value)
  }
  await writeAtomically(path, text)
}
