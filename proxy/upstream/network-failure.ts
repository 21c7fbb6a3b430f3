import type { Failure } from '../failure.ts'

const CONNECT_PROBLEMS: [codes: RegExp, words: (host: string) => string][] = [
  [/ECONNREFUSED/, (host) => `The connection to ${host} was refused`],
  [/ENOTFOUND|EAI_/, (host) => `The name ${host} could not be looked up`],
  [/TIMEOUT|ETIMEDOUT/, (host) => `Connecting to ${host} timed out`],
  [/UNREACH|ENETDOWN|EADDRNOTAVAIL/, (host) => `There is no route to ${host}`],
  [/UND_ERR_(ABORTED|PRX|SOCKS)/, (host) => `The system's proxy did not connect to ${host}`],
  [/ERR_SSL|EPROTO/, (host) => `${host} did not complete a TLS handshake`],
]
const BAD_CERTIFICATE = /CERT|UNABLE_TO_|INVALID_CA|UND_ERR_PRX_TLS/

/** Built from the error's code alone: its message may hold a URL, and so a key. */
export function networkFailure(error: Error, url: URL, connected: boolean): Failure {
  const code = String((error as NodeJS.ErrnoException).code ?? error.name)
  if (connected) return { kind: 'cut', message: `The connection to ${url.host} was cut (${code}).` }
  if (BAD_CERTIFICATE.test(code)) {
    const advice = 'Sign in to the network, or name its CA in NODE_EXTRA_CA_CERTS.'
    return { kind: 'portal', message: `The certificate shown for ${url.host} is not trusted (${code}). ${advice}` }
  }
  const words =
    CONNECT_PROBLEMS.find(([codes]) => codes.test(code))?.[1](url.host) ?? `Could not connect to ${url.host}`
  return { kind: 'unreachable', message: `${words} (${code}).` }
}
