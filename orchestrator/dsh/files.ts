import { readFileSync } from 'node:fs'
import { parseDocument } from 'yaml'
import { errorCode, UserError } from '../../common/errors.ts'
import { dshFileMessages } from './messages.ts'

/** A file of DSH's that DSH could not read either. */
export class UnreadableFile extends UserError {}

/** Stands for a `!!js` value, which is code and is not run here. */
export const COMPUTED = Symbol('computed')

/** A folder counts as no file, since Python projects often have one named .env. */
export function readBytes(path: string): Buffer | undefined {
  try {
    return readFileSync(path)
  } catch (error) {
    const code = errorCode(error) ?? ''
    if (['ENOENT', 'ENOTDIR', 'EISDIR'].includes(code)) return undefined
    throw new UnreadableFile(dshFileMessages.unreadable({ file: path, code }))
  }
}

/** Decodes as DSH does, and no better: what counts is what DSH makes of the file. Undefined where there is none. */
export function readText(path: string): string | undefined {
  const bytes = readBytes(path)
  if (bytes?.includes(0)) throw new UnreadableFile(dshFileMessages.utf16({ file: path }))
  return bytes?.toString()
}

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
