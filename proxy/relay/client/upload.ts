import { randomBytes } from 'node:crypto'
import type { Body } from '../wire/delta.ts'

const FIRST_PIECE_BYTES = 32 * 1024
const MIN_PIECE_BYTES = 1024
const MAX_PIECE_BYTES = 2 ** 20

/**
 * A delta on its way to the relay. It goes in pieces, so that a slow upload is told from a dead one,
 * and so that it resumes even behind a proxy that drops half a request.
 */
export class Upload {
  readonly id: string = randomBytes(16).toString('base64url')
  readonly delta: Buffer
  readonly base: Body | undefined
  /** What the relay has. Undefined after a lost connection, until it has been asked. */
  confirmed: number | undefined = 0
  #pieceBytes = FIRST_PIECE_BYTES
  #furthest = 0

  constructor(delta: Buffer, base: Body | undefined) {
    this.delta = delta
    this.base = base
  }

  /** Undefined when the next request is a question, not a piece. */
  nextPiece(): Buffer | undefined {
    return this.confirmed === undefined
      ? undefined
      : this.delta.subarray(this.confirmed, this.confirmed + this.#pieceBytes)
  }

  /** Takes the relay's count, and says whether it is a new high. Pieces grow while they get through quickly. */
  advance(received: number, wasQuick: boolean): boolean {
    if (wasQuick && this.confirmed !== undefined) this.#pieceBytes = Math.min(MAX_PIECE_BYTES, this.#pieceBytes * 2)
    this.confirmed = Math.min(received, this.delta.length)
    const isFurther = this.confirmed > this.#furthest
    this.#furthest = Math.max(this.confirmed, this.#furthest)
    return isFurther
  }

  interrupt(): void {
    if (this.confirmed !== undefined) this.#pieceBytes = Math.max(MIN_PIECE_BYTES, this.#pieceBytes / 2)
    this.confirmed = undefined
  }
}
