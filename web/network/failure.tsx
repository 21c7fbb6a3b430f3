import type { VNode } from 'preact'
import type { FailureView, FinalError } from '../api/shapes.ts'
import { Said } from '../ui/said.tsx'
import { explainFailure } from './reasons.ts'

export function Failure(failure: FailureView): VNode {
  return (
    <p>
      <span class="kind">{explainFailure(failure).name} </span>
      <span class="muted">
        <Said message={failure.localized.message} />
      </span>
    </p>
  )
}

/** What ended a request, and what to do about it. */
export function Ending({ localized: { message, remedy } }: FinalError): VNode {
  return (
    <>
      <p>
        <Said message={message} />
      </p>
      {remedy && (
        <p class="advice">
          <Said message={remedy} />
        </p>
      )}
    </>
  )
}
