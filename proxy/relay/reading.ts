import * as Schema from 'effect/Schema'
import { parseJson } from '../../common/json.ts'
import type { Failure } from '../failure.ts'
import type { Consumer } from '../flight/attempt.ts'
import { type Head, ReplyLog } from '../reply/log.ts'
import { failed, type Outcome } from '../reply/outcome.ts'
import { HeadFrame } from './protocol.ts'

export type Consume = (head: Head, upstream: string | undefined) => Consumer

const GARBLED = failed({ kind: 'malformed', message: 'The relay sent something that is not its protocol.' })

export function atRelay(message: string): Failure {
  return { kind: 'superseded', message: `At the relay: ${message}` }
}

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
    if (type === 'H') this.#begin(parseJson(payload.toString()))
    else if (type === 'D') {
      this.from += payload.length
      this.#verdict ??= this.#consumer?.push(payload)
    } else if (type === 'F') this.outcome = failed(atRelay(payload.toString()))
    else if (type === 'E') this.#conclude(this.#verdict ?? this.#consumer?.end() ?? GARBLED)
    return this.outcome !== undefined
  }

  #conclude(outcome: Outcome): void {
    this.isFlightOver = true
    this.outcome = outcome
  }

  #begin(frame: unknown): void {
    // A second head would splice two generations.
    if (this.attempt !== 0 || !Schema.is(HeadFrame)(frame)) return this.#conclude(GARBLED)
    const { attempt, upstream, status, headers } = frame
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
