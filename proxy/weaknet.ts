import { randomBytes } from 'node:crypto'
import { setMaxListeners } from 'node:events'
import { join } from 'node:path'
import type { Duplex } from 'node:stream'
import { Activity } from './activity/activity.ts'
import { type Journal, journalOf, type Status, statusOf } from './activity/status.ts'
import { ReplyCache } from './cache/reply-cache.ts'
import { createHandler, type Destination, type Handler } from './client/handle.ts'
import { tunnel } from './client/tunnel.ts'
import { Flights } from './flight/flights.ts'
import type { Params } from './params/definitions.ts'
import type { ParamsFile } from './params/file.ts'
import { ParamStore } from './params/store.ts'
import type { Services } from './services.ts'
import { SetupError } from './setup-error.ts'
import { basePath, portOf } from './upstream/address.ts'
import { loadUpstreams } from './upstream/config.ts'
import { Network } from './upstream/network.ts'
import { Upstream } from './upstream/upstream.ts'

export interface WeaknetOptions {
  /** Holds the cache and config.json. */
  home: string
  paramsFile: ParamsFile
  overrides: Partial<Params>
  /** The URL of the default upstream, if one was given. */
  upstream: string | undefined
  cacheUrl: string | undefined
  /** Where the server listens, so that it is never its own upstream. */
  self: { host: string; port: number }
  env: NodeJS.ProcessEnv
  warn(message: string): void
}

/** The proxy, without a server of its own: it is handed requests. Throws `SetupError` on a bad setting. */
export class Weaknet {
  readonly params: ParamStore
  readonly activity = new Activity()
  readonly handle: Handler
  readonly #services: Services
  readonly #flights: Flights
  readonly #draining = new AbortController()

  constructor(options: WeaknetOptions) {
    const { home, cacheUrl, self, env } = options
    const warn = (message: string): void => options.warn(message)
    if (cacheUrl !== undefined && !/^rediss?:$/.test(URL.parse(cacheUrl)?.protocol ?? '')) {
      throw new SetupError('--cache-url must start with redis:// or rediss://.')
    }
    const configs = loadUpstreams({ configPath: join(home, 'config.json'), flag: options.upstream, env, self })
    const network = new Network(env, self.port)
    // A bad proxy variable stops the start, not the first request.
    for (const { url } of configs) network.dispatcherFor(url)
    const params = new ParamStore(options.paramsFile, options.overrides, warn)
    const upstreams = new Map(configs.map((config) => [config.name, new Upstream(config, params, network, home)]))
    for (const [name, { link }] of upstreams) link.on('change', (change) => this.activity.emit('link', name, change))
    setMaxListeners(0, this.#draining.signal)

    this.params = params
    const cache = new ReplyCache(cacheUrl ? { url: cacheUrl } : { file: join(home, 'cache.sqlite') }, params, warn)
    this.#services = {
      params,
      activity: this.activity,
      cache,
      draining: this.#draining.signal,
      network,
      upstreams,
      warn,
    }
    this.#flights = new Flights(this.#services)
    this.handle = createHandler(this.#services, this.#flights, `1.1 ballast-${randomBytes(6).toString('hex')}`)
  }

  /** Where a forward proxy's client is going, if that is under a configured upstream. */
  destinationOf({ origin, pathname, search }: URL): Destination | undefined {
    const [match] = [...this.#services.upstreams.values()]
      .map(({ name, config }) => ({ name, origin: config.url.origin, base: basePath(config.url) }))
      .filter((upstream) => upstream.origin === origin && `${pathname}/`.startsWith(`${upstream.base}/`))
      .sort((a, b) => b.base.length - a.base.length)
    return match && { upstream: match.name, path: pathname.slice(match.base.length) || '/', search }
  }

  /** Takes over the socket of a CONNECT, if `authority` is the host and port of a configured upstream. */
  tunnel(client: Duplex, authority: string): boolean {
    const upstream = [...this.#services.upstreams.values()].find(
      ({ config: { url } }) => `${url.hostname}:${portOf(url)}` === authority.toLowerCase(),
    )
    if (upstream) tunnel(client, upstream, this.#services)
    return upstream !== undefined
  }

  status(): Status {
    return statusOf(this.#services)
  }

  journal(): Journal {
    return journalOf(this.#services)
  }

  /** Ends every wait and probes every link. Returns how many requests were waiting. */
  retryNow(): number {
    for (const { heartbeat } of this.#services.upstreams.values()) heartbeat.probeSoon()
    const waiting = this.activity.active.filter(({ progress }) => progress.wake)
    for (const { progress } of waiting) progress.wake?.()
    return waiting.length
  }

  async forget(cacheKey: string): Promise<void> {
    await this.#services.cache.forget(cacheKey)
    for (const { progress } of this.activity.recent) if (progress.cacheKey === cacheKey) progress.cacheKey = undefined
  }

  async clearCache(): Promise<void> {
    await this.#services.cache.clear()
    for (const { progress } of this.activity.recent) progress.cacheKey = undefined
  }

  /** From now on, attempts under way may finish and no new one begins. */
  drain(): void {
    this.#draining.abort()
  }

  async close(): Promise<void> {
    this.drain()
    this.#flights.cancelAll()
    for (const { heartbeat } of this.#services.upstreams.values()) heartbeat.stop()
    await Promise.all([this.#services.cache.close(), this.#services.network.close()])
  }
}
