import { lstatSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { messageOf, UserError } from '../../common/errors.ts'
import { decodeText } from '../../common/files.ts'
import { toJson } from '../../common/json.ts'

function entriesOf(folder: string) {
  try {
    return readdirSync(folder, { withFileTypes: true })
  } catch {
    // It has just been removed, or belongs to someone else.
    return []
  }
}

/** The files below a folder. Links are listed and not followed. */
export function* filesBelow(folder: string, skip: (name: string, path: string) => boolean): Generator<string> {
  for (const entry of entriesOf(folder)) {
    const path = join(folder, entry.name)
    if (skip(entry.name, path)) continue
    if (entry.isDirectory()) yield* filesBelow(path, skip)
    else yield path
  }
}

export function isHiddenOrInstalled(name: string): boolean {
  return name.startsWith('.') || name === 'node_modules'
}

/** For throwaway folders. A plugin can make one impossible to remove, which must not cost the report. */
export function discard(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 })
  } catch {
    // It is in the system's temporary folder, which is cleaned in time.
  }
}

/** Changes whenever the file does. */
export function stampOf(path: string): string {
  const stats = lstatSync(path, { throwIfNoEntry: false })
  return `${stats?.size} ${stats?.mtimeMs}`
}

/** A relative path that reads the same on every platform. */
export function portablePath(from: string, to: string): string {
  return relative(from, to).replaceAll('\\', '/') || '.'
}

/** Reads a file that a person may have saved, with a BOM or CRLF. */
export function readDocument<Document>(path: string, parse: (text: string) => Document = JSON.parse): Document {
  try {
    return parse(decodeText(readFileSync(path)))
  } catch (error) {
    throw new UserError(`Cannot read ${path}: ${messageOf(error)}`)
  }
}

/** What a readable file is saved as, unless that is plain UTF-8. */
export function markedEncoding(path: string): 'UTF-16' | 'UTF-8 with a BOM' | undefined {
  const start = readFileSync(path).subarray(0, 4)
  // A source file begins in ASCII, where every other byte of UTF-16 is zero.
  if (start.includes(0)) return 'UTF-16'
  return start.toString().startsWith('\ufeff') ? 'UTF-8 with a BOM' : undefined
}

/** For a file that Node or DSH reads too, and less kindly. A plugin that they cannot read must not pass. */
export function requireUtf8(path: string, { bom }: { bom: boolean }): void {
  const encoding = markedEncoding(path)
  if (encoding === undefined || (bom && encoding !== 'UTF-16')) return
  throw new UserError(`DSH cannot read ${path}, which is ${encoding}. Save it as plain UTF-8.`)
}

export function writeDocument(path: string, document: unknown): void {
  try {
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(`${path}.tmp`, toJson(document), { flush: true })
    renameSync(`${path}.tmp`, path)
  } catch (cause) {
    throw new UserError(`Cannot write ${path}: ${messageOf(cause)}`, { code: 'unwritable_file', cause })
  }
}
