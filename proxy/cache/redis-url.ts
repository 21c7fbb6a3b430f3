import { UserError } from '../../common/errors.ts'

const ENCODING = 'Write # as %23, / as %2F, ? as %3F and % as %25.'

function isDecodable(text: string): boolean {
  try {
    decodeURIComponent(text)
    return true
  } catch {
    return false
  }
}

/** No message quotes the URL, since it may hold a password. */
export function checkRedisUrl(text: string): void {
  const [, rest] = /^\s*rediss?:\/\/(.*)$/is.exec(text) ?? []
  if (rest === undefined) throw new UserError('--cache-url must start with redis:// or rediss://.')
  // Checked before parsing: some of these parse, with a part of the password for the host's port.
  const credentials = rest.slice(0, Math.max(0, rest.lastIndexOf('@')))
  if (/[#/?]/.test(credentials) || !isDecodable(credentials))
    throw new UserError(`The user name or password in --cache-url must be percent-encoded. ${ENCODING}`)
  if (!/^(\/\d*)?$/.test(URL.parse(text)?.pathname ?? 'invalid'))
    throw new UserError('--cache-url must have the form redis://[user:password@]host[:port][/database number].')
}
