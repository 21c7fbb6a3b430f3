import { DEFAULT_UPSTREAM, type Destination } from '../../proxy/index.ts'

/** Ballast's own routes, and names with a dot, which browsers ask for unbidden (favicon.ico, .well-known). */
const OWN_PATH = /^\/(api|healthz|metrics|t|u|[^/]*\.[^/]*)?(\/|$)/

export interface ProxyRoute extends Destination {
  /** From a base URL of the form /t/<token>/v1. */
  token: string | undefined
}

function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment)
  } catch {
    return segment
  }
}

/** DSH keeps a base URL's trailing slash, which doubles it. */
export function tidyPath(pathname: string): string {
  return pathname.replace(/\/{2,}/g, '/').replace(/(?<=.)\/$/, '')
}

/** Where the proxy should send a request, or undefined if it is for Ballast itself. */
export function proxyRoute({ pathname, search }: URL): ProxyRoute | undefined {
  const [, token, rest = ''] = /^(?:\/t\/([^/]+))?(.*)$/.exec(tidyPath(pathname)) ?? []
  const [prefix = '', upstream = DEFAULT_UPSTREAM] = /^(?:\/u\/([^/]+))?(?:\/v1(?=\/|$))?/.exec(rest) ?? []
  if (prefix === '' && OWN_PATH.test(rest || '/')) return undefined
  return { upstream, path: rest.slice(prefix.length) || '/', search, token: token && decoded(token) }
}
