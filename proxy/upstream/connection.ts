import type { Socket } from 'node:net'
import { type buildConnector, Client, type Dispatcher, ProxyAgent } from 'undici'
import { isLoopback } from './address.ts'
import { hasListedAddress } from './tcp-state.ts'

export const CONNECT_TIMEOUT_MS = 10_000
/** Proxy apps that capture all of a machine's traffic answer at made-up addresses from this range (RFC 2544). */
const MADE_UP_ADDRESS = /^198\.1[89]\./

/** With HTTP/2, one dead connection would take several streams with it. */
const HTTP_1 = { allowH2: false }

export const isSocks = (proxy: URL | undefined): boolean => proxy?.protocol.startsWith('socks') ?? false

function agentThrough(proxy: URL): Dispatcher {
  // Given proxyTls, undici would speak TLS to a SOCKS proxy.
  const connecting = isSocks(proxy)
    ? { connectTimeout: CONNECT_TIMEOUT_MS }
    : { proxyTls: { timeout: CONNECT_TIMEOUT_MS } }
  return new ProxyAgent({ ...HTTP_1, ...connecting, uri: proxy.href })
}

/** One connection to an origin, made on first use. A pool of undici's would hide which socket a request went on. */
export class Connection {
  readonly origin: string
  readonly dispatcher: Dispatcher
  /** Undefined until it has connected, and through the system's proxy. */
  socket: Socket | undefined
  #hadListedAddress = false

  constructor(origin: string, proxy: URL | undefined, connect: buildConnector.connector) {
    this.origin = origin
    const connectAndKeep: buildConnector.connector = (target, connected) =>
      connect(target, (...result) => {
        this.socket = result[1] ?? undefined
        this.#hadListedAddress = this.peer === 'provider' && hasListedAddress(this.socket as Socket)
        connected(...result)
      })
    this.dispatcher = proxy ? agentThrough(proxy) : new Client(origin, { ...HTTP_1, connect: connectAndKeep })
  }

  /** Some systems never list the address in use, so only one that was listed can be missed. */
  get hasLostAddress(): boolean {
    return this.#hadListedAddress && this.socket?.destroyed === false && !hasListedAddress(this.socket)
  }

  /**
   * Who answers our TCP packets. A proxy stays alive whatever has become of its own connection to the provider, and a
   * program on loopback may be the provider or a tunnel to it.
   */
  get peer(): 'provider' | 'loopback' | 'proxy' {
    const address = this.socket?.remoteAddress
    if (!address || MADE_UP_ADDRESS.test(address)) return 'proxy'
    return isLoopback(address) ? 'loopback' : 'provider'
  }
}
