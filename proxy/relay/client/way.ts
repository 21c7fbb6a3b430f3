import type * as Effect from 'effect/Effect'
import type { Failure } from '../../failure.ts'
import type { Receiver } from '../../upstream/exchange.ts'

export interface RelayRequest {
  method: string
  /** From the relay's root, with the query. */
  path: string
  body?: Buffer | undefined
}

export type Answer = Omit<Receiver, 'onConnected'>

/** How requests reach a relay: over HTTP, or through SSH. */
export interface Way {
  /** Sends a request once, and returns a function that aborts it. A dead connection ends it within `relayStallMs`. */
  send(request: RelayRequest, answer: Answer): () => void
  /** Resolves to why the relay is out of reach. */
  probe(timeoutMs: number): Effect.Effect<Failure | undefined>
  close(): Promise<void>
}
