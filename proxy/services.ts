import { randomBytes } from 'node:crypto'
import { setMaxListeners } from 'node:events'
import { join } from 'node:path'
import { Activity } from './activity/activity.ts'
import type { GenerationServices } from './client/serve-generation.ts'
import { Gates } from './flight/gate.ts'
import { directTransport } from './flight/transport.ts'
import type { Params } from './params/definitions.ts'
import { fixedParams, type LiveParams } from './params/store.ts'
import { RelayClient } from './relay/client/relay-client.ts'
import { type RelayOptions, readRelayOptions } from './relay/client/relay-settings.ts'
import type { RelayLimits } from './relay/server/hosted-flights.ts'
import { PrivateRelay, type PrivateRelayOptions } from './relay/server/private-relay.ts'
import { RelayServer } from './relay/server/relay-server.ts'
import { displayUrl } from './upstream/address.ts'
import { loadUpstreams } from './upstream/config.ts'
import { Network } from './upstream/network.ts'
import { Upstream, type UpstreamConfig, type UpstreamOptions } from './upstream/upstream.ts'

/** What all flights of one server share, be it a local server or a relay. */
export interface Services extends GenerationServices {
  relay: RelayClient | undefined
  /** Every link that is watched: the relay's first, if there is one. */
  links: readonly Upstream[]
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
  /** No request will go to a provider, so no link is probed. */
  isOffline?: boolean
  /** Where the server listens, so that it is never its own upstream. */
  self: { host: string; port: number }
  env: NodeJS.ProcessEnv
  warn: (message: string) => void
}

/** Throws `UserError` on a bad setting, before anything has been started. */
export function createServices(options: ServiceOptions, params: LiveParams): Services {
  const { home, self, env, upstream: flag } = options
  return assemble(loadUpstreams({ configPath: join(home, 'config.json'), flag, env, self }), options, params)
}

function assemble(configs: UpstreamConfig[], options: Omit<ServiceOptions, 'upstream'>, params: LiveParams): Services {
  const { home, self, env, warn } = options
  const network = new Network(env, self.port)
  // A bad proxy variable stops the start, not the first request.
  for (const { url } of configs) network.proxyFor(url)

  const draining = new AbortController()
  setMaxListeners(0, draining.signal)
  const shared = {
    params,
    network,
    warn,
    gates: new Gates(params),
    activity: new Activity(),
    draining: draining.signal,
  }
  const relaySettings = options.relay && readRelayOptions(options.relay, configs, env, shared)
  const watch = (config: UpstreamConfig, probing: Partial<UpstreamOptions>): Upstream => {
    const upstream = new Upstream(config, { params, network, home, ...probing })
    upstream.link.on('change', (change) => shared.activity.emit('link', config.name, change))
    return upstream
  }
  const probesOnDemand = options.isOffline || relaySettings?.allowDirect === false
  const upstreams = new Map(configs.map((config) => [config.name, watch(config, { probesOnDemand })]))
  const direct = directTransport(upstreams, shared)
  const relay =
    relaySettings &&
    new RelayClient(
      watch(relaySettings.config, { probe: (timeoutMs) => relaySettings.way.probe(timeoutMs) }),
      relaySettings,
      direct,
      shared,
    )
  const links = [...(relay ? [relay.upstream] : []), ...upstreams.values()]

  return {
    ...shared,
    upstreams,
    transport: relay ?? direct,
    relay,
    links,
    via: `1.1 ballast-${randomBytes(6).toString('hex')}`,
    drain: () => draining.abort(),
    close: async () => {
      for (const { heartbeat } of links) heartbeat.stop()
      await relay?.api.close()
      await network.close()
    },
  }
}

export interface OpenRelay {
  server: RelayServer
  activity: Activity
  /** Each upstream's name and address, fit to print. */
  upstreams: string[]
  close(): Promise<void>
}

/** A relay that is handed its requests. It has no cache and no parameter file, so no prompt or reply reaches its disk. */
export function openRelay(options: ServiceOptions, overrides: Partial<Params>, limits: RelayLimits): OpenRelay {
  const services = createServices(options, fixedParams(overrides))
  const server = new RelayServer(services, limits)
  return {
    server,
    activity: services.activity,
    upstreams: services.links.map(({ name, config }) => `${name} (${displayUrl(config.url)})`),
    close: () => {
      server.close()
      return services.close()
    },
  }
}

/** The far end of an ssh:// relay. It has no port, and reads no config. */
export function openPrivateRelay(home: string, options: Omit<PrivateRelayOptions, 'assemble'>): PrivateRelay {
  const surroundings = { home, env: options.env, self: { host: '', port: 0 } }
  return new PrivateRelay({
    ...options,
    assemble: (upstreams, params, warn) => assemble(upstreams, { ...surroundings, warn }, params),
  })
}
