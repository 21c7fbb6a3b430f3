import { isObject, parseJson } from '../../common/json.ts'
import { carriesError, MALFORMED, UNFINISHED } from '../dialects/common.ts'
import { PROVIDER_ERROR } from '../dialects/dialect.ts'
import type { Failure } from '../failure.ts'
import { EventFramer, type SseEvent } from './event-framer.ts'
import type { Inspection, Inspector } from './inspector.ts'
import { failed, judgeInnerError, type Outcome, WHOLE } from './outcome.ts'

const DONE = '[DONE]'

const fromLatin1 = (bytes: string): string =>
  /[\x80-\xff]/.test(bytes) ? Buffer.from(bytes, 'latin1').toString() : bytes

/** Checks a stream event by event, logs its bytes, and marks how far a live reader may go. */
export class StreamInspector implements Inspector {
  readonly #inspection: Inspection
  readonly #framer = new EventFramer((event, endsAt) => this.#see(event, endsAt))
  #held = false
  #outcome: Outcome | undefined

  constructor(inspection: Inspection) {
    this.#inspection = inspection
  }

  get finished(): boolean {
    return (
      this.#held && this.#inspection.judge.verdict(false) === undefined && this.#isEndMarker(this.#framer.remainder)
    )
  }

  /** Also true for the start of the marker, and for no text. */
  #isEndMarker(text: string): boolean {
    return this.#inspection.dialect.endMarker.startsWith(text.replaceAll('\r', '').trim())
  }

  push(chunk: Buffer): Outcome | undefined {
    const complete = this.#framer.push(chunk)
    if (complete) this.#inspection.log.append(complete)
    return this.#outcome
  }

  end(cut?: Failure): Outcome {
    const { judge, log, dialect } = this.#inspection
    const remainder = this.#framer.remainder.trim()
    if (!this.#isEndMarker(remainder)) {
      // Some servers leave out the last blank line. An event that is cut inside fails its own check.
      const outcome = this.push(Buffer.from(this.#framer.missingEnd))
      if (outcome?.type === 'failed' && outcome.failure === MALFORMED) return failed(cut ?? UNFINISHED)
      if (outcome) return outcome
    }
    const failure = judge.verdict(remainder === dialect.endMarker.trim() && remainder !== '')
    if (failure) return failed(cut ?? failure)
    log.append(Buffer.from(dialect.endMarker))
    return WHOLE
  }

  #see(event: SseEvent, endsAt: number): boolean {
    this.#outcome = this.#judge(event, endsAt)
    return this.#outcome === undefined
  }

  #judge({ name, data, stray }: SseEvent, endsAt: number): Outcome | undefined {
    const { judge, log, dialect, onProgress } = this.#inspection
    const innerError = (text: string): Outcome => judgeInnerError(text, log.head, this.#inspection)
    if (stray !== undefined) {
      const payload = parseJson(stray)
      return isObject(payload) && (carriesError(payload) || 'message' in payload)
        ? innerError(stray)
        : failed(MALFORMED)
    }
    if (name === 'error') return innerError(data ?? '')
    if (data === undefined || data === '') return undefined
    if (data.length < 10 && data.trim() === DONE)
      return dialect.endMarker.includes(DONE) ? this.#conclude() : failed(UNFINISHED)

    const payload = parseJson(fromLatin1(data))
    if (!isObject(payload)) return name === 'ping' ? undefined : failed(MALFORMED)
    const meaning = carriesError(payload) ? PROVIDER_ERROR : judge.seeEvent(payload)
    if (meaning === PROVIDER_ERROR) return innerError(data)
    if (typeof meaning === 'object') return failed(meaning)
    if (meaning === 'end') return this.#conclude()
    if (meaning === 'quiet') return undefined
    onProgress()
    this.#held ||= meaning === 'held'
    if (!this.#held) log.released = endsAt
    return undefined
  }

  #conclude(): Outcome {
    const failure = this.#inspection.judge.verdict(true)
    return failure ? failed(failure) : WHOLE
  }
}
