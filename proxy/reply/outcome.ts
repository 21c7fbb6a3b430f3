import { fieldsOf, parseJson } from '../../common/json.ts'
import type { Dialect, ErrorReport } from '../dialects/dialect.ts'
import { type Failure, failureOf } from '../failure.ts'
import type { Params } from '../params/definitions.ts'
import { type Head, type Headers, ReplyLog } from './log.ts'
import { readProviderError } from './provider-error.ts'

/** How one attempt ended. */
export type Outcome =
  | { type: 'whole' }
  /** An error that no retry cures, ready for the client. */
  | { type: 'final'; reply: ReplyLog }
  | { type: 'failed'; failure: Failure }

/** How all the attempts for one request ended. */
export type Ending =
  | Exclude<Outcome, { type: 'failed' }>
  /** The summary is the error's message without the provider's words. */
  | { type: 'stopped'; error: ErrorReport; summary: string }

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

/** An error reply as the last event of a stream, in a shape that OpenAI's and Anthropic's SDKs both throw on. */
export function errorEvent(reply: ReplyLog): string {
  const { status } = reply.head
  const { fields, message = `HTTP ${status}` } = readProviderError(parseJson(reply.read(0, reply.length).toString()))
  const [type, code] = [fields.type, fields.code].map((label) => (typeof label === 'string' ? label : undefined))
  return `event: error\ndata: ${JSON.stringify({ type: 'error', error: { message, type, code, status } })}\n\n`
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

/** Judges a reply whose status is not a success. */
export function judgeStatus(head: Head, body: Buffer, params: Params): Outcome {
  const portal = portalStatus(head)
  const isListed = params.retryStatuses.includes(head.status)
  if (portal && (isListed || head.status < 400)) return failed(portal)
  const error = readProviderError(parseJson(body.toString()))
  if (!isListed || error.finalStatus !== undefined || head.headers['x-should-retry'] === 'false') {
    return { type: 'final', reply: ReplyLog.complete('error', head, body) }
  }
  const failure = failureOf('http_status', { status: head.status })
  return failed({ ...failure, detail: error.message, retryAfterMs: retryAfterMs(head.headers) })
}

/**
 * Judges an error that came inside a 200, given as Latin-1.
 * A final one gets the status that it should have had: under a 200, DSH would lose its message and ask again.
 */
export function judgeInnerError(latin1: string, head: Head, params: Params): Outcome {
  const text = Buffer.from(latin1, 'latin1').toString()
  const payload = parseJson(text) ?? { error: text }
  const { fields, message, finalStatus, claimedStatus = 500 } = readProviderError(payload)
  const status =
    finalStatus ?? (claimedStatus < 500 && !params.retryStatuses.includes(claimedStatus) ? claimedStatus : undefined)
  if (status !== undefined) {
    return {
      type: 'final',
      reply: jsonError(status, fieldsOf(payload).error === fields ? payload : { error: { message, ...fields } }),
    }
  }
  return failed({ ...failureOf('error_in_reply'), detail: message, retryAfterMs: retryAfterMs(head.headers) })
}
