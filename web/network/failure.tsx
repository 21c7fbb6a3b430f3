import type { VNode } from 'preact'
import type { FailureView } from '../api/shapes.ts'
import { Original } from '../ui/server-text.tsx'
import { explainFailure } from './reasons.ts'

/** The reason in the reader's language, then the server's own words, which name the host and the code. */
export function Failure(failure: FailureView): VNode {
  return (
    <p>
      <span class="kind">{explainFailure(failure).name} </span>
      <Original>{failure.message}</Original>
    </p>
  )
}
