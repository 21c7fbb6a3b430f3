import * as Effect from 'effect/Effect'
import { type Failure, failureOf } from '../failure.ts'
import { Heartbeat } from '../link/heartbeat.ts'
import { Link } from '../link/link.ts'
import { customTarget, probe, upstreamTarget } from '../link/probe.ts'
import type { LiveParams } from '../params/store.ts'
import type { ErrorRule } from '../reply/error-table.ts'
import { FirstContact } from './first-contact.ts'
import type { Network } from './network.ts'

export const DEFAULT_UPSTREAM = 'default'

export interface UpstreamConfig {
  name: string
  url: URL
  /** Nobody named a URL, so it is DeepSeek's. */
  isAssumed: boolean
  fallbacks: readonly string[]
  /** The key and the model names to use when this upstream stands in for another. */
  apiKey: string | undefined
  models: ReadonlyMap<string, string>
  /** The user's own, from config.json. */
  errorRules?: readonly ErrorRule[]
}

function ofProbeUrl({ kind, particulars, localized }: Failure): Failure {
  return { ...failureOf('probe_url', { ...particulars, text: localized.message }), kind }
}

type Probe = (timeoutMs: number) => Effect.Effect<Failure | undefined>

export interface UpstreamOptions {
  params: LiveParams
  network: Network
  home: string
  /** For an upstream that flights do not usually go to. */
  probesOnDemand?: boolean
  /** In place of asking for its models. */
  probe?: Probe
}

/** One provider address, with its own link state. */
export class Upstream {
  readonly config: UpstreamConfig
  readonly link: Link
  readonly heartbeat: Heartbeat
  readonly contact: FirstContact
  /** Which of its two possible paths to Messages has answered, for a URL without /v1. */
  messagesPath: 'first' | 'second' | undefined
  readonly #params: LiveParams
  /** Set from the time it is rested until it delivers again. */
  #restUntil: number | undefined

  constructor(config: UpstreamConfig, options: UpstreamOptions) {
    const { params, network, home, probesOnDemand } = options
    const probeItself = options.probe ?? ((timeoutMs) => probe(network, upstreamTarget(config.url), timeoutMs))
    this.config = config
    this.#params = params
    this.contact = new FirstContact(home, config.url)
    this.link = new Link(params)
    this.heartbeat = new Heartbeat(this.link, params, () => this.#probe(network, probeItself), probesOnDemand)
    this.link.on('return', () => {
      if (this.#restUntil !== undefined) this.#restUntil = 0
    })
  }

  get name(): string {
    return this.config.name
  }

  /** False when `probeUrl` names another address, whose failures say nothing sure about a connection to this one. */
  get isProbedItself(): boolean {
    return this.name !== DEFAULT_UPSTREAM || this.#params.current.probeUrl === ''
  }

  /** It has failed enough to be rested, and has not delivered since. */
  get isInDoubt(): boolean {
    return this.#restUntil !== undefined
  }

  /** Red by its own probes. A portal's signs do not count, since some providers show them at the probed path alone. */
  get isDown(): boolean {
    return (
      this.heartbeat.isOn && this.isProbedItself && this.link.severity === 'crit' && this.link.cause?.kind !== 'portal'
    )
  }

  get isResting(): boolean {
    if (this.#restUntil === undefined) return false
    return (
      performance.now() < this.#restUntil || (this.heartbeat.isOn && this.isProbedItself && this.link.failedProbes > 0)
    )
  }

  rest(ms: number): void {
    this.#restUntil = performance.now() + ms
  }

  delivered(): void {
    this.#restUntil = undefined
    this.contact.record()
    this.link.delivered()
  }

  #probe(network: Network, probeItself: Probe): Effect.Effect<Failure | undefined> {
    const { probeUrl, probeTimeoutMs } = this.#params.current
    if (!this.isProbedItself)
      return Effect.map(
        probe(network, customTarget(probeUrl), probeTimeoutMs),
        (failure) => failure && ofProbeUrl(failure),
      )
    return Effect.map(probeItself(probeTimeoutMs), (failure) => {
      if (!failure) this.contact.record()
      return failure
    })
  }
}
