import { createHash } from 'node:crypto'
import { readFile, rm } from 'node:fs/promises'
import type * as Schema from 'effect/Schema'
import picomatch from 'picomatch'
import { errorCode, messageOf, UserError } from '../../common/errors.ts'
import { decodeText } from '../../common/files.ts'
import { validate } from '../../common/validate.ts'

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
    throw new UserError(`Cannot read ${path}: ${messageOf(cause)}`, { code: 'unreadable_file', cause })
  }
}

/** Parses one of our stored formats. `source` names it in errors. */
export function parseDocument<T>(schema: Schema.Decoder<T>, text: string, source: string): T {
  const [where, code] = [`Cannot read ${source}`, 'invalid_document']
  let json: { version?: unknown } | null
  try {
    json = JSON.parse(text)
  } catch (cause) {
    throw new UserError(`${where}: ${messageOf(cause)}`, { code, cause })
  }
  if (typeof json?.version === 'number' && json.version > 1) {
    const problem = `it has format version ${json.version}, and this Ballast reads version 1`
    throw new UserError(`${where}: ${problem}. Upgrade Ballast.`, { code })
  }
  return validate(schema, json, where, { code, unknownFields: 'ignore' })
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
