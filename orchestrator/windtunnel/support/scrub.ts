import { sep } from 'node:path'
import { pathToFileURL } from 'node:url'

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')

/** A folder where it begins a path or a file URL. */
function folderPattern(folder: string): RegExp {
  const spellings = [pathToFileURL(folder).href, folder].map(escaped).join('|')
  return new RegExp(`(?<![\\w./-])(?:${spellings})(?![\\w.-])`, 'g')
}

/**
 * Removes from every string what differs between two runs of one case: the given folders and URLs, by the names that
 * stand for them, and the counter that makes modules load afresh.
 */
export function scrub<Value>(value: Value, folders: Record<string, string>): Value {
  const replacements = Object.entries(folders)
    .filter(([, folder]) => !folder.endsWith(sep))
    .map(([name, folder]): [RegExp, string] => [folderPattern(folder), name])
  replacements.push([/\?load=\d+/g, ''])
  const scrubText = (text: string): string =>
    replacements.reduce((rest, [from, to]) => rest.replace(from, () => to), text)
  return JSON.parse(JSON.stringify(value), (_, inner) => (typeof inner === 'string' ? scrubText(inner) : inner))
}
