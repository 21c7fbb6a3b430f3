import { fieldsOf, parseJson } from '../../common/json.ts'
import type { Message } from '../../common/message.ts'
import type { Dialect, ErrorReport } from '../dialects/dialect.ts'
import { type Failure, failureOf } from '../failure.ts'
import type { Params } from '../params/definitions.ts'
import { defaultParams } from '../params/validation.ts'
import { ERROR_TABLE, type ErrorRule, type Verdict } from './error-table.ts'
import { type Head, type Headers, ReplyLog } from './log.ts'
import { type ProviderError, readErrorBody, readProviderError, ruleFor } from './provider-error.ts'

/** How one attempt ended. */
export type Outcome =
  | { type: 'whole' }
  /** An error that no retry cures, ready for the client. One that is not the provider's has a summary. */
  | { type: 'final'; reply: ReplyLog; summary?: Message }
  | { type: 'failed'; failure: Failure }

/** How all the attempts for one request ended. */
export type Ending =
  | Exclude<Outcome, { type: 'failed' }>
  /** The summary is the error's message without the provider's words. */
  | { type: 'stopped'; error: ErrorReport; summary: Message; remedy?: Message | undefined }

export const WHOLE: Outcome = { type: 'whole' }

export function failed(failure: Failure): Outcome {
  return { type: 'failed', failure }
}

function jsonError(status: number, body: unknown, headers: Headers = {}): ReplyLog {
  const head = { status, headers: { 'content-type': 'application/json', ...headers } }
  return ReplyLog.complete('error', head, Buffer.from(JSON.stringify(body)))
}

/** An error of Ballast's own, in the dialect's shape. Only a 502 or a 503 leaves retrying to the client. */
export function errorReply(dialect: Dialect, error: ErrorReport): ReplyLog {
  return jsonError(
    error.status,
    dialect.errorBody(error),
    error.status === 502 || error.status === 503 ? {} : { 'x-should-retry': 'false' },
  )
}

/** The marks of a captive portal that show in the status alone. Redirects are never followed. */
function portalStatus({ status, headers }: Head): Failure | undefined {
  if (status === 511) return failureOf('sign_in_required')
  if (status < 300 || status > 399 || status === 304) return undefined
  return failureOf('redirect', { host: URL.parse(String(headers.location))?.origin })
}

export function isWebPage({ status, headers }: Head): boolean {
  const isEmpty = status === 204 || headers['content-length'] === '0'
  return status < 300 && !isEmpty && String(headers['content-type']).toLowerCase().startsWith('text/html')
}

/** For requests whose body is not inspected. */
export function portalSigns(head: Head): Failure | undefined {
  return portalStatus(head) ?? (isWebPage(head) ? failureOf('web_page') : undefined)
}

function retryAfterMs(headers: Headers): number | undefined {
  const [milliseconds, text] = [headers['retry-after-ms'], headers['retry-after']].map(
    (value) => [value].flat()[0]?.trim() ?? '',
  )
  const isNumber = (value = ''): boolean => /^\d+(\.\d+)?$/.test(value)
  if (isNumber(milliseconds)) return Number(milliseconds)
  if (isNumber(text)) return Number(text) * 1000
  // Against the provider's own clock, since ours may be off.
  const wait = Date.parse(text ?? '') - (Date.parse(String(headers.date)) || Date.now())
  return wait > 0 ? wait : undefined
}

/** What errors are judged by, beside the table. */
export interface ErrorPolicy {
  params: Params
  /** The user's rules for the upstream that answered. */
  errorRules?: readonly ErrorRule[] | undefined
}

/**
 * The user's rules come first, then the table's final errors, `x-should-retry`, the rest of the table and the status.
 * Undefined leaves the error to the client's judgement.
 */
function verdictOn(error: ProviderError, head: Head, status: number, policy: ErrorPolicy): Verdict | undefined {
  const own = ruleFor(error, head.status, policy.errorRules)?.verdict
  if (own) return own
  const advice = head.status >= 400 ? String(head.headers['x-should-retry']).toLowerCase() : undefined
  const known = ruleFor(error, head.status, ERROR_TABLE)?.verdict
  if (typeof known === 'number') return known
  if (advice === 'false') return status

  const { retryStatuses } = policy.params
  const passing = known ?? (advice === 'true' ? 'retry' : undefined)
  if (retryStatuses.includes(status)) return passing ?? 'retry'
  // A status that the user took off the list stays off, also when another status stands in for it.
  if (defaultParams.retryStatuses.includes(status)) return undefined
  return retryStatuses.includes(passing === 'throttle' ? 429 : 502) ? passing : undefined
}

function failedWith(failure: Failure, error: ProviderError, { headers }: Head, isThrottle: boolean): Outcome {
  const wait = retryAfterMs(headers) ?? error.retryAfterMs
  return failed({ ...failure, detail: error.message, retryAfterMs: wait, ...(isThrottle && { isThrottle }) })
}

/** Clients repeat these by themselves. */
export function invitesRetry(status: number): boolean {
  return status === 429 || status >= 500
}

/** Judges a reply whose status is not a success. */
export function judgeStatus(head: Head, body: Buffer, policy: ErrorPolicy): Outcome {
  const { status, headers } = head
  const portal = portalStatus(head)
  if (portal && (policy.params.retryStatuses.includes(status) || status < 400)) return failed(portal)
  const error = readErrorBody(body)
  const verdict = verdictOn(error, head, status, policy)
  if (verdict === 'retry' || verdict === 'throttle')
    return failedWith(failureOf('http_status', { status }), error, head, verdict === 'throttle' || status === 429)

  const mustSaySo = verdict !== undefined && invitesRetry(status)
  const finalHead = mustSaySo ? { status, headers: { ...headers, 'x-should-retry': 'false' } } : head
  return { type: 'final', reply: ReplyLog.complete('error', finalHead, body) }
}

/**
 * Judges an error that came inside a 200, given as Latin-1.
 * A final one gets the status that it should have had: under a 200, DSH would lose its message and ask again.
 */
export function judgeInnerError(latin1: string, head: Head, policy: ErrorPolicy): Outcome {
  const text = Buffer.from(latin1, 'latin1').toString()
  const payload = parseJson(text) ?? { error: text }
  const error = readProviderError(payload)
  const { fields, message, claimedStatus = 500 } = error
  const isClaimedFinal = claimedStatus < 500 && !policy.params.retryStatuses.includes(claimedStatus)
  const verdict = verdictOn(error, head, claimedStatus, policy) ?? (isClaimedFinal ? claimedStatus : 'retry')
  if (typeof verdict === 'number') {
    return {
      type: 'final',
      reply: jsonError(verdict, fieldsOf(payload).error === fields ? payload : { error: { message, ...fields } }),
    }
  }
  const isThrottle = verdict === 'throttle' || claimedStatus === 429
  // As a status, so that a doubtful bad request is repeated no more often than under a real 400.
  const isDoubtful = isClaimedFinal && !isThrottle
  const failure = isDoubtful ? failureOf('http_status', { status: claimedStatus }) : failureOf('error_in_reply')
  return failedWith(failure, error, head, isThrottle)
}
