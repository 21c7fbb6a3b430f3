import { UserError } from '../../common/errors.ts'
import { sshMessages } from './messages.ts'

/** Neither can begin an option, or mean anything to the shell that runs a ProxyCommand. */
const HOST = /^(\w[\w.-]*|\[[\da-f:.]+\])$/i
const USER = /^(\w([\w.+-]|%40)*)?$/

export interface SshAddress {
  url: URL
  /** `user@host`, or the host alone. */
  destination: string
  /** The words that name it to ssh. */
  words: string[]
}

export function isSshUrl(text: string): boolean {
  return /^\s*ssh:/i.test(text)
}

/** `source` says where the text came from. The text itself is not repeated, as it may hold a password. */
export function parseSshUrl(text: string, source: string): SshAddress {
  const url = URL.parse(text.trim().replace(/\/$/, ''))
  if (url?.password) throw new UserError(sshMessages.passwordInUrl({ source }))
  const hasMore = url && (url.pathname || url.search || url.hash || url.port === '0')
  if (url?.protocol !== 'ssh:' || !HOST.test(url.hostname) || !USER.test(url.username) || hasMore) {
    throw new UserError(sshMessages.badUrl({ source }))
  }
  const host = url.hostname.replace(/^\[|\]$/g, '')
  const destination = url.username ? `${decodeURIComponent(url.username)}@${host}` : host
  return { url, destination, words: [...(url.port ? ['-p', url.port] : []), destination] }
}
