import { join } from 'node:path'
import type { Duplex } from 'node:stream'
import type { Activity } from './activity/activity.ts'
import type { RequestRecord } from './activity/request-record.ts'
import type { Journal, Status } from './activity/shapes.ts'
import { checkRedisUrl } from './cache/redis-url.ts'
import { ReplyCache } from './cache/reply-cache.ts'
import { createHandler, type Destination, type Handler } from './client/handle.ts'
import type { ClientServices } from './client/serve-generation.ts'
import { tunnel } from './client/tunnel.ts'
import { Flights } from './flight/flights.ts'
import { Job } from './flight/job.ts'
import { Ledger } from './ledger/ledger.ts'
import { readOwnPrices } from './ledger/query.ts'
import type { Params } from './params/definitions.ts'
import type { ParamsFile } from './params/file.ts'
import { ParamStore } from './params/store.ts'
import { createServices, type ServiceOptions, type Services } from './services.ts'
import { journalOf, statusOf } from './status.ts'
import type { Tape } from './tapes/tape.ts'
import { basePath, portOf } from './upstream/address.ts'

export interface WeaknetOptions extends ServiceOptions {
  paramsFile: ParamsFile
  overrides: Partial<Params>
  cacheUrl: string | undefined
  tape?: Tape | undefined
}

/** The proxy, without a server of its own: it is handed requests. Throws `UserError` on a bad setting. */
export class Weaknet {
  readonly params: ParamStore
  readonly activity: Activity
  readonly ledger: Ledger
  readonly handle: Handler
  readonly #services: Services & ClientServices

  constructor(options: WeaknetOptions) {
    const { home, cacheUrl, warn } = options
    if (cacheUrl !== undefined) checkRedisUrl(cacheUrl)
    this.params = new ParamStore(options.paramsFile, options.overrides, warn)
    const prices = readOwnPrices(home)
    const source = options.tape?.source
    const services = createServices({ ...options, isOffline: source !== undefined }, this.params)
    if (source) services.transport = { ...services.transport, checkPassThrough: (call) => source.refuse(call) }
    options.tape?.listen?.(services.activity)
    const cache = new ReplyCache(cacheUrl ? { url: cacheUrl } : { file: join(home, 'cache.sqlite') }, this.params, warn)
    this.ledger = new Ledger(home, prices, services)
    const admit: ClientServices['admit'] = ({ upstream, body }, session) =>
      this.ledger.admit({ upstream: upstream.name, session, body })
    this.#services = { ...services, cache, admit, source, flights: new Flights(services) }
    this.activity = services.activity
    this.handle = createHandler(this.#services)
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
    if (this.#services.source) return false
    const upstream = [...this.#services.upstreams.values()].find(
      ({ config: { url } }) => `${url.hostname}:${portOf(url)}` === authority.toLowerCase(),
    )
    if (upstream) tunnel(client, upstream, this.#services)
    return upstream !== undefined
  }

  status(): Status {
    return statusOf(this.#services, this.#services.cache)
  }

  journal(): Journal {
    return journalOf(this.#services)
  }

  /** A person is looking at the links' state, so it is kept fresh for a while. */
  noteShown(): void {
    for (const { heartbeat } of this.#services.links) heartbeat.noteShown()
  }

  /** Ends every wait and probes every link. Returns how many requests were waiting. */
  retryNow(): number {
    for (const { heartbeat } of this.#services.links) heartbeat.probeSoon()
    const jobs = this.activity.active.map(({ work }) => work).filter((work) => work instanceof Job)
    const woken = new Set(jobs.filter((job) => job.wake()))
    return jobs.filter((job) => woken.has(job)).length
  }

  /** Says whether the request was under way. */
  cancel({ work }: RequestRecord): boolean {
    return work instanceof Job && work.cancel()
  }

  resetStatistics(): void {
    this.activity.reset()
    this.#services.relay?.resetStats()
  }

  async forget(cacheKey: string): Promise<void> {
    await this.#services.cache.forget(cacheKey)
    for (const record of this.activity.recent) if (record.cacheKey === cacheKey) record.cacheKey = undefined
  }

  async clearCache(): Promise<void> {
    await this.#services.cache.clear()
    for (const record of this.activity.recent) record.cacheKey = undefined
  }

  /** From now on, attempts under way may finish and no new one begins. */
  drain(): void {
    this.#services.drain()
  }

  async close(): Promise<void> {
    this.drain()
    this.#services.flights.cancelAll()
    await Promise.all([this.#services.cache.close(), this.#services.close()])
    // Last, since cancelled attempts count.
    await this.ledger.close()
  }
}
