import type { VNode } from 'preact'
import { Original } from '../ui/server-text.tsx'
import { type Cause, explainCause } from './reasons.ts'

/** The reason in the reader's language, then the server's own words, which name the host and the code. */
export function Failure(cause: Cause): VNode {
  const name = explainCause(cause)?.name
  return (
    <p>
      {name && <span class="kind">{name} </span>}
      <Original>{cause.message}</Original>
    </p>
  )
}
