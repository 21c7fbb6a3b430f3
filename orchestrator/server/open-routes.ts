/** These show no prompt or key, and change nothing. */
const OPEN_ON_LOOPBACK = /^\/(|healthz|metrics|openapi\.json|favicon\.ico|api\/weaknet\/.*)$/

/** Whether a caller on loopback needs the token. On any other interface all but /healthz do. */
export function needsToken(method: string, path: string): boolean {
  return !((method === 'GET' || method === 'HEAD') && OPEN_ON_LOOPBACK.test(path))
}
