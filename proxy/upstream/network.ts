import { once } from 'node:events'
import { connect } from 'node:net'
import type { Duplex } from 'node:stream'
import { Agent, type Dispatcher, ProxyAgent } from 'undici'
import { isLoopback, portOf } from './address.ts'
import { connector } from './connector.ts'
import { systemProxyFor } from './system-proxy.ts'

/** TCP keep-alives end a silent connection whose route has gone. */
const SOCKET_OPTIONS = { timeout: 10_000, keepAliveInitialDelay: 15_000 }

const AGENT_OPTIONS = {
  // With HTTP/2, one dead connection would take several streams with it.
  allowH2: false,
  // On a bad network, the longer a connection has idled, the likelier it is dead.
  keepAliveMaxTimeout: 10_000,
} satisfies Agent.Options

const isSocks = (proxy: URL | undefined): boolean => proxy?.protocol.startsWith('socks') ?? false

function agentThrough(proxy: URL): Dispatcher {
  // Given proxyTls, undici would speak TLS to a SOCKS proxy.
  const connecting = isSocks(proxy) ? { connectTimeout: SOCKET_OPTIONS.timeout } : { proxyTls: SOCKET_OPTIONS }
  return new ProxyAgent({ ...AGENT_OPTIONS, ...connecting, uri: proxy.href })
}

/** The ways out of this machine: through the system's proxy where one is set, and otherwise direct. */
export class Network {
  readonly #env: NodeJS.ProcessEnv
  readonly #ownPort: number
  readonly #direct = new Agent({
    ...AGENT_OPTIONS,
    connect: connector({ ...SOCKET_OPTIONS, allowH2: AGENT_OPTIONS.allowH2 }),
  })
  readonly #byOrigin = new Map<string, Dispatcher>()

  constructor(env: NodeJS.ProcessEnv, ownPort: number) {
    this.#env = env
    this.#ownPort = ownPort
  }

  /** Throws `UserError` when the proxy variable that applies is not a URL. */
  dispatcherFor(url: URL): Dispatcher {
    let dispatcher = this.#byOrigin.get(url.origin)
    if (!dispatcher) {
      const proxy = this.#proxyFor(url)
      dispatcher = proxy ? agentThrough(proxy) : this.#direct
      this.#byOrigin.set(url.origin, dispatcher)
    }
    return dispatcher
  }

  canTunnelTo(url: URL): boolean {
    return !isSocks(this.#proxyFor(url))
  }

  /** A bare connection to the address's host and port. */
  async tunnelTo(url: URL, signal: AbortSignal): Promise<Duplex> {
    const proxy = this.#proxyFor(url)
    const limited = AbortSignal.any([signal, AbortSignal.timeout(SOCKET_OPTIONS.timeout)])
    if (proxy) return this.#tunnelThrough(proxy, `${url.hostname}:${portOf(url)}`, limited)
    const socket = connect({ host: url.hostname.replace(/^\[|\]$/g, ''), port: portOf(url), noDelay: true })
    try {
      await once(socket, 'connect', { signal: limited })
      return socket
    } catch (error) {
      socket.destroy()
      throw error
    }
  }

  async close(): Promise<void> {
    await Promise.all(
      [...new Set([this.#direct, ...this.#byOrigin.values()])].map((dispatcher) => dispatcher.destroy()),
    )
  }

  #proxyFor(url: URL): URL | undefined {
    const proxy = systemProxyFor(url, this.#env)
    // A shell that sends its programs through Ballast must not send Ballast through itself.
    return proxy && isLoopback(proxy.hostname) && portOf(proxy) === this.#ownPort ? undefined : proxy
  }

  async #tunnelThrough(proxy: URL, host: string, signal: AbortSignal): Promise<Duplex> {
    const login = Buffer.from(decodeURIComponent(`${proxy.username}:${proxy.password}`)).toString('base64')
    const headers = { host, ...(proxy.username && { 'proxy-authorization': `Basic ${login}` }) }
    const { statusCode, socket } = await this.#direct.connect({ origin: proxy.origin, path: host, headers, signal })
    if (statusCode === 200) return socket
    socket.destroy()
    throw Object.assign(new Error('The proxy refused the tunnel.'), { code: `UND_ERR_PRX_${statusCode}` })
  }
}
