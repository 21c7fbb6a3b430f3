import { refusal, UserError } from '../../../common/errors.ts'
import type { RelayStats } from '../../activity/shapes.ts'
import type { JobServices } from '../../flight/job.ts'
import { type Call, type Generation, outgoing } from '../../flight/outgoing.ts'
import type { Route, Transport } from '../../flight/transport.ts'
import { UpstreamPicker } from '../../flight/upstream-picker.ts'
import type { ProbeTarget } from '../../link/probe.ts'
import { basePath, isLoopback, parseBaseUrl } from '../../upstream/address.ts'
import type { Upstream, UpstreamConfig } from '../../upstream/upstream.ts'
import { DeltaBases } from '../wire/delta-bases.ts'
import { notFromRelay, relayToken } from '../wire/protocol.ts'
import { RelayApi } from './relay-api.ts'
import { type RelayContext, RemoteFlight } from './remote-flight.ts'

/** No configured name can have brackets. */
const RELAY_NAME = '(relay)'
const BASES = { count: 16, bytes: 128 * 2 ** 20 }
const NO_STATS: RelayStats = { flights: 0, resumptions: 0, bytesSent: 0, bytesSaved: 0 }

/** Only the relay knows where its upstream points, and a key must not go to DeepSeek on a guess. */
const NAME_THE_PROVIDER = "Give this server the relay's provider with --upstream."

export interface RelayOptions {
  url: string
  allowPlainHttp: boolean
  /** Go to the provider directly while the relay cannot be reached. */
  allowDirect: boolean
}

export interface RelaySettings {
  /** The relay, as an upstream whose link can be watched. */
  config: UpstreamConfig
  probeTarget: ProbeTarget
  token: string
  allowDirect: boolean
}

export function readRelayOptions(
  options: RelayOptions,
  upstreams: UpstreamConfig[],
  env: NodeJS.ProcessEnv,
): RelaySettings {
  const url = parseBaseUrl(options.url, '--relay')
  if (url.protocol !== 'https:' && !isLoopback(url.hostname) && !options.allowPlainHttp) {
    throw new UserError(
      '--relay is plain HTTP, which shows keys and prompts to the network. Use https://, or add --allow-plain-http.',
    )
  }
  const token = relayToken(env)
  if (options.allowDirect && upstreams.some(({ isAssumed }) => isAssumed))
    throw new UserError(`--allow-direct needs the provider's address. ${NAME_THE_PROVIDER}`)
  return {
    config: { name: RELAY_NAME, url, isAssumed: false, fallbacks: [], apiKey: undefined, models: new Map() },
    // A proxy in front of a relay answers even when the relay is down.
    probeTarget: { url: new URL(`${url.origin}${basePath(url)}/healthz`), check: notFromRelay },
    token,
    allowDirect: options.allowDirect,
  }
}

/** The transport that has a relay run each flight, and where that is allowed goes direct while the relay is away. */
export class RelayClient implements Transport, RelayContext {
  readonly scope: string
  readonly upstream: Upstream
  readonly allowDirect: boolean
  readonly services: JobServices
  readonly api: RelayApi
  readonly bases = new DeltaBases(BASES)
  stats = { ...NO_STATS }
  readonly #direct: Transport

  constructor(upstream: Upstream, { token, allowDirect }: RelaySettings, direct: Transport, services: JobServices) {
    this.scope = `${upstream.config.url.href} `
    this.upstream = upstream
    this.allowDirect = allowDirect
    this.services = services
    this.api = new RelayApi(upstream.config.url, token, services)
    this.#direct = direct
  }

  route(generation: Generation): Route {
    const { upstream: relay, scope, services } = this
    const direct = this.#direct.route(generation)
    const { upstreams, fallbacks } = direct.picker
    // Kept for as long as there is more to read from it, and the attempts go to the relay.
    let remote: RemoteFlight | undefined
    return {
      picker: new UpstreamPicker([relay, ...(this.allowDirect ? upstreams : [])], fallbacks),
      onlyUpstream: undefined,
      outgoing(via) {
        if (via !== relay) return direct.outgoing(via)
        if (remote && !remote.isSpent) return remote.outgoing
        return outgoing(generation, generation.upstream, services.params.current, { scope, isWeak: relay.link.isWeak })
      },
      attempt: (sent, context, inspect) => {
        if (context.upstream !== relay || remote?.isSpent) remote?.release()
        if (context.upstream !== relay) return direct.attempt(sent, context, inspect)
        if (!remote || remote.isSpent) remote = new RemoteFlight(this, generation.dialect, sent)
        return remote.attempt(context, inspect)
      },
      // A cut on the way to the relay is resumed.
      isSteady: (via) => via === relay || direct.isSteady(via),
      close: () => remote?.release(),
    }
  }

  checkPassThrough({ upstream }: Call): void {
    if (upstream.config.isAssumed)
      throw refusal(424, 'no_direct_upstream', `Only generations go through the relay. ${NAME_THE_PROVIDER}`)
  }

  resetStats(): void {
    this.stats = { ...NO_STATS }
  }
}
