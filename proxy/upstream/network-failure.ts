import { errorCode } from '../../common/errors.ts'
import { type Failure, type FailureReason, failureOf } from '../failure.ts'

const CONNECT_PROBLEMS: [codes: RegExp, reason: FailureReason][] = [
  [/CERT|UNABLE_TO_|INVALID_CA|UND_ERR_PRX_TLS/, 'certificate'],
  [/EMFILE|ENFILE/, 'no_descriptors'],
  [/ECONNREFUSED/, 'refused'],
  [/ENOTFOUND|EAI_/, 'dns'],
  [/TIMEOUT|ETIMEDOUT/, 'connect_timeout'],
  [/UNREACH|ENETDOWN|EADDRNOTAVAIL/, 'no_route'],
  [/UND_ERR_(ABORTED|PRX|SOCKS)/, 'system_proxy'],
  [/ERR_SSL|EPROTO/, 'tls_handshake'],
]

/** Built from the error's code alone: its message may hold a URL, and so a key. */
export function networkFailure(error: Error, { host }: URL, connected: boolean): Failure {
  const code = String(errorCode(error) ?? error.name)
  const [, reason = 'connect_failed'] = CONNECT_PROBLEMS.find(([codes]) => codes.test(code)) ?? []
  return failureOf(connected ? 'connection_cut' : reason, { host, code })
}
