/** Keeps the last bytes of a stream of any length. */
export class Tail {
  readonly #limit: number
  readonly #chunks: Buffer[] = []
  #kept = 0
  #seen = 0

  constructor(limit: number) {
    this.#limit = limit
  }

  push(chunk: Buffer): void {
    this.#chunks.push(chunk)
    this.#kept += chunk.length
    this.#seen += chunk.length
    for (let first = this.#chunks[0]; first && this.#kept - first.length >= this.#limit; first = this.#chunks[0]) {
      this.#kept -= first.length
      this.#chunks.shift()
    }
  }

  get truncated(): boolean {
    return this.#seen > this.#limit
  }

  bytes(): Buffer {
    return Buffer.concat(this.#chunks).subarray(Math.max(0, this.#kept - this.#limit))
  }
}
