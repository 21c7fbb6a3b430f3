import { carriesError, EMPTY, MALFORMED, UNFINISHED } from '../dialects/common.ts'
import { PROVIDER_ERROR } from '../dialects/dialect.ts'
import type { Failure } from '../failure.ts'
import { fieldsOf, isObject, parseJson } from '../json.ts'
import type { Inspection, Inspector } from './inspector.ts'
import { failed, judgeInnerError, judgeStatus, type Outcome, WHOLE } from './outcome.ts'

const NOT_A_STREAM: Failure = {
  kind: 'malformed',
  message: 'The provider answered a streamed request with plain JSON.',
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
    const { judge, log, params, streamed } = this.#inspection
    const body = Buffer.concat(this.#chunks)
    // The status of an error is the news, even if its text was cut.
    if (log.head.status >= 300) return judgeStatus(log.head, body, params)

    const text = body.toString('latin1').replace(/^ï»¿/, '').trim()
    const payload = parseJson(text)
    if (payload === undefined)
      return failed(cut ?? (text === '' ? EMPTY : text.startsWith('{') ? UNFINISHED : MALFORMED))
    if (carriesError(fieldsOf([payload].flat()[0]))) return judgeInnerError(text, log.head, params)
    if (streamed) return failed(NOT_A_STREAM)

    const meaning = isObject(payload) ? judge.seeBody(payload) : MALFORMED
    if (meaning === PROVIDER_ERROR) return judgeInnerError(text, log.head, params)
    const failure = typeof meaning === 'object' ? meaning : judge.verdict(true)
    if (failure) return failed(failure)
    log.append(body)
    return WHOLE
  }
}
