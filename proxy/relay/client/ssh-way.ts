import type { Duplex } from 'node:stream'
import * as Effect from 'effect/Effect'
import pTimeout from 'p-timeout'
import { ended } from '../../ending-messages.ts'
import { beforeSending, type Failure, failureOf } from '../../failure.ts'
import type { JobServices } from '../../flight/job.ts'
import type { Params } from '../../params/definitions.ts'
import { paramDefs } from '../../params/validation.ts'
import type { UpstreamConfig } from '../../upstream/upstream.ts'
import { encodeSettings, HEALTH_PATH, REACH_PATH, SETTINGS_PATH, STOP_PATH } from '../wire/private-protocol.ts'
import { SshConnection } from './ssh-connection.ts'
import type { Answer, RelayRequest, Way } from './way.ts'

/** A task's next step seldom takes longer. After that the connection stays open, but carries nothing. */
const NEXT_STEP_MS = 300_000
/** How long a refusal stands for the next login. Servers ban an address whose logins keep failing. */
const REFUSAL_STANDS_MS = { forRequests: 1000, otherwise: 300_000 }
const STOP_WAIT_MS = 1000

/** What governs the attempts at the provider. Delivery, economy and the cache stay local. */
const REMOTE_PARAMS = paramDefs
  .filter(({ group }) => group === 'retry' || group === 'timeouts')
  .map(({ key }) => key as keyof Params)

/** Logs in, and resolves to a pipe that leads to this server's own relay. Destroying the pipe ends the login. */
export type Dial = (stallMs: number, signal: AbortSignal) => Promise<Duplex | Failure>

function ask(connection: SshConnection, request: RelayRequest): Promise<string | Failure> {
  const chunks: Buffer[] = []
  let isRefused = false
  return new Promise((resolve) => {
    connection.send(request, {
      onHead: ({ status }) => (isRefused = status !== 200),
      onData: (chunk) => chunks.push(chunk),
      onEnd: (cut) => {
        const text = Buffer.concat(chunks).toString()
        const refusal = failureOf('ssh_refused', { text: ended.relayUnfit({ text }) })
        resolve(cut ?? (isRefused ? refusal : text))
      },
    })
  })
}

/** To a relay of this server's own, through one SSH connection at a time. */
export class SshWay implements Way {
  readonly #dial: Dial
  readonly #upstreams: UpstreamConfig[]
  readonly #services: Pick<JobServices, 'params' | 'warn'>
  readonly #closed = new AbortController()
  #connection: SshConnection | undefined
  #connecting: Promise<SshConnection | Failure> | undefined
  #lastUsedAt = Number.NEGATIVE_INFINITY
  #refusal: { failure: Failure; at: number } | undefined

  constructor(dial: Dial, upstreams: UpstreamConfig[], services: Pick<JobServices, 'params' | 'warn'>) {
    this.#dial = dial
    this.#upstreams = upstreams
    this.#services = services
    services.params.onChange(() => void this.#updateSettings())
  }

  send(request: RelayRequest, answer: Answer): () => void {
    let isAborted = false
    let abort: (() => void) | undefined
    const onData = (chunk: Buffer): void => {
      this.#lastUsedAt = performance.now()
      answer.onData(chunk)
    }
    const { forRequests, otherwise } = REFUSAL_STANDS_MS
    void this.#connect(request.method === 'DELETE' ? otherwise : forRequests).then((connection) => {
      if (isAborted) return
      if (connection instanceof SshConnection) abort = connection.send(request, { ...answer, onData })
      else answer.onEnd(connection)
    })
    return () => {
      isAborted = true
      abort?.()
    }
  }

  /** Needs no time limit: a login and a connection end by themselves when they stall, and a slow copy is no failure. */
  probe(): Effect.Effect<Failure | undefined> {
    return Effect.promise(async () => {
      const answer = await this.#get(HEALTH_PATH)
      return typeof answer === 'string' ? undefined : answer
    })
  }

  /** For each address, why the relay cannot reach it, or null. */
  async reach(urls: URL[], timeoutMs: number): Promise<(Failure | null)[] | Failure> {
    const query = new URLSearchParams([
      ['timeout', String(timeoutMs)],
      ...urls.map((url): [string, string] => ['url', url.href]),
    ])
    const answer = await this.#get(`${REACH_PATH}?${query.toString()}`)
    return typeof answer === 'string' ? (JSON.parse(answer) as (Failure | null)[]) : answer
  }

  /** A relay that cannot be told ends by itself later. */
  async close(): Promise<void> {
    this.#closed.abort()
    await this.#connecting
    const connection = this.#connection
    if (!connection) return
    await pTimeout(ask(connection, { method: 'POST', path: STOP_PATH }), { milliseconds: STOP_WAIT_MS, message: false })
    connection.end()
  }

  async #get(path: string): Promise<string | Failure> {
    const connection = await this.#connect(REFUSAL_STANDS_MS.otherwise)
    return connection instanceof SshConnection ? ask(connection, { method: 'GET', path }) : connection
  }

  async #connect(refusalStandsMs: number): Promise<SshConnection | Failure> {
    if (this.#closed.signal.aborted) return beforeSending(failureOf('relay_cut'))
    if (this.#connection) return this.#connection
    if (this.#refusal && performance.now() - this.#refusal.at < refusalStandsMs) return this.#refusal.failure
    this.#connecting ??= this.#open().then((result) => {
      this.#connecting = undefined
      this.#note(result)
      return result
    })
    return this.#connecting
  }

  async #open(): Promise<SshConnection | Failure> {
    const pipe = await this.#dial(this.#services.params.current.relayStallMs, this.#closed.signal)
    if ('reason' in pipe) return pipe
    const expectsMore = (): boolean => performance.now() - this.#lastUsedAt < NEXT_STEP_MS
    const onEnd = (): void => {
      if (this.#connection !== connection) return
      this.#connection = undefined
      if (expectsMore()) void this.#connect(REFUSAL_STANDS_MS.otherwise)
    }
    const connection = new SshConnection(pipe, { ...this.#services, expectsMore, onEnd })
    const onClose = (): void => connection.end()
    this.#closed.signal.addEventListener('abort', onClose)
    const answer = await this.#sendSettings(connection)
    this.#closed.signal.removeEventListener('abort', onClose)
    const failure = typeof answer === 'string' ? connection.failure : answer
    if (!failure) return (this.#connection = connection)
    connection.end()
    return beforeSending(failure)
  }

  #note(result: SshConnection | Failure): void {
    const failure = result instanceof SshConnection || result.reason !== 'ssh_refused' ? undefined : result
    if (failure && failure.message !== this.#refusal?.failure.message) this.#services.warn(failure.message)
    this.#refusal = failure && { failure, at: performance.now() }
  }

  async #updateSettings(): Promise<void> {
    // A connection that is being made may have sent the old values already.
    await this.#connecting
    if (this.#connection) await this.#sendSettings(this.#connection)
  }

  #sendSettings(connection: SshConnection): Promise<string | Failure> {
    const live = this.#services.params
    const given = REMOTE_PARAMS.filter((key) => live.isSet(key)).map((key) => [key, live.current[key]])
    const body = encodeSettings({ upstreams: this.#upstreams, params: Object.fromEntries(given) as Partial<Params> })
    return ask(connection, { method: 'PUT', path: SETTINGS_PATH, body })
  }
}
