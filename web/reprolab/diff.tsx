import type { VNode } from 'preact'
import { readText } from '../api/client.ts'
import { Notice } from '../ui/tone.tsx'
import { words } from './words.ts'

/** A line is an element, and a patch with a lock file in it would stall the page. */
const LINES_SHOWN = 3000
const KINDS: Record<string, string> = { '+': 'added', '-': 'removed', '@': 'hunk' }

export interface DiffLine {
  text: string
  kind: string | undefined
  /** What the line has that cannot be seen, and may be all that has changed in it. */
  unseen: string[]
}

async function linesIn(bytes: ArrayBuffer, encoding: string): Promise<Omit<DiffLine, 'kind'>[]> {
  const text = new TextDecoder(encoding).decode(bytes)
  const raw = text.split('\n')
  const shown = (await readText(new Response(text))).split('\n').slice(0, -1)
  return shown.map((line, at) => ({
    text: line,
    unseen: [line.charAt(1) === '\ufeff' && 'BOM', raw[at]?.endsWith('\r') && 'CRLF'].filter(
      (it) => typeof it === 'string',
    ),
  }))
}

/** git writes its own lines, with the names of files, in UTF-8. Only the hunks are in the files' `encoding`. */
export async function readDiff(response: Response, encoding: string): Promise<DiffLine[]> {
  const bytes = await response.arrayBuffer()
  const [headers, hunks] = await Promise.all([linesIn(bytes, 'utf-8'), linesIn(bytes, encoding)])
  let isInHunk = false
  return headers.flatMap((line, at): DiffLine[] => {
    // Only inside a hunk does a sign mean a change, and there `--- x` is a removed line, not a header.
    if (line.text.startsWith('diff ')) isInHunk = false
    if (line.text.startsWith('@@')) isInHunk = true
    if (isInHunk) return [{ ...(hunks[at] ?? line), kind: KINDS[line.text.charAt(0)] }]
    // The index line is two long hashes, which only git reads.
    return line.text.startsWith('index ') ? [] : [{ ...line, kind: 'header' }]
  })
}

export function Diff({ lines }: { lines: DiffLine[] }): VNode {
  const t = words()
  return (
    <>
      <pre class="diff" tabIndex={0}>
        {lines.slice(0, LINES_SHOWN).map(({ text, kind, unseen }, index) => (
          <span key={index} class={kind}>
            {text}
            {unseen.map((name) => (
              <mark key={name}>{name}</mark>
            ))}
            {'\n'}
          </span>
        ))}
      </pre>
      {lines.length > LINES_SHOWN && <Notice tone="idle">{t.longPatch(lines.length - LINES_SHOWN)}</Notice>}
    </>
  )
}
