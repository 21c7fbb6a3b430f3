export interface SseEvent {
  name: string | undefined
  /** Latin-1, as the framer counts bytes. Undefined for a block of comments. */
  data: string | undefined
  /** A line that is no field at all, or the `error:` field that some servers use. */
  stray: string | undefined
}

/** A line with no colon is a field with no value. One with the punctuation of JSON or HTML is debris. */
const FIELD = /^(?:ï»¿)?([\w-]*(?=:)|[^:"<>[\]{}]+$):?[ ]?/

/**
 * Finds the events in a stream of bytes, and hands back the original bytes up to the end of the last complete one.
 * A parser library would give the events, but not where they end.
 */
export class EventFramer {
  readonly #onEvent: (event: SseEvent, endsAt: number) => boolean
  #event: SseEvent = blankEvent()
  #partialLine = ''
  /** A CR at the end of a chunk may be half of a CRLF. */
  #carriedCr = false
  #pending: Buffer[] = []
  #offset = 0

  /** `onEvent` is given the stream offset at which the event ends, and returns false to stop there. */
  constructor(onEvent: (event: SseEvent, endsAt: number) => boolean) {
    this.#onEvent = onEvent
  }

  push(chunk: Buffer): Buffer | undefined {
    const carried = this.#carriedCr ? 1 : 0
    const text = (this.#carriedCr ? '\r' : '') + chunk.toString('latin1')
    this.#carriedCr = text.endsWith('\r')
    const limit = text.length - (this.#carriedCr ? 1 : 0)
    let lineStart = 0
    let completeUpTo = -1
    let cr = text.indexOf('\r')
    let lf = text.indexOf('\n')
    for (;;) {
      if (cr >= 0 && cr < lineStart) cr = text.indexOf('\r', lineStart)
      if (lf >= 0 && lf < lineStart) lf = text.indexOf('\n', lineStart)
      const lineEnd = cr >= 0 && (cr < lf || lf < 0) ? cr : lf
      if (lineEnd < 0 || lineEnd >= limit) break
      const line = this.#partialLine + text.slice(lineStart, lineEnd)
      this.#partialLine = ''
      lineStart = lineEnd + (lineEnd === cr && lf === cr + 1 ? 2 : 1)
      if (line !== '') {
        this.#addLine(line)
        continue
      }
      completeUpTo = lineStart - carried
      const event = this.#event
      this.#event = blankEvent()
      if (!this.#onEvent(event, this.#offset + completeUpTo)) break
    }
    this.#partialLine += text.slice(lineStart, limit)
    this.#offset += chunk.length
    return this.#take(chunk, completeUpTo)
  }

  /** The line ends that would complete the event under way. */
  get missingEnd(): string {
    if (this.#carriedCr) return this.#partialLine === '' ? '\n' : '\n\r\n'
    return this.#partialLine === '' ? '\n' : '\n\n'
  }

  /** The unfinished event, as Latin-1. */
  get remainder(): string {
    return Buffer.concat(this.#pending).toString('latin1')
  }

  #take(chunk: Buffer, upTo: number): Buffer | undefined {
    if (upTo < 0) {
      this.#pending.push(chunk)
      return undefined
    }
    const head = upTo === chunk.length ? chunk : chunk.subarray(0, upTo)
    const complete = this.#pending.length > 0 ? Buffer.concat([...this.#pending, head]) : head
    this.#pending = upTo < chunk.length ? [chunk.subarray(upTo)] : []
    return complete
  }

  #addLine(line: string): void {
    const event = this.#event
    // The first test is the fast path for nearly every line.
    const [prefix, field] = line.startsWith('data: ') ? ['data: ', 'data'] : (FIELD.exec(line) ?? [])
    const value = line.slice(prefix?.length)
    if (field === 'data') event.data = event.data === undefined ? value : `${event.data}\n${value}`
    else if (field === 'event') event.name = value
    else if (field === undefined || (field === 'error' && line !== field)) event.stray = (event.stray ?? '') + value
  }
}

function blankEvent(): SseEvent {
  return { name: undefined, data: undefined, stray: undefined }
}
