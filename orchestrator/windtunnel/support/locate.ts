/** Finds where an import failed, for plugins and case files alike. */

import { pathToFileURL } from 'node:url'
import type { Message } from '../../../common/message.ts'
import { runProcess } from '../../process/run.ts'
import { markedEncoding } from './files.ts'
import { phrase } from './messages.ts'

const MAX_CHECKED_FILES = 20
const CHECK_LIMIT_MS = 10_000

export interface Place {
  file: string
  line: number
  /** What mends it, if the file itself shows that. */
  advice?: Message
}

function placeIn(text: string, files: readonly string[]): Place | undefined {
  for (const row of text.replace(/\?load=\d+/g, '').split('\n')) {
    for (const file of files) {
      const rest = row.split(`${pathToFileURL(file).href}:`)[1] ?? row.split(`${file}:`)[1]
      const line = Number.parseInt(rest ?? '', 10)
      if (line) return { file, line }
    }
  }
  return undefined
}

/** Node tells where an ES module's syntax is wrong only as it dies of it. `--check` runs none of the code. */
async function badSyntaxIn(file: string): Promise<Place | undefined> {
  const { stderr } = await runProcess([process.execPath, '--check', file], { env: {}, timeoutMs: CHECK_LIMIT_MS })
  return placeIn(stderr.toString(), [file])
}

/** `files` are the suspects, in the order in which they were loaded. */
export async function locateError(stack: string, files: readonly string[]): Promise<Place | undefined> {
  let place = placeIn(stack, files)
  if (!/^SyntaxError/m.test(stack)) return place
  for (const file of files.filter((path) => /\.m?js$/.test(path)).slice(-MAX_CHECKED_FILES)) {
    place ??= await badSyntaxIn(file)
  }
  if (!place) return undefined
  if (/\.m?ts$/.test(place.file)) {
    // One file alone does not show that what it exports again is a type.
    const mayBeType = /does not provide an export named|Named export .* not found/.test(stack)
    return mayBeType ? { ...place, advice: phrase.mayBeType() } : place
  }
  const isUtf16 = markedEncoding(place.file) === 'utf16'
  return isUtf16 ? { ...place, advice: phrase.utf16() } : place
}
