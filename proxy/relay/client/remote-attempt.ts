import * as Schema from 'effect/Schema'
import { parseJson } from '../../../common/json.ts'
import { failureOf } from '../../failure.ts'
import type { Inspect } from '../../flight/transport.ts'
import { collector, guarded, type Inspector } from '../../reply/inspector.ts'
import { ReplyLog } from '../../reply/log.ts'
import { failed, type Outcome } from '../../reply/outcome.ts'
import { headersToReturn } from '../../upstream/headers.ts'
import { HeadFrame } from '../wire/protocol.ts'

const GARBLED = failed(failureOf('relay_garbled'))

/** Follows one of the relay's attempts over any number of connections, and knows where to read on. */
export class RemoteAttempt {
  attempt = 0
  from = 0
  outcome: Outcome | undefined
  /** The flight at the relay is over, and its id is of no more use. */
  isFlightOver = false
  readonly #inspect: Inspect
  #inspector: Inspector | undefined
  /** The bytes are judged here again, but the relay says when the attempt is over. */
  #verdict: Outcome | undefined

  constructor(inspect: Inspect) {
    this.#inspect = inspect
  }

  /** Returns true after the last frame. An unknown frame is skipped, which leaves room to add some. */
  see(type: string, payload: Buffer): boolean {
    if (type === 'H') this.#begin(parseJson(payload.toString()))
    else if (type === 'D') {
      this.from += payload.length
      this.#verdict ??= this.#inspector?.push(payload)
      // A relay does not look for flaws, and would let a loop run on.
      if (this.#verdict?.type === 'failed' && this.#verdict.failure.kind === 'flawed') this.#conclude(this.#verdict)
    } else if (type === 'F') this.#void(payload.toString())
    else if (type === 'E') this.#conclude(this.#verdict ?? this.#inspector?.end() ?? GARBLED)
    return this.outcome !== undefined
  }

  #void(text: string): void {
    if (this.attempt === 0) this.#conclude(GARBLED)
    else this.outcome = failed(failureOf('failed_at_relay', { text }))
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
    const head = { status, headers: headersToReturn(headers) }
    const answeredBy = upstream ?? undefined
    // The relay has done the retrying, so whatever error it passes on is final.
    const asFinal = (body: Buffer): Outcome => ({
      type: 'final',
      reply: ReplyLog.complete('error', head, body, answeredBy),
    })
    this.#inspector = status < 300 ? guarded(this.#inspect(head, { answeredBy })) : collector(asFinal)
  }
}
