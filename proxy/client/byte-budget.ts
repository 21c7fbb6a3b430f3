import { refusal } from '../../common/errors.ts'
import type { LiveParams } from '../params/store.ts'

/** One request's share of the budget. */
export interface ByteAccount {
  /** For the request's own bytes. Throws if there is no room, unless the request is alone. */
  reserve(bytes: number): void
  /** A reply is being paid for, so it always gets room, at the cost of later requests. */
  setReplySize(bytes: number): void
  close(): void
}

/** Bounds the memory that requests and replies under way hold. */
export function byteBudget(params: LiveParams): () => ByteAccount {
  let total = 0
  return () => {
    let request = 0
    let reply = 0
    let isOpen = true
    const close = (): void => {
      if (isOpen) total -= request + reply
      isOpen = false
    }
    return {
      reserve(bytes) {
        const { maxActiveBytes } = params.current
        if (!isOpen || (total + bytes > maxActiveBytes && total > request)) {
          // At once, so that the requests beside it can finish.
          close()
          throw refusal(
            503,
            'too_many_bytes',
            `Ballast already has ${maxActiveBytes} bytes under way (maxActiveBytes).`,
          )
        }
        request += bytes
        total += bytes
      },
      setReplySize(bytes) {
        if (isOpen) total += bytes - reply
        reply = isOpen ? bytes : reply
      },
      close,
    }
  }
}
