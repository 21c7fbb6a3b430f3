import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import { decodeText } from '../../../common/files.ts'
import type { Git } from './git.ts'
import { applyPatch } from './trees.ts'

/** A part of a patch that applies on its own: one hunk, or a whole file that is new, deleted or binary. */
export interface Hunk {
  file: string
  /** The `@@` line. Empty for a binary file or a change of mode. */
  header: string
  /** Each with its mark: `+`, `-` or a space. */
  lines: string[]
  patch: Buffer
}

// Latin-1 maps bytes to characters one to one, so files in any encoding come through unchanged.
const toBytes = (text: string): Buffer => Buffer.from(text, 'latin1')

function fileOf(head: string): string {
  const [, renamed] = /^rename to "?(.*?)"?$/m.exec(head) ?? []
  const [, same = ''] = /^diff --git "?a\/(.*?)"? "?b\/\1"?$/m.exec(head) ?? []
  return toBytes(renamed ?? same).toString()
}

/** Splits a patch that `diff` made. */
export function splitHunks(patch: Buffer): Hunk[] {
  const sections = patch.toString('latin1').split(/(?<=\n)(?=diff --git )/)
  return sections.filter(Boolean).flatMap((section) => {
    const [head = '', ...bodies] = section.split(/(?<=\n)(?=@@ )/)
    return (bodies.length > 0 ? bodies : ['']).map((body) => {
      const [header = '', ...lines] = toBytes(body).toString().split('\n').filter(Boolean)
      return { file: fileOf(head), header: /^@@.*?@@/.exec(header)?.[0] ?? '', lines, patch: toBytes(head + body) }
    })
  })
}

/** For hunks without context. */
export function addedLines(hunks: Hunk[]): Map<string, number[]> {
  const removed = new Set(
    hunks.flatMap(({ file, lines }) =>
      lines.flatMap((line) => (line.startsWith('-') ? `${file}\0${line.slice(1).trim()}` : [])),
    ),
  )
  const added = new Map<string, number[]>()
  for (const { file, header, lines } of hunks) {
    const first = Number(/\+(\d+)/.exec(header)?.[1])
    const texts = lines.filter((line) => line.startsWith('+'))
    const numbers = texts.flatMap((line, at) => (removed.has(`${file}\0${line.slice(1).trim()}`) ? [] : first + at))
    added.set(file, [...(added.get(file) ?? []), ...numbers])
  }
  return added
}

/** Applies a patch that may have passed through an editor, a clipboard or a Windows shell. */
export async function applySavedPatch(git: Git, tree: string, saved: Buffer): Promise<string> {
  const text = (getBOMEncoding(saved) ? Buffer.from(decodeText(saved)) : saved).toString('latin1')
  // git ends its own lines with LF, so CRLF there means that the whole patch was converted.
  const converted = /^(diff --git|\+\+\+) .*\r\n/m.test(text)
  const whole = text === '' || text.endsWith('\n') ? text : text + (converted ? '\r\n' : '\n')
  if (!converted) return applyPatch(git, tree, toBytes(whole))
  const unix = whole.replaceAll('\r\n', '\n')
  const keepingContent = whole.replace(/^((?:[^ +\r\n-]|--- |\+\+\+ ).*)\r$/gm, '$1')
  return applyPatch(git, tree, toBytes(unix))
    .catch(() => applyPatch(git, tree, toBytes(keepingContent)))
    .catch(() => applyPatch(git, tree, toBytes(unix), ['--ignore-whitespace']))
}
