import { once } from 'node:events'
import { connect } from 'node:net'
import type { Duplex } from 'node:stream'
import { Agent } from 'undici'
import { isLoopback, portOf } from './address.ts'
import { CONNECT_TIMEOUT_MS, Connection, isSocks } from './connection.ts'
import { connector } from './connector.ts'
import { systemProxyFor } from './system-proxy.ts'
import { showsSendState } from './tcp-state.ts'

/** A connection can die unnoticed while it idles. Where that cannot be seen afterwards either, it is kept only briefly. */
const IDLE_MS = { observable: 4000, unobservable: 1000 }

const CONNECT_OPTIONS = {
  timeout: CONNECT_TIMEOUT_MS,
  allowH2: false,
  // Node gives up on each address but the last after this long. Its own 250 ms is less than one lost packet costs.
  autoSelectFamilyAttemptTimeout: 2500,
}

/** The ways out of this machine: through the system's proxy where one is set, and otherwise direct. */
export class Network {
  readonly #env: NodeJS.ProcessEnv
  readonly #ownPort: number
  readonly #connect = connector(CONNECT_OPTIONS)
  readonly #tunnels = new Agent({ connect: this.#connect })
  readonly #open = new Set<Connection>()
  /** Each with the timer that closes it, oldest first. */
  readonly #idle = new Map<Connection, NodeJS.Timeout>()

  constructor(env: NodeJS.ProcessEnv, ownPort: number) {
    this.#env = env
    this.#ownPort = ownPort
  }

  /** The caller has it alone, until `keep` or `discard`. */
  connectionTo(url: URL, isFresh: boolean): Connection {
    const idle = isFresh ? undefined : [...this.#idle.keys()].findLast(({ origin }) => origin === url.origin)
    if (idle?.hasLostAddress) this.discard(idle)
    else if (idle) {
      clearTimeout(this.#idle.get(idle))
      this.#idle.delete(idle)
      return idle
    }
    const connection = new Connection(url.origin, this.proxyFor(url), this.#connect)
    this.#open.add(connection)
    return connection
  }

  keep(connection: Connection): void {
    const isObservable = connection.peer === 'loopback' || (connection.peer === 'provider' && showsSendState)
    const idleMs = isObservable ? IDLE_MS.observable : IDLE_MS.unobservable
    this.#idle.set(connection, setTimeout(() => this.discard(connection), idleMs).unref())
  }

  discard(connection: Connection): void {
    clearTimeout(this.#idle.get(connection))
    this.#idle.delete(connection)
    // Later, since undici may be in the middle of this connection's callbacks.
    if (this.#open.delete(connection)) queueMicrotask(() => void connection.dispatcher.destroy())
  }

  canTunnelTo(url: URL): boolean {
    return !isSocks(this.proxyFor(url))
  }

  /** A bare connection to the address's host and port. */
  async tunnelTo(url: URL, signal: AbortSignal): Promise<Duplex> {
    const proxy = this.proxyFor(url)
    const limited = AbortSignal.any([signal, AbortSignal.timeout(CONNECT_TIMEOUT_MS)])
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
    for (const connection of this.#open) this.discard(connection)
    await this.#tunnels.destroy()
  }

  /** Throws `UserError` when the proxy variable that applies is not a URL. */
  proxyFor(url: URL): URL | undefined {
    const proxy = systemProxyFor(url, this.#env)
    // A shell that sends its programs through Ballast must not send Ballast through itself.
    return proxy && isLoopback(proxy.hostname) && portOf(proxy) === this.#ownPort ? undefined : proxy
  }

  async #tunnelThrough(proxy: URL, host: string, signal: AbortSignal): Promise<Duplex> {
    const login = Buffer.from(decodeURIComponent(`${proxy.username}:${proxy.password}`)).toString('base64')
    const headers = { host, ...(proxy.username && { 'proxy-authorization': `Basic ${login}` }) }
    const { statusCode, socket } = await this.#tunnels.connect({ origin: proxy.origin, path: host, headers, signal })
    if (statusCode === 200) return socket
    socket.destroy()
    throw Object.assign(new Error('The proxy refused the tunnel.'), { code: `UND_ERR_PRX_${statusCode}` })
  }
}
