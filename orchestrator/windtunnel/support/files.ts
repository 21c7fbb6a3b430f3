import { existsSync, lstatSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import { messageOf, UserError } from '../../../common/errors.ts'
import { decodeText } from '../../../common/files.ts'
import { phrase } from './messages.ts'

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
    throw new UserError(phrase.unreadable({ path, why: messageOf(error) }))
  }
}

/** What a file is saved as, if that is more than plain UTF-8. Node and DSH read fewer encodings than we do. */
export function markedEncoding(path: string): 'bom' | 'utf16' | undefined {
  const encoding = getBOMEncoding(readFileSync(path))
  return encoding ? (encoding === 'utf-8' ? 'bom' : 'utf16') : undefined
}

/** The folder of the package that a path is, or lies in. */
export function packageAround(path: string): string | undefined {
  if (existsSync(join(path, 'package.json'))) return path
  return dirname(path) === path ? undefined : packageAround(dirname(path))
}
