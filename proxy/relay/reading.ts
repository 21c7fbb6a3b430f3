import * as Schema from 'effect/Schema'
import type { Consumer } from '../flight/attempt.ts'
import { type Head, ReplyLog } from '../reply/log.ts'
import { failed, type Outcome } from '../reply/outcome.ts'
import { HeadFrame } from './protocol.ts'

export type Consume = (head: Head, upstream: string | undefined) => Consumer

/** Follows one of the relay's attempts over any number of connections, and knows where to read on. */
export class Reading {
  attempt = 0
  from = 0
  outcome: Outcome | undefined
  /** The flight at the relay is over, and its id is of no more use. */
  isFlightOver = false
  readonly #consume: Consume
  #consumer: Consumer | undefined
  /** The bytes are judged here again, but the relay says when the attempt is over. */
  #verdict: Outcome | undefined

  constructor(consume: Consume) {
    this.#consume = consume
  }

  /** Returns true after the last frame. An unknown frame is skipped, which leaves room to add some. */
  see(type: string, payload: Buffer): boolean {
    if (type === 'H') this.#begin(Schema.decodeUnknownSync(HeadFrame)(JSON.parse(payload.toString())))
    else if (type === 'D') {
      this.from += payload.length
      this.#verdict ??= this.#consumer?.push(payload)
    } else if (type === 'F')
      this.outcome = failed({ kind: 'superseded', message: `At the relay: ${payload.toString()}` })
    else if (type === 'E') {
      this.isFlightOver = true
      this.outcome = this.#verdict ?? this.#consumer?.end()
    }
    return this.outcome !== undefined
  }

  #begin({ attempt, upstream, status, headers }: HeadFrame): void {
    if (this.attempt !== 0) throw new Error('A second head would splice two generations.')
    this.attempt = attempt
    const head = { status, headers }
    if (status < 300) {
      this.#consumer = this.#consume(head, upstream ?? undefined)
      return
    }
    // The relay has done the retrying, so whatever error it passes on is final.
    const chunks: Buffer[] = []
    this.#consumer = {
      finished: false,
      push: (chunk) => void chunks.push(chunk),
      end: () => ({
        type: 'final',
        reply: ReplyLog.complete('error', head, Buffer.concat(chunks), upstream ?? undefined),
      }),
    }
  }
}
