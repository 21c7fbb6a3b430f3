import type { Headers } from '../reply/log.ts'

/** A shorter value is a stand-in, such as "none", and may well be an ordinary word too. */
const SHORTEST_CREDENTIAL = 10
const CREDENTIAL_HEADER = /^(authorization|(x-(goog-)?)?api-key)$/
const CREDENTIAL_VARIABLE = /(^|_)(API_?KEY|ACCESS_KEY|TOKEN|SECRET|PASSWORD)$/i

const LOOKS: [name: string, pattern: RegExp][] = [
  ['a private key', /-----BEGIN [A-Z ]*PRIVATE KEY/],
  ['an API key', /\b(sk-[\w-]{20}|[sr]k_live_\w{16}|AIza[\w-]{35}|(AKIA|ASIA)[A-Z\d]{16})/],
  [
    'an access token',
    /\b(gh[pousr]_\w{30}|github_pat_\w{30}|glpat-[\w-]{20}|xox[a-z]-[\w-]{10}|(npm|hf)_[A-Za-z\d]{30})/,
  ],
  ['a JSON web token', /\beyJ[\w-]{10,2000}\.eyJ[\w-]{10}/],
  ['a password in a URL', /:\/\/[^\s/:@"]{1,100}:[^\s/@"<$]{3,200}@/],
  [
    'a password or key',
    /(password|passwd|secret|api_?key|token)\\?["']? ?[:=] ?\\?["']?(?=[\w+/-]{0,40}\d)[\w+/-]{12}/i,
  ],
]

/** The values that are known to be credentials, the longest first. */
export function credentialsIn(headers: Headers, env: NodeJS.ProcessEnv): string[] {
  const named = (values: Headers, name: RegExp): string[] =>
    Object.entries(values).flatMap(([key, value]) => (name.test(key) ? (value ?? []) : []))
  return [...named(headers, CREDENTIAL_HEADER), ...named(env, CREDENTIAL_VARIABLE)]
    .map((value) => value.replace(/^(bearer|basic) +/i, '').trim())
    .filter((value) => value.length >= SHORTEST_CREDENTIAL)
    .sort((a, b) => b.length - a.length)
}

/** What looks like a secret in a text, with its line, from 1. */
export function secretsIn(text: string): { line: number; name: string }[] {
  return text.split('\n').flatMap((line, index) => {
    const [name] = LOOKS.find(([, pattern]) => pattern.test(line)) ?? []
    return name ? [{ line: index + 1, name }] : []
  })
}
