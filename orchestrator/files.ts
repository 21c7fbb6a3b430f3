/** Reading files as people save them, and writing them so that a crash leaves the old content or the new. */
import { randomBytes } from 'node:crypto'
import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { mkdir, rename, rm, writeFile } from 'node:fs/promises'
import { dirname, isAbsolute, relative, sep } from 'node:path'
import { messageOf } from './text/wording.ts'
import { UserError } from './user-error.ts'

/** Turns a file that begins with a byte-order mark, as Windows tools write them, into plain UTF-8. */
export function withoutBom(bytes: Buffer): Buffer {
  const mark = bytes.subarray(0, 3).toString('hex')
  if (mark.startsWith('fffe')) return Buffer.from(new TextDecoder('utf-16le').decode(bytes))
  if (mark.startsWith('feff')) return Buffer.from(new TextDecoder('utf-16be').decode(bytes))
  return mark === 'efbbbf' ? bytes.subarray(3) : bytes
}

export function decodeText(bytes: Buffer): string {
  return withoutBom(bytes).toString()
}

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code
}

export function toJson(document: unknown): string {
  return `${JSON.stringify(document, null, 2)}\n`
}

function draftOf(path: string): string {
  return `${path}.${randomBytes(4).toString('hex')}.tmp`
}

function unwritable(path: string, error: unknown): UserError {
  return new UserError(`Cannot write ${path}: ${messageOf(error)}`, { code: 'unwritable_file' })
}

/** Not the write-file-atomic package, which takes the short write of a nearly full disk for a whole one. */
export async function writeAtomically(path: string, content: string | Buffer): Promise<void> {
  const draft = draftOf(path)
  try {
    await mkdir(dirname(path), { recursive: true })
    await writeFile(draft, content, { flush: true })
    await rename(draft, path)
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {})
    throw unwritable(path, error)
  }
}

export function writeAtomicallySync(path: string, content: string): void {
  const draft = draftOf(path)
  try {
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(draft, content, { flush: true })
    renameSync(draft, path)
  } catch (error) {
    if (existsSync(draft)) rmSync(draft)
    throw unwritable(path, error)
  }
}

/** The path from `folder` to `path`, or undefined if `path` lies outside it. */
export function pathWithin(folder: string, path: string): string | undefined {
  const way = relative(folder, path)
  return way === '..' || way.startsWith(`..${sep}`) || isAbsolute(way) ? undefined : way
}
