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
}

export function ok(check: CheckName, message: string): Finding {
  return { check, status: 'ok', message }
}

export function warn(check: CheckName, message: string, remedy: string): Finding {
  return { check, status: 'warn', message, remedy }
}

export function fail(check: CheckName, message: string, remedy: string): Finding {
  return { check, status: 'fail', message, remedy }
}

/** For a way that requests do not usually take. */
export function softened(finding: Finding): Finding {
  return finding.status === 'fail' ? { ...finding, status: 'warn' } : finding
}
