/** These show no prompt or key, and change nothing. */
const OPEN_ON_LOOPBACK = /^\/(|healthz|metrics|openapi\.json|favicon\.ico|api\/weaknet\/.*)$/

const isReading = (method: string): boolean => method === 'GET' || method === 'HEAD'

/** Whether a caller on loopback needs the token. On any other interface all but /healthz do. */
export function needsToken(method: string, path: string): boolean {
  return !(isReading(method) && OPEN_ON_LOOPBACK.test(path))
}

/** Whether a limited sign-in will do. A new route that changes something is out of its reach until it is listed here. */
export function runsNoCode(method: string, path: string): boolean {
  return isReading(method) || /^\/api\/(sign-in|weaknet\/.*)$/.test(path)
}
