import { createHash } from 'node:crypto'
import { readFile, rm } from 'node:fs/promises'
import * as Schema from 'effect/Schema'
import { errorCode, UserError } from '../../common/errors.ts'
import { decodeText } from '../../common/files.ts'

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
  } catch (error) {
    throw new UserError(`Cannot read ${path}: ${(error as Error).message}`, { code: 'unreadable_file' })
  }
}

/** Parses one of our stored formats. `source` names it in errors. */
export function parseDocument<T>(schema: Schema.Decoder<T>, text: string, source: string): T {
  try {
    const json = JSON.parse(text) as { version?: unknown } | null
    if (typeof json?.version === 'number' && json.version > 1) {
      throw new Error(`it has format version ${json.version}, and this Ballast reads version 1. Upgrade Ballast.`)
    }
    return Schema.decodeUnknownSync(schema)(json)
  } catch (error) {
    throw new UserError(`Cannot read ${source}: ${(error as Error).message}`, { code: 'invalid_document' })
  }
}

export async function readDocument<T>(schema: Schema.Decoder<T>, path: string): Promise<T | undefined> {
  const bytes = await ifPresent(readFile(path))
  return bytes && parseDocument(schema, decodeText(bytes), path)
}

export function removeFolder(path: string): Promise<void> {
  return rm(path, { recursive: true, force: true, maxRetries: 3 })
}
