import { beforeSending, type Failure, failureOf } from '../failure.ts'
import type { LiveParams } from '../params/store.ts'
import type { Connection } from '../upstream/connection.ts'
import type { Upstream } from '../upstream/upstream.ts'
import { Liveness, type Silence } from './liveness.ts'

/** After this much silence, the link is probed and the connection examined. */
const SUSPICIOUS_SILENCE_MS = 3000
const EXAMINE_EVERY_MS = 500
/** A model may think in silence for ten minutes. */
const PATIENCE_WHILE_ALIVE_MS = 660_000
/** After the finish reason only usage and the end marker are due, and they come at once. */
const TAIL_MS = 5000

export interface Watched {
  upstream: Upstream
  connection: Connection
  isRepeatable: boolean
  /** A fallback's link is green. */
  hasAlternative(): boolean
  /** The reply would be whole if it stopped now. */
  isFinished(): boolean
  onStall(failure: Failure): void
}

/** Ends an attempt that has run out of time, or whose connection is dead. Bytes only set timestamps; one timer looks at them. */
export class Watchdog {
  readonly #params: LiveParams
  readonly #watched: Watched
  #phase: Silence['phase'] = 'connecting'
  #lastByteAt = performance.now()
  #lastProgressAt = this.#lastByteAt
  #hadContent = false
  #paused = false
  #timer: NodeJS.Timeout | undefined
  /** Set during a suspicious silence. */
  #liveness: Liveness | undefined

  constructor(params: LiveParams, watched: Watched) {
    this.#params = params
    this.#watched = watched
    this.#check()
  }

  sawConnection(): void {
    if (this.#phase === 'connecting') this.#phase = 'sent'
    this.sawBytes()
  }

  sawHead(): void {
    this.#phase = 'receiving'
    this.sawBytes()
    this.#lastProgressAt = this.#lastByteAt
    this.#check()
  }

  sawBytes(): void {
    this.#lastByteAt = performance.now()
    this.#endSilence()
  }

  sawProgress(): void {
    this.#lastProgressAt = this.#lastByteAt
    this.#hadContent = true
  }

  /** While a slow client holds the reply up, silence is not the upstream's doing. */
  setPaused(paused: boolean): void {
    this.#paused = paused
    this.sawBytes()
    this.sawProgress()
  }

  stop(): void {
    clearTimeout(this.#timer)
    this.#timer = undefined
    this.#endSilence()
  }

  #endSilence(): void {
    this.#liveness?.stop()
    this.#liveness = undefined
  }

  /** Without a proxy in between, a connection that has died is found out by other means than waiting. */
  #limit(key: 'firstByteTimeoutMs' | 'idleTimeoutMs'): number {
    const { upstream, connection } = this.#watched
    const canBeExamined = connection.peer !== 'proxy' && upstream.heartbeat.isOn && upstream.isProbedItself
    return canBeExamined && !this.#params.isSet(key) ? PATIENCE_WHILE_ALIVE_MS : this.#params.current[key]
  }

  #deadlines(): { from: number; ms: number; reason: 'no_response' | 'idle' | 'only_keep_alives' }[] {
    if (this.#phase !== 'receiving') {
      const from = Math.max(this.#lastByteAt, this.#liveness?.uploadMovedAt ?? 0)
      return [{ from, ms: this.#limit('firstByteTimeoutMs'), reason: 'no_response' }]
    }
    const idleMs = Math.min(
      this.#limit('idleTimeoutMs'),
      this.#watched.isFinished() ? TAIL_MS : Number.POSITIVE_INFINITY,
    )
    return [
      { from: this.#lastByteAt, ms: idleMs, reason: 'idle' },
      { from: this.#lastProgressAt, ms: this.#params.current.progressTimeoutMs, reason: 'only_keep_alives' },
    ]
  }

  #examine(): Failure | undefined {
    const { upstream, connection, isRepeatable } = this.#watched
    const silence = { since: this.#lastByteAt, phase: this.#phase, hadContent: this.#hadContent, isRepeatable }
    const liveness = (this.#liveness ??= new Liveness(upstream, connection, silence))
    const isDown = liveness.failedProbes >= this.#params.current.criticalFailures
    return isDown && this.#watched.hasAlternative() ? failureOf('unresponsive') : liveness.check()
  }

  #check(): void {
    clearTimeout(this.#timer)
    const now = performance.now()
    const deadlines = this.#paused ? [] : this.#deadlines()
    const missed = deadlines.find(({ from, ms }) => from + ms <= now)
    const suspiciousAt = (this.#paused ? now : this.#lastByteAt) + SUSPICIOUS_SILENCE_MS
    const failure = missed
      ? failureOf(missed.reason, { seconds: missed.ms / 1000 })
      : suspiciousAt <= now && this.#examine()
    if (failure) return this.#watched.onStall(this.#phase === 'connecting' ? beforeSending(failure) : failure)

    const next = Math.min(
      suspiciousAt > now ? suspiciousAt : now + EXAMINE_EVERY_MS,
      ...deadlines.map(({ from, ms }) => from + ms),
    )
    // Timers run before sockets are read. Looking afterwards keeps a busy moment of our own from passing as a stall.
    const timer = setTimeout(() => setImmediate(() => this.#timer === timer && this.#check()), next - now)
    this.#timer = timer
  }
}
