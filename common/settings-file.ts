import { readFileSync } from 'node:fs'
import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser'
import { errorCode, messageOf, UserError } from './errors.ts'
import { decodeText } from './files.ts'
import { isObject, type JsonObject } from './json.ts'

export interface SettingsFile {
  text: string
  fields: JsonObject
}

function describe({ error, offset }: ParseError, text: string): string {
  const lines = text.slice(0, offset).split(/\r\n?|\n/)
  const problem = printParseErrorCode(error).replace(/\B[A-Z]/g, ' $&')
  return `${problem.toLowerCase()} at line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`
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
    throw new UserError(`${path} cannot be read: ${messageOf(error)}.`, { cause: error })
  }
  const errors: ParseError[] = []
  const parsed: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true })
  if (errors[0]) throw new UserError(`${path} is not valid JSON: ${describe(errors[0], text)}.`)
  if (parsed !== undefined && !isObject(parsed)) throw new UserError(`${path} must hold one JSON object.`)
  const { version = 1, ...fields } = parsed ?? {}
  if (Number(version) !== knownVersion) {
    throw new UserError(
      `${path} has version ${JSON.stringify(version)}, and this Ballast reads version ${knownVersion}.`,
    )
  }
  return { text, fields }
}
