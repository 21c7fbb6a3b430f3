import type { ServerResponse } from 'node:http'
import type { Flight } from '../../flight/flight.ts'

/** What a relay holds under one flight id: first the upload, and then the flight. */
export class HostedFlight {
  /** Bytes counted against the relay's memory. */
  charged = 0
  readonly length: number
  received = 0
  /** Set once the upload is complete. It is set once, which is what makes starting idempotent. */
  launch: Promise<Flight> | undefined
  flight: Flight | undefined
  #pieces: Buffer[] = []
  #caller: ServerResponse | undefined
  readonly #expiry: NodeJS.Timeout

  constructor(length: number, expiryMs: number, onExpiry: () => void) {
    this.length = length
    this.#expiry = setTimeout(() => (this.#caller ? this.#expiry.refresh() : onExpiry()), expiryMs).unref()
  }

  /** A new connection means that the one before it is dead, even if it looks open from here. */
  admit(response: ServerResponse): void {
    this.#hangUp()
    this.#caller = response
    response.once('close', () => {
      if (this.#caller !== response) return
      this.#caller = undefined
      this.#expiry.refresh()
    })
  }

  /** Keeps the part of a piece, which begins at `offset` of the upload, that is new. */
  take(piece: Buffer, offset: number): void {
    if (offset > this.received) return
    const fresh = piece.subarray(this.received - offset, this.length - offset)
    if (fresh.length > 0) this.#pieces.push(fresh)
    this.received += fresh.length
  }

  takeDelta(): Buffer {
    return Buffer.concat(this.#pieces.splice(0))
  }

  /** The present caller is left to be answered, unless it is being fed. */
  close(): void {
    clearTimeout(this.#expiry)
    this.#pieces = []
    if (this.#caller?.headersSent) this.#hangUp()
    this.#caller = undefined
    this.flight?.job.cancel()
  }

  #hangUp(): void {
    if (!this.#caller?.writableEnded) this.#caller?.destroy()
  }
}
