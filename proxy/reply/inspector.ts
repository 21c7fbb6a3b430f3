import { MALFORMED } from '../dialects/common.ts'
import type { Dialect, Judge } from '../dialects/dialect.ts'
import type { Failure } from '../failure.ts'
import type { ReplyLog } from './log.ts'
import { type ErrorPolicy, failed, type Outcome } from './outcome.ts'

/** What an inspector works with. The log's head is set. */
export interface Inspection extends ErrorPolicy {
  dialect: Dialect
  judge: Judge
  streamed: boolean
  log: ReplyLog
  /** Called for anything that is more than a keep-alive. */
  onProgress: () => void
}

/** Takes the body of one response, and decides how the attempt ends. */
export interface Inspector {
  /** Returns the outcome as soon as it is certain. */
  push(chunk: Buffer): Outcome | undefined
  /** `cut` is why the body stopped, if it did not end in good order. */
  end(cut?: Failure): Outcome
  /** The reply would be whole if it stopped now. */
  readonly finished: boolean
}

/**
 * Inspectors run in a socket's callbacks, where an exception would end the server. Whatever a peer sends, such as JSON
 * that is nested deep enough to overflow the stack, must fail its own attempt and no more.
 */
export function guarded(inspector: Inspector): Inspector {
  const orMalformed = <Result>(inspect: () => Result): Result | Outcome => {
    try {
      return inspect()
    } catch {
      return failed(MALFORMED)
    }
  }
  return {
    push: (chunk) => orMalformed(() => inspector.push(chunk)),
    end: (cut) => orMalformed(() => inspector.end(cut)),
    get finished() {
      return inspector.finished
    },
  }
}

const MAX_COLLECTED_BYTES = 8 * 2 ** 20

/** Reads a response that is not a reply, such as an error, and judges it at its end. */
export function collector(judge: (body: Buffer) => Outcome): Inspector {
  const chunks: Buffer[] = []
  let size = 0
  const end = (): Outcome => judge(Buffer.concat(chunks))
  const push = (chunk: Buffer): Outcome | undefined => {
    chunks.push(chunk)
    size += chunk.length
    return size > MAX_COLLECTED_BYTES ? end() : undefined
  }
  return { finished: false, push, end }
}
