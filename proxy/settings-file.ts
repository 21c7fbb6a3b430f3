import { readFileSync } from 'node:fs'
import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser'
import { isObject, type JsonObject } from './json.ts'
import { SetupError } from './setup-error.ts'

export interface SettingsFile {
  text: string
  fields: JsonObject
}

/** Windows PowerShell and Notepad's "Unicode" write UTF-16. The decoder drops a byte order mark. */
function decodeText(bytes: Buffer): string {
  if ((bytes[0] === 0xff && bytes[1] === 0xfe) || bytes[1] === 0) return new TextDecoder('utf-16le').decode(bytes)
  if ((bytes[0] === 0xfe && bytes[1] === 0xff) || bytes[0] === 0) return new TextDecoder('utf-16be').decode(bytes)
  return new TextDecoder().decode(bytes)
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
    text = decodeText(readFileSync(path))
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return { text: '', fields: {} }
    throw new SetupError(`${path} cannot be read: ${(error as Error).message}.`)
  }
  const errors: ParseError[] = []
  const parsed: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true })
  if (errors[0]) throw new SetupError(`${path} is not valid JSON: ${describe(errors[0], text)}.`)
  if (parsed !== undefined && !isObject(parsed)) throw new SetupError(`${path} must hold one JSON object.`)
  const { version = 1, ...fields } = parsed ?? {}
  if (Number(version) !== knownVersion) {
    throw new SetupError(
      `${path} has version ${JSON.stringify(version)}, and this Ballast reads version ${knownVersion}.`,
    )
  }
  return { text, fields }
}
