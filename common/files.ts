import { randomBytes } from 'node:crypto'
import { fstatSync } from 'node:fs'
import { mkdir, realpath, rename, rm, stat, writeFile } from 'node:fs/promises'
import { dirname, isAbsolute, relative, sep } from 'node:path'
import { messageOf, UserError } from './errors.ts'
import { badInput } from './input-messages.ts'

/** Reads UTF-8, or the UTF-16 that Windows tools write, and drops the byte-order mark. */
export { legacyHookDecode as decodeText } from '@exodus/bytes/encoding-lite.js'

/**
 * A crash leaves the old content or the new. A link stays a link, and a file keeps its mode.
 * Neither write-file-atomic nor atomically will do: both take the short write of a nearly full disk for a whole one.
 */
export async function writeAtomically(path: string, content: string | Buffer): Promise<void> {
  const target = await realpath(path).catch(() => path)
  const draft = `${target}.${randomBytes(4).toString('hex')}.tmp`
  try {
    const existing = await stat(target).catch(() => undefined)
    await mkdir(dirname(target), { recursive: true })
    await writeFile(draft, content, { flush: true, mode: existing?.mode })
    await rename(draft, target)
  } catch (cause) {
    await rm(draft, { force: true }).catch(() => {})
    throw new UserError(badInput.unwritable({ path, cause: messageOf(cause) }), { code: 'unwritable_file', cause })
  }
}

/** The path from `folder` to `path`, or undefined if `path` lies outside it. */
export function pathWithin(folder: string, path: string): string | undefined {
  const way = relative(folder, path)
  return way === '..' || way.startsWith(`..${sep}`) || isAbsolute(way) ? undefined : way
}

export function isRegularFile(descriptor: number): boolean {
  // After a plain stat of a pipe or socket, Node 22.19 stops resolving the symbolic links in imports.
  return fstatSync(descriptor, { bigint: true }).isFile()
}
