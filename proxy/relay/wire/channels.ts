import { Duplex } from 'node:stream'
import { FrameReader, frame } from './frames.ts'

const ID_BYTES = 4
const MAX_CHUNK_BYTES = 16 * 1024

/**
 * Any number of connections over one pipe. Opening one costs no round trip, and needs no forwarding rights from sshd.
 * HTTP/2 would do the same, but over a stream that is no socket Node's own fails an assertion when that stream breaks.
 * Neither end holds back its reading, so the pipe's flow control is enough.
 */
export class Channels {
  readonly #pipe: Duplex
  readonly #open = new Map<number, Duplex>()
  #lastId = 0

  /** One end opens channels, and the other has `onChannel`. */
  constructor(pipe: Duplex, onChannel?: (channel: Duplex) => void) {
    this.#pipe = pipe
    const frames = new FrameReader((type, payload) => {
      const id = payload.readUInt32BE()
      const channel = this.#open.get(id)
      if (type === 'O') onChannel?.(this.#add(id))
      else if (type === 'C') channel?.push(payload.subarray(ID_BYTES))
      else if (type === 'X' && this.#open.delete(id)) channel?.push(null)
    })
    pipe
      .on('data', (bytes: Buffer) => {
        try {
          frames.push(bytes)
        } catch {
          pipe.destroy()
        }
      })
      .on('error', () => {})
      .on('end', () => pipe.destroy())
      .on('close', () => {
        for (const channel of this.#open.values()) channel.destroy()
      })
      .resume()
  }

  open(): Duplex {
    const id = ++this.#lastId
    this.#send('O', id)
    return this.#add(id)
  }

  #add(id: number): Duplex {
    const close = (): void => {
      if (this.#open.delete(id)) this.#send('X', id)
    }
    const channel = new Duplex({
      allowHalfOpen: false,
      read: () => {},
      write: (bytes: Buffer, _encoding, done) => {
        if (!this.#open.has(id) || bytes.length === 0) return done()
        for (let at = 0; at < bytes.length; at += MAX_CHUNK_BYTES) {
          const end = at + MAX_CHUNK_BYTES
          this.#send('C', id, bytes.subarray(at, end), end < bytes.length ? undefined : () => done())
        }
      },
      final: (done) => {
        if (this.#open.has(id)) channel.push(null)
        close()
        done()
      },
      destroy: (error, done) => {
        close()
        done(error)
      },
    })
    this.#open.set(id, channel)
    return channel
  }

  #send(type: 'O' | 'C' | 'X', id: number, bytes: Buffer = Buffer.alloc(0), onSent?: () => void): void {
    const payload = Buffer.concat([Buffer.alloc(ID_BYTES), bytes])
    payload.writeUInt32BE(id)
    this.#pipe.write(frame(type, payload), onSent)
  }
}
