const HEADER_BYTES = 5
/** For all but data frames, which are not held. */
const MAX_PAYLOAD_BYTES = 2 ** 20

/**
 * Readers skip letters that they do not know. Open, Chunk and eXit are for channels, and a feed has the others:
 * - Head: a `HeadFrame`. A status of 300 or more is the flight's final error.
 * - Data: the reply's next bytes.
 * - Failed: why this attempt is void. The reader asks again with `attempt=0`.
 * - End: the reply is complete.
 * - Keep-alive, which also opens every feed: empty, or a `RelayWait`.
 */
export type FrameType = 'H' | 'D' | 'F' | 'E' | 'K' | 'O' | 'C' | 'X'

/** A letter, the payload's length in four big-endian bytes, and the payload. */
export function frame(type: FrameType, payload: Buffer = Buffer.alloc(0)): Buffer {
  const header = Buffer.alloc(HEADER_BYTES, type)
  header.writeUInt32BE(payload.length, 1)
  return Buffer.concat([header, payload])
}

/** Data is passed on as it comes, without waiting for the rest of its frame, so that every connection makes headway. */
export class FrameReader {
  readonly #onFrame: (type: string, payload: Buffer) => void
  #pending: Buffer = Buffer.alloc(0)
  #dataDue = 0

  constructor(onFrame: (type: string, payload: Buffer) => void) {
    this.#onFrame = onFrame
  }

  /** Throws on a frame that no relay would send. */
  push(chunk: Buffer): void {
    let bytes = this.#pending.length > 0 ? Buffer.concat([this.#pending, chunk]) : chunk
    while (bytes.length > 0) {
      if (this.#dataDue > 0) {
        const data = bytes.subarray(0, this.#dataDue)
        bytes = bytes.subarray(data.length)
        this.#dataDue -= data.length
        this.#onFrame('D', data)
        continue
      }
      if (bytes.length < HEADER_BYTES) break
      const type = bytes.toString('latin1', 0, 1)
      const length = bytes.readUInt32BE(1)
      const end = HEADER_BYTES + (type === 'D' ? 0 : length)
      if (end > MAX_PAYLOAD_BYTES) throw new RangeError('The frame is too long.')
      if (bytes.length < end) break
      if (type === 'D') this.#dataDue = length
      else this.#onFrame(type, bytes.subarray(HEADER_BYTES, end))
      bytes = bytes.subarray(end)
    }
    this.#pending = bytes
  }
}
