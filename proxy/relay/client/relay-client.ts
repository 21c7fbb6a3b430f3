import { refusal } from '../../../common/errors.ts'
import type { RelayStats } from '../../activity/shapes.ts'
import { gaveUp } from '../../ending-messages.ts'
import type { JobServices } from '../../flight/job.ts'
import { type Call, type Generation, outgoing } from '../../flight/outgoing.ts'
import type { Route, Transport } from '../../flight/transport.ts'
import { UpstreamPicker } from '../../flight/upstream-picker.ts'
import type { Upstream } from '../../upstream/upstream.ts'
import { DeltaBases } from '../wire/delta-bases.ts'
import { RelayApi } from './relay-api.ts'
import { NAME_THE_PROVIDER, type RelaySettings } from './relay-settings.ts'
import { type RelayContext, RemoteFlight } from './remote-flight.ts'

const BASES = { count: 16, bytes: 128 * 2 ** 20 }
const NO_STATS: RelayStats = { flights: 0, resumptions: 0, bytesSent: 0, bytesSaved: 0 }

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
  readonly #settings: RelaySettings

  constructor(upstream: Upstream, settings: RelaySettings, direct: Transport, services: JobServices) {
    this.scope = `${upstream.config.url.href} `
    this.upstream = upstream
    this.allowDirect = settings.allowDirect
    this.services = services
    this.api = new RelayApi(settings.way, services.params)
    this.#settings = settings
    this.#direct = direct
  }

  route(generation: Generation): Route {
    const { upstream: relay, scope, services } = this
    const direct = this.#direct.route(generation)
    if (this.#settings.localNames.includes(generation.upstream.name)) return direct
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
      whyNotRetry: ({ reason }) => (reason === 'ssh_refused' && !this.allowDirect ? gaveUp.atOnce() : undefined),
      // A cut on the way to the relay is resumed.
      isSteady: (via) => via === relay || direct.isSteady(via),
      close: () => remote?.release(),
    }
  }

  checkPassThrough({ upstream }: Call): void {
    if (this.#settings.hasOwnUpstreams && upstream.config.isAssumed)
      throw refusal(424, 'no_direct_upstream', `Only generations go through the relay. ${NAME_THE_PROVIDER}`)
  }

  resetStats(): void {
    this.stats = { ...NO_STATS }
  }
}
