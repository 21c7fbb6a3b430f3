import { readFileSync } from 'node:fs'
import { errorCode, UserError } from '../../common/errors.ts'
import { dshFileMessages } from './messages.ts'

/** A file of DSH's that DSH could not read either. */
export class UnreadableFile extends UserError {}

/** A folder counts as no file, since Python projects often have one named .env. */
export function readBytes(path: string): Buffer | undefined {
  try {
    return readFileSync(path)
  } catch (error) {
    const code = errorCode(error) ?? ''
    if (['ENOENT', 'ENOTDIR', 'EISDIR'].includes(code)) return undefined
    throw new UnreadableFile(dshFileMessages.unreadable({ file: path, code }))
  }
}

/** Decodes as DSH does, and no better: what counts is what DSH makes of the file. Undefined where there is none. */
export function readText(path: string): string | undefined {
  const bytes = readBytes(path)
  if (bytes?.includes(0)) throw new UnreadableFile(dshFileMessages.utf16({ file: path }))
  return bytes?.toString()
}
