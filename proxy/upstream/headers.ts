import type { Headers } from '../reply/log.ts'

const HOP_BY_HOP = /^(connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|x-ballast-.*)$/
const NOT_SENT = /^(host|expect|content-length|accept-encoding)$/
/** These speak of the provider's origin, and would be taken for ours. */
const NOT_RETURNED = /^(access-control-.*|alt-svc|strict-transport-security|clear-site-data)$/

/** Headers that differ between repeats of one request and do not change its reply. Any other counts, to be safe. */
const INCIDENTAL = new RegExp(
  [
    '^(accept(-language|-charset)?|content-type|user-agent|cache-control|pragma|date|via|forwarded|priority|dnt)$',
    '^(origin|(http-)?referer|x-title|x-real-ip|baggage|b3|idempotency-key|x-deepseek-harness-user-id)$',
    '^(x-stainless|x-forwarded|x-b3|x-datadog|sec)-',
    '(request|correlation|invocation|session|span)[-_](id|affinity)$|trace|retry|attempt|timestamp',
  ].join('|'),
)

/** All that another provider may learn from the client's headers. */
const IMPERSONAL =
  /^(accept|accept-encoding|content-type|content-encoding|user-agent|via|anthropic-version|anthropic-beta)$/

const KEY_HEADERS = ['authorization', 'x-api-key', 'api-key']
const CREDENTIAL = /authorization|key|token|secret|cookie/
/** Shorter keys are placeholders, such as local model servers are given. */
const SECRET = /\S{24}/

function select(headers: Headers, keep: (name: string) => boolean): Headers {
  const selected: Headers = {}
  for (const name in headers) if (keep(name)) selected[name] = headers[name]
  return selected
}

/** RFC 9110, section 7.6.1. */
function endToEnd(headers: Headers, dropped: RegExp): Headers {
  const named = String(headers.connection ?? '')
    .toLowerCase()
    .split(/\s*,\s*/)
  return select(headers, (name) => !HOP_BY_HOP.test(name) && !dropped.test(name) && !named.includes(name))
}

export function headersToSend(fromClient: Headers, via: string): Headers {
  const headers = endToEnd(fromClient, NOT_SENT)
  headers['accept-encoding'] = 'identity'
  headers.via = fromClient.via ? `${String(fromClient.via)}, ${via}` : via
  return headers
}

export function headersToReturn(fromUpstream: Headers): Headers {
  return endToEnd(fromUpstream, NOT_RETURNED)
}

export function impersonalHeaders(headers: Headers): Headers {
  return select(headers, (name) => IMPERSONAL.test(name))
}

/** The headers that can change a reply, credentials among them, in a fixed order. */
export function decisiveHeaders(headers: Headers): string {
  const names = Object.keys(headers).filter((name) => !INCIDENTAL.test(name))
  return JSON.stringify(names.sort().map((name) => [name, headers[name]]))
}

/** Whether the decisive headers hold a provider's key that nobody could guess. */
export function holdsSecret(headers: Headers): boolean {
  return KEY_HEADERS.some((name) => SECRET.test(String(headers[name])))
}

export function apiKeyIn(headers: Headers): string {
  return KEY_HEADERS.map((name) => headers[name] ?? '')
    .join('')
    .replace(/^Bearer /i, '')
}

/** Blanks out whatever a provider echoed of the credentials that went to it. */
export function withoutCredentials(text: string, headers: Headers, path: string): string {
  const inHeaders = Object.values(select(headers, (name) => CREDENTIAL.test(name))).flatMap((value) =>
    String(value).split(' '),
  )
  const inQuery = new URLSearchParams(path.split('?')[1]).values()
  const secrets = [...inHeaders, ...inQuery].filter((secret) => secret.length >= 8)
  return secrets.reduce((result, secret) => result.replaceAll(secret, '[redacted]'), text)
}
