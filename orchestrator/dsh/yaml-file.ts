import { parseDocument } from 'yaml'
import { readText, UnreadableFile } from './files.ts'
import { dshFileMessages } from './messages.ts'

/** Stands for a `!!js` value, which is code and is not run here. */
export const COMPUTED = Symbol('computed')

/**
 * Reads JSON too. Undefined for no file, and null for an empty one.
 * An error gives its place and never quotes the line, which may hold a key.
 */
export function readYaml(path: string): unknown {
  const text = readText(path)
  if (text === undefined) return undefined
  const customTags = [{ tag: 'tag:yaml.org,2002:js', resolve: () => COMPUTED }]
  const document = parseDocument(text, { customTags, logLevel: 'error' })
  const [error] = document.errors
  if (error)
    throw new UnreadableFile(
      dshFileMessages.badYaml({ file: path, line: error.linePos?.[0].line ?? 1, code: error.code }),
    )
  try {
    return document.toJS()
  } catch {
    throw new UnreadableFile(dshFileMessages.badAlias({ file: path }))
  }
}

/** The value under some keys of a document of any shape. What lies under a computed value is computed too. */
export function valueAt(document: unknown, keys: readonly string[]): unknown {
  return keys.reduce((inner, key) => (inner === COMPUTED ? inner : Object(inner)[key]), document)
}
