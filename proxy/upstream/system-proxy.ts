import { BlockList, isIP } from 'node:net'
import { UserError } from '../../common/errors.ts'
import { isLoopback, portOf } from './address.ts'
import { badUpstream } from './messages.ts'

function variable(env: NodeJS.ProcessEnv, name: string): string {
  return (env[name.toLowerCase()] || env[name] || '').trim()
}

/** Such as 10.0.0.0/8. As in curl, it covers only a host that is written as an address. */
function isInRange(host: string, entry: string): boolean {
  const [, start = '', bits] = /^\[?(.+?)\]?\/(\d+)$/.exec(entry) ?? []
  const version = isIP(host)
  if (version === 0 || isIP(start) !== version || Number(bits) > (version === 4 ? 32 : 128)) return false
  const family = version === 4 ? 'ipv4' : 'ipv6'
  const range = new BlockList()
  range.addSubnet(start, Number(bits), family)
  return range.check(host, family)
}

/** A name covers its subdomains, with or without a leading dot, and may have a port. */
function isExempt(url: URL, noProxy: string): boolean {
  const host = url.hostname.replace(/^\[|\]$|\.$/g, '')
  return noProxy.split(/[\s,]+/).some((entry) => {
    if (entry.includes('/')) return isInRange(host, entry)
    const [, name = entry, port] = /^(\[.*\]|[^:]*)(?::(\d+))?$/.exec(entry) ?? []
    const domain = name.toLowerCase().replace(/^\*?\.|^\[|\]$|\.$/g, '')
    return (
      (port === undefined || Number(port) === portOf(url)) &&
      (domain === '*' || host === domain || host.endsWith(`.${domain}`))
    )
  })
}

/** The proxy that the environment names for an address. Loopback never has one. */
export function systemProxyFor(url: URL, env: NodeJS.ProcessEnv): URL | undefined {
  // In DSH's order.
  const names = url.protocol === 'https:' ? ['HTTPS_PROXY', 'ALL_PROXY', 'HTTP_PROXY'] : ['HTTP_PROXY', 'ALL_PROXY']
  const name = names.find((key) => variable(env, key))
  if (name === undefined || isLoopback(url.hostname) || isExempt(url, variable(env, 'NO_PROXY'))) return undefined
  const text = variable(env, name)
  const proxy = URL.parse(text.includes('://') ? text.replace(/^socks5h:/, 'socks5:') : `http://${text}`)
  if (proxy && /^(https?|socks5?):$/.test(proxy.protocol)) return proxy
  throw new UserError(badUpstream.systemProxy({ name }))
}
