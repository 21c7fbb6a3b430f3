import { localize, type Message } from '../../common/message.ts'

export type CheckName =
  | 'dsh'
  | 'account'
  | 'server'
  | 'env-file'
  | 'dsh-config'
  | 'route'
  | 'system-proxy'
  | 'ssh'
  | 'remote-node'
  | 'relay'
  | 'upstream'
  | 'dns'
  | 'tls'
  | 'portal'

export interface Finding {
  check: CheckName
  /** `fail` stops requests, or takes them past Ballast. `warn` may. */
  status: 'ok' | 'warn' | 'fail'
  message: string
  /** What to do about it. */
  remedy?: string
  localized: { message: Message; remedy?: Message }
}

export function ok(check: CheckName, message: Message): Finding {
  return { check, status: 'ok', ...localize({ message }) }
}

export function warn(check: CheckName, message: Message, remedy: Message): Finding {
  return { check, status: 'warn', ...localize({ message, remedy }) }
}

export function fail(check: CheckName, message: Message, remedy: Message): Finding {
  return { check, status: 'fail', ...localize({ message, remedy }) }
}

/** For a way that requests do not usually take. */
export function softened(finding: Finding): Finding {
  return finding.status === 'fail' ? { ...finding, status: 'warn' } : finding
}
