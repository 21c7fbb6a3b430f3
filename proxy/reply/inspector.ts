import type { Dialect, Judge } from '../dialects/dialect.ts'
import type { Failure } from '../failure.ts'
import type { Params } from '../params/definitions.ts'
import type { ReplyLog } from './log.ts'
import type { Outcome } from './outcome.ts'

/** What an inspector works with. The log's head is set. */
export interface Inspection {
  dialect: Dialect
  judge: Judge
  streamed: boolean
  log: ReplyLog
  params: Params
  /** Called for anything that is more than a keep-alive. */
  onProgress: () => void
}

/** Decides whether the body of one response is a whole reply. */
export interface Inspector {
  /** Returns the outcome as soon as it is certain. */
  push(chunk: Buffer): Outcome | undefined
  /** `cut` is why the body stopped, if it did not end in good order. */
  end(cut?: Failure): Outcome
  /** The reply would be whole if it stopped now. */
  readonly finished: boolean
}
