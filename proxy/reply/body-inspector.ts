import { fieldsOf, isObject, parseJson } from '../../common/json.ts'
import { carriesError, EMPTY, MALFORMED, UNFINISHED } from '../dialects/common.ts'
import { PROVIDER_ERROR } from '../dialects/dialect.ts'
import { type Failure, failureOf } from '../failure.ts'
import type { Inspection, Inspector } from './inspector.ts'
import type { Head } from './log.ts'
import { type ErrorPolicy, failed, judgeInnerError, judgeStatus, type Outcome, WHOLE } from './outcome.ts'
import { readProviderError } from './provider-error.ts'

const textOf = (body: Buffer): string => body.toString('latin1').replace(/^ï»¿/, '').trim()
const whyNotJson = (text: string): Failure => (text === '' ? EMPTY : text.startsWith('{') ? UNFINISHED : MALFORMED)

/** Judges the JSON answer to a request that is no generation. Only where `mayHoldError` is an error field its data. */
export function judgeOtherBody(head: Head, body: Buffer, policy: ErrorPolicy, mayHoldError: boolean): Outcome {
  const text = textOf(body)
  const payload = parseJson(text)
  if (payload === undefined) return failed(whyNotJson(text))
  return !mayHoldError && carriesError(fieldsOf(payload)) ? judgeInnerError(text, head, policy) : WHOLE
}

/** Collects a reply that is not a stream, an error page included, and judges it at its end. */
export class BodyInspector implements Inspector {
  readonly finished = false
  readonly #inspection: Inspection
  readonly #chunks: Buffer[] = []

  constructor(inspection: Inspection) {
    this.#inspection = inspection
  }

  push(chunk: Buffer): undefined {
    this.#chunks.push(chunk)
    this.#inspection.onProgress()
  }

  end(cut?: Failure): Outcome {
    const { log } = this.#inspection
    const body = Buffer.concat(this.#chunks)
    // An error's status is enough to judge it by, even if its text was cut.
    if (log.head.status >= 300) return judgeStatus(log.head, body, this.#inspection)

    const text = textOf(body)
    const payload = parseJson(body.toString().trim())
    if (payload === undefined) return failed(cut ?? whyNotJson(text))
    const judgement = this.#judgementOf(payload)
    if (judgement === undefined) {
      log.append(body)
      return WHOLE
    }
    // Some providers send errors in a shape of their own, which has a message and no reply.
    return judgement === PROVIDER_ERROR || (judgement.kind === 'malformed' && readProviderError(payload).message)
      ? judgeInnerError(text, log.head, this.#inspection)
      : failed(judgement)
  }

  #judgementOf(payload: unknown): Failure | typeof PROVIDER_ERROR | undefined {
    const { judge, streamed } = this.#inspection
    if (carriesError(fieldsOf([payload].flat()[0]))) return PROVIDER_ERROR
    if (streamed) return failureOf('not_a_stream')
    const meaning = isObject(payload) ? judge.seeBody(payload) : MALFORMED
    return meaning === PROVIDER_ERROR || typeof meaning === 'object' ? meaning : judge.verdict(true)
  }
}
