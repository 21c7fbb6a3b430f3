import { EMPTY } from '../dialects/common.ts'
import { type Failure, failureOf } from '../failure.ts'
import { BodyInspector } from './body-inspector.ts'
import type { Inspection, Inspector } from './inspector.ts'
import { failed, isWebPage, type Outcome } from './outcome.ts'
import { StreamInspector } from './stream-inspector.ts'

export const MAX_REPLY_MIB = 128

/** Tells a stream, a JSON body and a web page apart by their first character, since content types lie. */
export class ReplyInspector implements Inspector {
  readonly #inspection: Inspection
  /** Blank lines keep a queued request alive, and say nothing of what will follow. */
  readonly #leading: Buffer[] = []
  #chosen: Inspector | undefined
  #size = 0

  constructor(inspection: Inspection) {
    this.#inspection = inspection
    if (inspection.log.head.status >= 300) this.#chosen = new BodyInspector(inspection)
  }

  get finished(): boolean {
    return this.#chosen?.finished ?? false
  }

  push(chunk: Buffer): Outcome | undefined {
    this.#size += chunk.length
    if (this.#size > MAX_REPLY_MIB * 2 ** 20) return failed(failureOf('oversized', { mebibytes: MAX_REPLY_MIB }))
    if (this.#chosen) return this.#chosen.push(chunk)

    this.#leading.push(chunk)
    const first = /[^\sï»¿]/.exec(chunk.toString('latin1'))?.[0]
    if (first === undefined) return undefined
    const { streamed, log } = this.#inspection
    // JSON, a comment, or the data, event, id and retry fields.
    if (first === '<' || (isWebPage(log.head) && !'{[:deir'.includes(first))) return failed(failureOf('web_page'))
    const isStream = streamed && first !== '{' && first !== '['
    this.#chosen = isStream ? new StreamInspector(this.#inspection) : new BodyInspector(this.#inspection)
    return this.#chosen.push(Buffer.concat(this.#leading.splice(0)))
  }

  end(cut?: Failure): Outcome {
    return this.#chosen?.end(cut) ?? failed(cut ?? EMPTY)
  }
}
