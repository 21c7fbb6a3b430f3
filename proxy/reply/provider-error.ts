import { fieldsOf, type JsonObject, objectsIn, parseJson } from '../../common/json.ts'
import type { ErrorRule } from './error-table.ts'

const MAX_DETAIL_LENGTH = 300
/** What is matched is bounded too, since a peer chooses it. */
const MAX_MATCHED = { words: 2000, codeLength: 120, codes: 30 }

/** Providers put this name on passing errors too, so it is believed only when nothing says otherwise. */
const BAD_REQUEST = /invalid_(request|prompt|argument)|(invalid|missing)_?parameter|bad_?request/
const PASSING = /rate.?limit|overload|unavailable|time.?out|timed out|try again|busy|server_error|internal/

export interface ProviderError {
  /** The error object itself, wherever the payload kept it. */
  fields: JsonObject
  message: string | undefined
  /** Its codes and types, and its message, in lower case. */
  codes: string[]
  words: string
  /** The status that an error inside a 200 stands for, as far as it tells. */
  claimedStatus: number | undefined
  /** Gemini gives its wait in the body. */
  retryAfterMs: number | undefined
}

function locate(payload: unknown): JsonObject {
  const outer = fieldsOf(Array.isArray(payload) ? payload[0] : payload)
  const error = outer.error ?? fieldsOf(outer.response).error ?? objectsIn(outer.choices).find((c) => c.error)?.error
  return typeof error === 'string' ? { message: error } : fieldsOf(error ?? outer.base_resp ?? outer)
}

/** Beside the usual fields: OpenRouter's metadata, Anthropic's details, and Gemini's list of details. */
function codesOf({ code, type, status, status_code, metadata, details }: JsonObject): string[] {
  const { error_type, limit_source } = fieldsOf(metadata)
  const listed = objectsIn(details).flatMap(({ reason, violations }) =>
    [reason].concat(objectsIn(violations).map(({ quotaId }) => quotaId)),
  )
  return [code, type, status, status_code, error_type, limit_source, fieldsOf(details).error_code, ...listed]
    .filter((label) => typeof label === 'string' || typeof label === 'number')
    .slice(0, MAX_MATCHED.codes)
    .map((label) => String(label).slice(0, MAX_MATCHED.codeLength).toLowerCase())
}

export function readProviderError(payload: unknown): ProviderError {
  const fields = locate(payload)
  const codes = codesOf(fields)
  const texts = [fields.message, fields.msg, fields.status_msg, fields.detail, payload]
  const text = texts.find((text) => typeof text === 'string')
  const words = text?.slice(0, MAX_MATCHED.words).toLowerCase() ?? ''
  const numeric = codes.map(Number).find((status) => Number.isInteger(status) && status >= 400 && status <= 599)
  const isBadRequest = BAD_REQUEST.test(codes.join(' ')) && !PASSING.test(`${codes.join(' ')} ${words}`)
  const delay = objectsIn(fields.details).find(({ retryDelay }) => typeof retryDelay === 'string')?.retryDelay
  const [, seconds] = /^(\d+(?:\.\d+)?)s$/.exec(String(delay)) ?? []
  return {
    fields,
    message: text?.slice(0, MAX_DETAIL_LENGTH),
    codes,
    words,
    claimedStatus: numeric ?? (isBadRequest ? 400 : undefined),
    retryAfterMs: seconds === undefined ? undefined : Number(seconds) * 1000,
  }
}

/** Plain text is a message. A web page is not. */
export function readErrorBody(body: Buffer): ProviderError {
  const text = body.toString().trim()
  return readProviderError(parseJson(text) ?? (text === '' || text.startsWith('<') ? undefined : text))
}

/** The first of the rules that applies to an error which came under this status. */
export function ruleFor<Rule extends ErrorRule>(
  error: ProviderError,
  httpStatus: number,
  rules: readonly Rule[] = [],
): Rule | undefined {
  return rules.find(
    ({ status, code, words }) =>
      (status === undefined || status === httpStatus) &&
      (!code || error.codes.some((one) => code.test(one))) &&
      (!words || words.test(error.words)),
  )
}
