import type { VNode } from 'preact'
import type { FailureKind } from '../api/shapes.ts'
import { words } from './words.ts'

/** The kind in the reader's language, then the server's own words, which name the host and the code. */
export function Failure({ kind, message }: { kind: FailureKind; message: string }): VNode {
  return (
    <p>
      <span class="kind">{words().failures[kind]}</span> <span class="muted">{message}</span>
    </p>
  )
}
