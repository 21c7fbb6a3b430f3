/** Sets one value in a row's config, in a patch file or in settings.yaml, and takes that back. */
import { isUtf8 } from 'node:buffer'
import { isDeepStrictEqual } from 'node:util'
import { fieldsOf, isObject } from '../../../common/json.ts'
import { readBytes, UnreadableFile } from '../files.ts'
import { PLUGIN_ROW } from '../plugin.ts'
import { COMPUTED, valueAt } from '../yaml-file.ts'
import { editMessages } from './messages.ts'
import { dataOf, NotEditable, type Path, put, remove, replace, sourceOf } from './yaml-text.ts'

export interface Change {
  file: string
  row: string
  keys: readonly string[]
  value: unknown
}

/** A change that was made, with what it takes to undo it. */
export interface Edit extends Change {
  /** The YAML that stood there. Absent if the key is new. */
  was?: string | undefined
  /** The key's parent was empty, as in `openai:`, and was written like this. */
  parentWas?: string | undefined
  isNewPatch?: boolean | undefined
}

const BOM = '\ufeff'

export function readForEditing(file: string): string {
  const bytes = readBytes(file) ?? Buffer.from('[]\n')
  if (isUtf8(bytes)) return bytes.toString()
  throw new UnreadableFile(editMessages.notUtf8({ file }))
}

/** The way to a row's config. Of several patches for one row, the last counts. */
function pathOfRow(data: unknown, row: string): Path | undefined {
  if (!Array.isArray(data)) return [row]
  const index = data.findLastIndex((patch) => isObject(patch) && patch.id === row && 'config' in patch)
  return index < 0 ? undefined : [index, 'config']
}

const at = (data: unknown, path: Path): unknown => valueAt(data, path.map(String))

function withValue(config: unknown, [key, ...rest]: readonly string[], value: unknown): unknown {
  return key === undefined ? value : { ...fieldsOf(config), [key]: withValue(fieldsOf(config)[key], rest, value) }
}

function hasCode(value: unknown): boolean {
  return value === COMPUTED || (typeof value === 'object' && Object.values(value ?? {}).some(hasCode))
}

function split(file: string): [bom: string, text: string] {
  return file.startsWith(BOM) ? [BOM, file.slice(1)] : ['', file]
}

/** `inherited` is the row's config from below, which a new patch repeats. Throws `NotEditable`. */
export function applyChange(file: string, change: Change, inherited: unknown): { text: string; edit: Edit } {
  const { row, keys, value } = change
  const [bom, text] = split(file)
  const data = dataOf(text)
  const rowPath = pathOfRow(data, row)
  if (!rowPath) {
    if (hasCode(inherited)) throw new NotEditable()
    const old = valueAt(inherited, keys)
    const patch = { id: row, config: withValue(inherited, keys, value) }
    const edit = { ...change, isNewPatch: true, was: old === undefined ? undefined : sourceOf(old) }
    return { text: bom + put(text, [(data as unknown[]).length], patch), edit }
  }
  const path = [...rowPath, ...keys]
  if (at(data, path.slice(0, -1)) === null) {
    const done = replace(text, path.slice(0, -1), sourceOf(withValue({}, keys.slice(-1), value)))
    return { text: bom + done.text, edit: { ...change, parentWas: done.was } }
  }
  if (at(data, path) === undefined) return { text: bom + put(text, path, value), edit: change }
  const done = replace(text, path, sourceOf(value))
  return { text: bom + done.text, edit: { ...change, was: done.was } }
}

/** People adjust what setup wrote: a flag in the plugin's row, or another of Ballast's upstreams. It stays setup's. */
export function isStillSetups({ row, value }: Edit, current: unknown): boolean {
  if (row === PLUGIN_ROW) return current !== undefined
  return typeof current === 'string' && URL.parse(current)?.origin === new URL(String(value)).origin
}

/** Undefined if the user has since put a value of their own there. Throws `NotEditable`. */
export function revertEdit(file: string, edit: Edit, inherited: unknown): string | undefined {
  const { row, keys, was, parentWas, isNewPatch } = edit
  let [bom, text] = split(file)
  const rowPath = pathOfRow(dataOf(text), row)
  const path = [...(rowPath ?? []), ...keys]
  if (!rowPath || !isStillSetups(edit, at(dataOf(text), path))) return undefined

  text = was === undefined ? remove(text, path) : replace(text, path, was).text
  const holds = (where: Path, expected: unknown): boolean => isDeepStrictEqual(at(dataOf(text), where), expected)
  if (parentWas !== undefined && holds(path.slice(0, -1), {})) text = replace(text, path.slice(0, -1), parentWas).text
  if (isNewPatch && holds(rowPath.slice(0, 1), { id: row, config: inherited })) text = remove(text, rowPath.slice(0, 1))
  return bom + text
}
