import type { VNode } from 'preact'
import { useMemo } from 'preact/hooks'

/** Some thousands of characters, up to the end of a line. */
const PIECE = /.{1,8000}[^\n]*\n?/gs

/** Opens at its end, where the failure is. The browser lays out only the pieces in view, however long the text is. */
export function Log({ text }: { text: string }): VNode {
  const pieces = useMemo(() => text.match(PIECE)?.map((piece, index) => <span key={index}>{piece}</span>), [text])
  return (
    <pre class="code log" tabIndex={0}>
      <span>{pieces}</span>
    </pre>
  )
}
