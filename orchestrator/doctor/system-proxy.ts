import { isLoopback } from '../../proxy/index.ts'
import { type Finding, fail, ok, warn } from './finding.ts'
import { systemProxyMessages as said } from './network-messages.ts'
import { leadsTo, type Server } from './server.ts'

/** Node wants the host by name: `localhost` does not cover 127.0.0.1, and neither does 127.0.0.0/8. */
function isExempt({ hostname, host }: URL, noProxy: string): boolean {
  const entries = noProxy.toLowerCase().split(/[\s,]+/)
  return noProxy === '*' || entries.includes(hostname) || entries.includes(host)
}

/** Before 0.1.3, DSH leaves proxies to Node's fetch, which ignores the proxy variables unless it is told otherwise. */
function nodeUsesProxy({ NODE_USE_ENV_PROXY, NODE_OPTIONS = '' }: NodeJS.ProcessEnv): boolean {
  return NODE_USE_ENV_PROXY === '1' || NODE_OPTIONS.includes('--use-env-proxy')
}

/**
 * Whether a proxy would take the requests that are meant for the server. Its URL may hold a password, and is not shown.
 * A DSH that handles the proxy variables itself always goes to loopback directly.
 */
export function checkSystemProxy(server: Server, env: NodeJS.ProcessEnv, dshHandlesProxies = false): Finding {
  const { hostname } = server.url
  const name = ['http_proxy', 'HTTP_PROXY', 'all_proxy', 'ALL_PROXY'].find((candidate) => env[candidate])
  const proxy = name ? URL.parse(env[name] ?? '') : null
  const exemptions = env.no_proxy ? 'no_proxy' : 'NO_PROXY'
  const isDirect = dshHandlesProxies && isLoopback(hostname)
  if (!name || isDirect || (proxy && leadsTo(server, proxy)) || isExempt(server.url, env[exemptions] ?? '')) {
    return ok('system-proxy', said.harmless({ host: hostname }))
  }
  const facts = { name, exemptions, host: hostname }
  const remedy = said.exempt({ exemptions, host: hostname })
  return nodeUsesProxy(env) && /^http/i.test(name)
    ? fail('system-proxy', said.capturesDsh(facts), remedy)
    : warn('system-proxy', said.capturesOthers(facts), remedy)
}
