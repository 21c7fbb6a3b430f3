export type Headers = Record<string, string | string[] | undefined>

export interface Head {
  status: number
  headers: Headers
}

/**
 * - `open`: still being written.
 * - `failed`: will never be finished.
 * - `whole`: one complete generation.
 * - `error`: a complete error reply, to be delivered with its own status.
 */
export type LogState = 'open' | 'failed' | 'whole' | 'error'

/** The provider's own bytes from one attempt, append-only. Every kind of delivery reads one of these from an offset. */
export class ReplyLog {
  state: LogState = 'open'
  head: Head = { status: 200, headers: {} }
  /** The name of the upstream that wrote it. */
  upstream: string | undefined
  /** Which of a flight's attempts wrote it. An error that ends the flight comes after the last. */
  attempt = 0
  length = 0
  /** How many bytes a live reader may have while the log is open. Always the end of an event. */
  released = 0
  /** Some of it has gone to a client. */
  hasBeenRead = false
  readonly #chunks: Buffer[] = []
  readonly #starts: number[] = []

  static complete(state: 'whole' | 'error', head: Head, body: Buffer, upstream?: string): ReplyLog {
    const log = Object.assign(new ReplyLog(), { state, head, upstream })
    log.append(body)
    return log
  }

  append(chunk: Buffer): void {
    if (chunk.length === 0) return
    this.#chunks.push(chunk)
    this.#starts.push(this.length)
    this.length += chunk.length
  }

  read(from: number, to: number): Buffer {
    const parts: Buffer[] = []
    for (let index = this.#indexAt(from); index < this.#chunks.length; index++) {
      const start = this.#starts[index] as number
      if (start >= to) break
      const chunk = this.#chunks[index] as Buffer
      const isInside = start >= from && start + chunk.length <= to
      parts.push(isInside ? chunk : chunk.subarray(Math.max(0, from - start), to - start))
    }
    return parts.length === 1 ? (parts[0] as Buffer) : Buffer.concat(parts)
  }

  #indexAt(offset: number): number {
    let low = 0
    for (let high = this.#starts.length - 1; low < high; ) {
      const middle = (low + high + 1) >> 1
      if ((this.#starts[middle] as number) <= offset) low = middle
      else high = middle - 1
    }
    return low
  }
}
