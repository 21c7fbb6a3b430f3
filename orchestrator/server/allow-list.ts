import type { IncomingMessage, ServerResponse } from 'node:http'
import { UserError } from '../../common/errors.ts'
import { runningMessages } from './running-messages.ts'

/** A name as a browser sends it in Host, without the port. */
export function hostnameOf(host: string): string | undefined {
  return /^[^\s/@?#*\\]+$/.test(host) ? URL.parse(`http://${host}`)?.hostname : undefined
}

export function allowedHost(text: string): string {
  const name = hostnameOf(text)
  if (name) return name
  throw new UserError(runningMessages.badAllowedHost({ text }))
}

/** Not `URL.origin`, which is "null" for the scheme of an app or a browser extension. */
export function allowedOrigin(text: string): string {
  const url = URL.parse(text)
  if (url?.host && !text.includes('*') && url.pathname.length <= 1) return `${url.protocol}//${url.host}`
  throw new UserError(runningMessages.badAllowedOrigin({ text }))
}

/** Lets a page of an allowed origin read the response. Says whether the request was a preflight, now answered. */
export function shareWithOrigin({ method, headers }: IncomingMessage, response: ServerResponse): boolean {
  response.setHeader('access-control-allow-origin', String(headers.origin))
  response.setHeader('access-control-expose-headers', '*')
  response.setHeader('vary', 'origin')
  const wantedMethod = headers['access-control-request-method']
  if (method !== 'OPTIONS' || wantedMethod === undefined) return false
  response.writeHead(204, {
    'access-control-allow-methods': wantedMethod,
    'access-control-allow-headers': headers['access-control-request-headers'] ?? '',
  })
  response.end()
  return true
}
