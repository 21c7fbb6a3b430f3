import { fieldsOf, type JsonObject, objectsIn } from '../../common/json.ts'

const MAX_DETAIL_LENGTH = 300

interface FinalKind {
  status: number
  names: RegExp
  words?: RegExp
}

/** Errors that no retry cures, whatever status they came with. Providers agree on neither names nor wording. */
const FINAL_KINDS: FinalKind[] = [
  {
    status: 401,
    names: /invalid_api_key|authentication|unauthori[sz]ed|unauthenticated/,
    words: /(invalid|incorrect) api.key/,
  },
  {
    status: 402,
    names:
      /insufficient_(user_)?(quota|balance|credits?|funds)|billing|payment_required|exceeded_current_quota|arrearage/,
    words: /insufficient (account )?(quota|balance|credits?|funds)|credit balance is too low|余额不足|欠费/,
  },
  { status: 403, names: /permission_(error|denied)/ },
  { status: 404, names: /model_not_found|not_found_error/ },
  {
    status: 400,
    names: /context_length|context_window|context_size|request_too_large|content_filter|content_policy|data_inspection/,
    words:
      /maximum context length|exceeds? the (\w+ )?context (window|size|length)|prompt is too long|content exists risk/,
  },
]

/** Providers put this name on passing errors too, so it is believed only when nothing says otherwise. */
const BAD_REQUEST = /invalid_request|invalid_prompt|invalid_argument|bad_?request/
/** As in authentication_service_unavailable. */
const OUTAGE = /_(unavailable|timeout|overloaded)\b/
const PASSING = /rate.?limit|overload|unavailable|time.?out|timed out|try again|busy|server_error|internal/

export interface ProviderError {
  /** The error object itself, wherever the payload kept it. */
  fields: JsonObject
  message: string | undefined
  /** Set when the error is final by its kind. */
  finalStatus: number | undefined
  /** The status that an error inside a 200 stands for, as far as it tells. */
  claimedStatus: number | undefined
}

function locate(payload: unknown): JsonObject {
  const outer = fieldsOf(Array.isArray(payload) ? payload[0] : payload)
  const error = outer.error ?? fieldsOf(outer.response).error ?? objectsIn(outer.choices).find((c) => c.error)?.error
  return typeof error === 'string' ? { message: error } : fieldsOf(error ?? outer.base_resp ?? outer)
}

export function readProviderError(payload: unknown): ProviderError {
  const fields = locate(payload)
  const labels = [fields.code, fields.type, fields.status, fields.status_code].filter(
    (label) => typeof label === 'string' || typeof label === 'number',
  )
  const names = labels.join(' ').toLowerCase()
  const texts = [fields.message, fields.msg, fields.status_msg, fields.detail]
  const message = texts.find((text) => typeof text === 'string')?.slice(0, MAX_DETAIL_LENGTH)
  const words = message?.toLowerCase() ?? ''
  const numeric = labels.map(Number).find((status) => Number.isInteger(status) && status >= 400 && status <= 599)
  const isBadRequest = BAD_REQUEST.test(names) && !PASSING.test(`${names} ${words}`)
  return {
    fields,
    message,
    finalStatus: FINAL_KINDS.find((kind) => (kind.names.test(names) && !OUTAGE.test(names)) || kind.words?.test(words))
      ?.status,
    claimedStatus: numeric ?? (isBadRequest ? 400 : undefined),
  }
}
