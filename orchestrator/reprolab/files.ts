import { createHash } from 'node:crypto'
import { readFile, rm } from 'node:fs/promises'
import type * as Schema from 'effect/Schema'
import picomatch from 'picomatch'
import { causeOf, errorCode, UserError } from '../../common/errors.ts'
import { decodeText } from '../../common/files.ts'
import { validate } from '../../common/validate.ts'
import { fileSays, invalidIn } from './messages.ts'

export function sha256(content: string | Buffer): string {
  return createHash('sha256').update(content).digest('hex')
}

/** Resolves to undefined where the file or folder does not exist. */
export async function ifPresent<T>(reading: Promise<T>): Promise<T | undefined> {
  try {
    return await reading
  } catch (error) {
    if (errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR') return undefined
    throw error
  }
}

/** Reads a file that the user named. */
export async function readInput(path: string): Promise<Buffer> {
  try {
    return await readFile(path)
  } catch (cause) {
    throw new UserError(fileSays.unreadable({ path, cause: causeOf(cause) }), { code: 'unreadable_file', cause })
  }
}

/** Parses one of our stored formats. `source` names it in errors. */
export function parseDocument<T>(schema: Schema.Decoder<T>, text: string, source: string): T {
  const code = 'invalid_document'
  let json: { version?: unknown } | null
  try {
    json = JSON.parse(text)
  } catch (cause) {
    throw new UserError(fileSays.unreadable({ path: source, cause: causeOf(cause) }), { code, cause })
  }
  if (typeof json?.version === 'number' && json.version > 1) {
    throw new UserError(fileSays.tooNew({ path: source, version: json.version }), { code })
  }
  return validate(schema, json, invalidIn.document({ source }), { code, unknownFields: 'ignore' })
}

export async function readDocument<T>(schema: Schema.Decoder<T>, path: string): Promise<T | undefined> {
  const bytes = await ifPresent(readFile(path))
  return bytes && parseDocument(schema, decodeText(bytes), path)
}

export function removeFolder(path: string): Promise<void> {
  return rm(path, { recursive: true, force: true, maxRetries: 3 })
}

/** Matches paths that end in one of the globs. */
export function anywhere(...globs: string[]): (path: string) => boolean {
  const inAnyFolder = globs.map((glob) => `**/${glob}`)
  const matches = picomatch(inAnyFolder, { dot: true })
  return (path) => matches(path)
}
