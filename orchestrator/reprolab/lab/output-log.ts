import { StringDecoder } from 'node:string_decoder'
import { Tail } from '../../process/tail.ts'
import type { Config } from '../config.ts'

/** Longer lines lose their end: cutting them into pieces could split a secret so that neither half is recognised. */
const LONGEST_LINE = 65_536

type Stream = 'stdout' | 'stderr'

/** Hands on whole lines, however the bytes were cut into chunks. */
class Lines {
  readonly #decoder = new StringDecoder()
  readonly #emit: (line: string) => void
  #pending = ''

  constructor(emit: (line: string) => void) {
    this.#emit = emit
  }

  push(chunk: Buffer): void {
    const [first = '', ...others] = this.#decoder.write(chunk).split('\n')
    if (this.#pending.length <= LONGEST_LINE) this.#pending += first
    for (const next of others) {
      this.#flush()
      this.#pending = next
    }
  }

  end(): void {
    this.#pending += this.#decoder.end()
    if (this.#pending) this.#flush()
  }

  #flush(): void {
    if (this.#pending.length <= LONGEST_LINE) return this.#emit(this.#pending)
    const kept = this.#pending.slice(0, LONGEST_LINE)
    const lastBreak = Math.max(0, kept.lastIndexOf(' '), kept.lastIndexOf(','))
    this.#emit(`${kept.slice(0, lastBreak)} [line cut]`)
  }
}

/** The cleaned output of one command: its end, and as much of what came before as the spill may hold. */
export class OutputLog {
  readonly #tail: Tail
  readonly #spillLimit: number
  readonly #head: Buffer[] = []
  readonly #streams: Record<Stream, Lines>
  #bytes = 0

  /** `cleaner` makes one line filter for each stream. */
  constructor(limits: Pick<Config, 'maxOutputBytes' | 'spillMaxBytes'>, cleaner: () => (line: string) => string) {
    this.#tail = new Tail(limits.maxOutputBytes)
    this.#spillLimit = limits.spillMaxBytes
    const lines = (clean = cleaner()): Lines => new Lines((line) => this.#keep(Buffer.from(`${clean(line)}\n`)))
    this.#streams = { stdout: lines(), stderr: lines() }
  }

  push(chunk: Buffer, stream: Stream): void {
    this.#streams[stream].push(chunk)
  }

  end(): { tail: Buffer; spill: Buffer; droppedBytes: number } {
    for (const lines of Object.values(this.#streams)) lines.end()
    const tail = this.#tail.bytes()
    const before = this.#bytes - tail.length
    const spill = Buffer.concat(this.#head, Math.min(before, this.#spillLimit))
    return { tail, spill, droppedBytes: before - spill.length }
  }

  #keep(line: Buffer): void {
    if (this.#bytes < this.#spillLimit) this.#head.push(line)
    this.#tail.push(line)
    this.#bytes += line.length
  }
}
