import { randomBytes } from 'node:crypto'
import { setMaxListeners } from 'node:events'
import { join } from 'node:path'
import { UserError } from '../common/errors.ts'
import { Activity } from './activity/activity.ts'
import type { LoopContext } from './flight/retry-loop.ts'
import type { LiveParams } from './params/store.ts'
import { NAME_THE_PROVIDER, Relay, type RelayOptions, relayToken, relayUrl } from './relay/relay.ts'
import { loadUpstreams } from './upstream/config.ts'
import { Network } from './upstream/network.ts'
import { RELAY_UPSTREAM, Upstream, type UpstreamConfig } from './upstream/upstream.ts'

/** What all flights of one server share, be it a local server or a relay. */
export interface Services extends LoopContext {
  network: Network
  upstreams: ReadonlyMap<string, Upstream>
  relay: Relay | undefined
  /** Every link that is watched: the relay's first, if there is one. */
  links: readonly Upstream[]
  /** Names this server in the Via header, by which it knows its own requests when they come back. */
  via: string
  warn: (message: string) => void
  /** From now on, attempts under way may finish and no new one begins. */
  drain(): void
  close(): Promise<void>
}

export interface ServiceOptions {
  /** Holds config.json. */
  home: string
  /** The URL of the default upstream, if one was given. */
  upstream: string | undefined
  relay?: RelayOptions | undefined
  /** Where the server listens, so that it is never its own upstream. */
  self: { host: string; port: number }
  env: NodeJS.ProcessEnv
  warn: (message: string) => void
}

/** Throws `UserError` on a bad setting, before anything has been started. */
export function createServices(options: ServiceOptions, params: LiveParams): Services {
  const { home, self, env, warn } = options
  const configs = loadUpstreams({ configPath: join(home, 'config.json'), flag: options.upstream, env, self })
  const far = options.relay && { ...options.relay, url: relayUrl(options.relay), token: relayToken(env) }
  if (far?.allowDirect && configs.some(({ isAssumed }) => isAssumed)) {
    throw new UserError(`--allow-direct needs the provider's address. ${NAME_THE_PROVIDER}`)
  }
  const network = new Network(env, self.port)
  // A bad proxy variable stops the start, not the first request.
  for (const { url } of far ? [...configs, far] : configs) network.dispatcherFor(url)

  const activity = new Activity()
  const draining = new AbortController()
  setMaxListeners(0, draining.signal)
  const connect = (config: UpstreamConfig, isSeldomUsed: boolean): Upstream => {
    const upstream = new Upstream(config, { params, network, home, isSeldomUsed })
    upstream.link.on('change', (change) => activity.emit('link', config.name, change))
    return upstream
  }
  const upstreams = new Map(configs.map((config) => [config.name, connect(config, far?.allowDirect === false)]))
  const relayLink =
    far &&
    connect(
      { name: RELAY_UPSTREAM, url: far.url, isAssumed: false, fallbacks: [], apiKey: undefined, models: new Map() },
      false,
    )
  const relay =
    far &&
    relayLink &&
    new Relay(relayLink, far.token, far.allowDirect, { network, params, activity, draining: draining.signal })
  const links = [...(relayLink ? [relayLink] : []), ...upstreams.values()]

  return {
    params,
    activity,
    network,
    upstreams,
    relay,
    links,
    warn,
    via: `1.1 ballast-${randomBytes(6).toString('hex')}`,
    draining: draining.signal,
    drain: () => draining.abort(),
    close: async () => {
      for (const { heartbeat } of links) heartbeat.stop()
      await relay?.close()
      await network.close()
    },
  }
}
