import { Agent, type Dispatcher, EnvHttpProxyAgent } from 'undici'
import { SetupError } from '../setup-error.ts'
import { isLoopback } from './address.ts'

const AGENT_OPTIONS = {
  // With HTTP/2, one dead connection would take several streams with it.
  allowH2: false,
  // The watchdog keeps these times: undici's clock is coarse, and its limits cannot change live.
  headersTimeout: 0,
  bodyTimeout: 0,
  // TCP keep-alives end a silent connection whose route has gone.
  connect: { timeout: 10_000, keepAliveInitialDelay: 15_000 },
} satisfies Agent.Options

function proxyFrom(env: NodeJS.ProcessEnv, name: string, ownPort: number): string {
  const text = (env[name.toLowerCase()] || env[name] || '').trim()
  if (text === '') return ''
  const url = URL.parse(text.includes('://') ? text : `http://${text}`)
  if (!url || !/^(https?|socks5?):$/.test(url.protocol)) {
    throw new SetupError(`${name} must be an http://, https:// or socks5:// URL.`)
  }
  // A shell that sends its programs through Ballast must not send Ballast through itself.
  return isLoopback(url.hostname) && Number(url.port) === ownPort ? '' : url.href
}

/** The ways out of this machine: through the system's proxy where one is set, but never for loopback. */
export class Network {
  readonly #direct = new Agent(AGENT_OPTIONS)
  readonly #proxied: Dispatcher | undefined

  constructor(env: NodeJS.ProcessEnv, ownPort: number) {
    const httpProxy = proxyFrom(env, 'HTTP_PROXY', ownPort)
    const httpsProxy = proxyFrom(env, 'HTTPS_PROXY', ownPort)
    const noProxy = env.no_proxy || env.NO_PROXY || ''
    if (httpProxy || httpsProxy)
      this.#proxied = new EnvHttpProxyAgent({ ...AGENT_OPTIONS, httpProxy, httpsProxy, noProxy })
  }

  dispatcherFor(url: URL): Dispatcher {
    return isLoopback(url.hostname) ? this.#direct : (this.#proxied ?? this.#direct)
  }

  async close(): Promise<void> {
    await Promise.all([this.#direct.destroy(), this.#proxied?.destroy()])
  }
}
