import { UserError } from '../../common/errors.ts'
import { badUpstream } from './messages.ts'

/** Takes a host as a URL spells it, or a bare IPv6 address. */
export function isLoopback(hostname: string): boolean {
  return /^(localhost\.?|127(\.\d{1,3}){3}|\[?::1\]?|\[?::ffff:(127(\.\d{1,3}){3}|7f[\da-f]{2}:[\da-f]{1,4})\]?)$/i.test(
    hostname,
  )
}

export function portOf(url: URL): number {
  return Number(url.port || (url.protocol === 'https:' ? 443 : 80))
}

/** `source` says where the text came from. The text itself is not repeated, as it may hold a key. */
export function parseBaseUrl(text: string, source: string): URL {
  const url = URL.parse(text.trim())
  if (!url || !/^https?:$/.test(url.protocol)) throw new UserError(badUpstream.notAUrl({ source }))
  if (url.username || url.password) throw new UserError(badUpstream.hasPassword({ source }))
  return url
}

export function basePath(url: URL): string {
  return url.pathname.replace(/\/+$/, '')
}

/** Without the query, where some providers take the key, or the token of another Ballast. */
export function displayUrl(url: URL): string {
  if (url.protocol === 'ssh:') return url.href
  return url.origin + basePath(url).replace(/^\/t\/[^/]+/, '/t/…')
}
