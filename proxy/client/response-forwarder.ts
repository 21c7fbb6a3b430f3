import type { ServerResponse } from 'node:http'
import type { Failure } from '../failure.ts'
import type { Flow } from '../flight/attempt.ts'
import type { Inspector } from '../reply/inspector.ts'
import { failed, type Outcome, WHOLE } from '../reply/outcome.ts'

/** A reply up to this size is held until it is complete, so that a cut can still be retried unseen. */
export const HELD_BYTES = 8 * 2 ** 20

export interface ForwardingPlan {
  /** How much to hold back. */
  holdBytes: number
  /** Sends the head. */
  start(): void
  /** Judges a body that was held whole. */
  judge: ((body: Buffer) => Outcome) | undefined
}

/** Copies a response to the client. */
export class ResponseForwarder implements Inspector {
  readonly finished = false
  readonly #plan: ForwardingPlan
  readonly #response: ServerResponse
  readonly #flow: Flow
  readonly #held: Buffer[] = []
  #room: number

  constructor(response: ServerResponse, flow: Flow, plan: ForwardingPlan) {
    this.#response = response
    this.#flow = flow
    this.#room = plan.holdBytes
    this.#plan = plan
  }

  push(chunk: Buffer): undefined {
    this.#flow.progress()
    this.#held.push(chunk)
    this.#room -= chunk.length
    if (this.#room >= 0 || this.#flush()) return
    this.#flow.pause()
  }

  end(cut?: Failure): Outcome {
    if (cut) return failed(cut)
    const outcome = (!this.#response.headersSent && this.#plan.judge?.(Buffer.concat(this.#held))) || WHOLE
    if (outcome.type === 'whole') this.#flush()
    return outcome
  }

  #flush(): boolean {
    if (!this.#response.headersSent) {
      this.#plan.start()
      this.#response.on('drain', () => this.#flow.resume())
    }
    return this.#response.write(Buffer.concat(this.#held.splice(0)))
  }
}
