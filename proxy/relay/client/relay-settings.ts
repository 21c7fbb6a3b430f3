import { UserError } from '../../../common/errors.ts'
import type { JobServices } from '../../flight/job.ts'
import { isLoopback, parseBaseUrl } from '../../upstream/address.ts'
import { DEFAULT_UPSTREAM, type UpstreamConfig } from '../../upstream/upstream.ts'
import { relayToken } from '../wire/protocol.ts'
import { httpWay } from './http-way.ts'
import { type Dial, SshWay } from './ssh-way.ts'
import type { Way } from './way.ts'

/** No configured name can have brackets. */
const RELAY_NAME = '(relay)'

/** Only the relay knows where its upstream points, and a key must not go to DeepSeek on a guess. */
export const NAME_THE_PROVIDER = "Give this server the relay's provider with --upstream."

export interface RelayOptions {
  url: string
  /** For an ssh:// URL. */
  dial?: Dial | undefined
  allowPlainHttp: boolean
  /** Go to the provider directly while the relay cannot be reached. */
  allowDirect: boolean
}

export interface RelaySettings {
  /** The relay, as an upstream whose link can be watched. */
  config: UpstreamConfig
  way: Way
  allowDirect: boolean
  /** The relay decides what an upstream's name means. Through SSH, this server does. */
  hasOwnUpstreams: boolean
  /** The upstreams that are reached without the relay. */
  localNames: string[]
}

/**
 * A named upstream on loopback is a model on this machine. On the relay's host, its port would be someone else's.
 * The default upstream is what the relay was asked for, so it is always that host's to look up.
 */
export function staysLocal({ name, url }: Pick<UpstreamConfig, 'name' | 'url'>, sshRelay: URL): boolean {
  return name !== DEFAULT_UPSTREAM && isLoopback(url.hostname) && !isLoopback(sshRelay.hostname)
}

/** Throws `UserError` on a bad setting. Nothing is contacted yet. */
export function readRelayOptions(
  { url: text, dial, allowDirect, allowPlainHttp }: RelayOptions,
  upstreams: UpstreamConfig[],
  env: NodeJS.ProcessEnv,
  services: JobServices,
): RelaySettings {
  const url = dial ? new URL(text) : parseBaseUrl(text, '--relay')
  const config = { name: RELAY_NAME, url, isAssumed: false, fallbacks: [], apiKey: undefined, models: new Map() }
  if (dial) {
    const localNames = upstreams.filter((one) => staysLocal(one, url)).map(({ name }) => name)
    // A fallback that the relay is not told of is skipped there.
    const way = new SshWay(
      dial,
      upstreams.filter(({ name }) => !localNames.includes(name)),
      services,
    )
    return { config, way, allowDirect, hasOwnUpstreams: false, localNames }
  }

  if (url.protocol !== 'https:' && !isLoopback(url.hostname) && !allowPlainHttp) {
    throw new UserError(
      'The relay is plain HTTP, which shows keys and prompts to the network. Use https://, or add --allow-plain-http.',
    )
  }
  const token = relayToken(env)
  if (allowDirect && upstreams.some(({ isAssumed }) => isAssumed))
    throw new UserError(`--allow-direct needs the provider's address. ${NAME_THE_PROVIDER}`)
  // A bad proxy variable stops the start, not the first request.
  services.network.proxyFor(url)
  const way = httpWay(url, token, services.network, services.params)
  return { config, way, allowDirect, hasOwnUpstreams: true, localNames: [] }
}
