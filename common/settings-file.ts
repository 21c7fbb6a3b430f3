import { readFileSync } from 'node:fs'
import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser'
import { errorCode, messageOf, UserError } from './errors.ts'
import { decodeText } from './files.ts'
import { badInput } from './input-messages.ts'
import { isObject, type JsonObject } from './json.ts'
import type { Message } from './message.ts'

export interface SettingsFile {
  text: string
  fields: JsonObject
}

function describe({ error, offset }: ParseError, text: string, path: string): Message {
  const lines = text.slice(0, offset).split(/\r\n?|\n/)
  const problem = printParseErrorCode(error).replace(/\B[A-Z]/g, ' $&')
  const column = (lines.at(-1)?.length ?? 0) + 1
  return badInput.notJson({ path, problem: problem.toLowerCase(), line: lines.length, column })
}

/**
 * Reads a JSON file that people edit: comments, trailing commas and any usual encoding are fine.
 * A missing or empty file has no fields. A file without `version` is version 1.
 */
export function readSettingsFile(path: string, knownVersion: number): SettingsFile {
  let text: string
  try {
    const bytes = readFileSync(path)
    // Version 1 of these files allows UTF-16 without a byte-order mark.
    text = decodeText(bytes, ['utf-16be', 'utf-16le'][bytes.subarray(0, 2).indexOf(0)])
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return { text: '', fields: {} }
    throw new UserError(badInput.unreadable({ path, cause: messageOf(error) }), { cause: error })
  }
  const errors: ParseError[] = []
  const parsed: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true })
  if (errors[0]) throw new UserError(describe(errors[0], text, path))
  if (parsed !== undefined && !isObject(parsed)) throw new UserError(badInput.notAnObject({ path }))
  const { version = 1, ...fields } = parsed ?? {}
  if (Number(version) !== knownVersion) {
    throw new UserError(badInput.otherVersion({ path, version: JSON.stringify(version), known: knownVersion }))
  }
  return { text, fields }
}
