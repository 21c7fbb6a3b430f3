import * as Effect from 'effect/Effect'
import type { Failure } from '../failure.ts'
import type { Params } from '../params/definitions.ts'
import type { LiveParams } from '../params/store.ts'
import type { Link } from './link.ts'
import { exponential } from './timing.ts'

/** The longest pause while a request waits. Under 2 s, so that the request is moving again within 2 s. */
const WATCHED_INTERVAL_MS = 1500
/** The page and the label ask every few seconds. While they do, a good link is probed at this pace. */
const SHOWN = { forMs: 12_000, intervalMs: 4000 }
/** A burst of failures shares one probe. */
const MIN_INTERVAL_MS = 200

const PACE_KEYS = ['heartbeatBaseIntervalMs', 'heartbeatMaxIntervalMs', 'heartbeatBackoffFactor'] as const
const TARGET_KEYS = ['probeUrl', 'probeMode', 'enabled'] as const

/** Decides when to probe a link. Probes overlap, so that one which hangs cannot hide the link's return. */
export class Heartbeat {
  readonly #link: Link
  readonly #params: LiveParams
  readonly #probe: () => Effect.Effect<Failure | undefined>
  readonly #onlyWhenWatched: boolean
  #running = new AbortController()
  #timer: NodeJS.Timeout | undefined
  /** On the timers' own clock, which unlike the wall clock stands still while a laptop sleeps. */
  #dueAt: number | undefined
  #step = 0
  #watchers = 0
  #shownUntil = Number.NEGATIVE_INFINITY
  #lastStartedAt = Number.NEGATIVE_INFINITY
  #newestResultFrom = Number.NEGATIVE_INFINITY
  #stopped = false

  constructor(
    link: Link,
    params: LiveParams,
    probe: () => Effect.Effect<Failure | undefined>,
    onlyWhenWatched = false,
  ) {
    this.#onlyWhenWatched = onlyWhenWatched
    this.#link = link
    this.#params = params
    this.#probe = probe
    link.on('suspect', () => this.probeSoon())
    link.on('change', ({ severity }) => {
      // What older probes have yet to say is out of date.
      if (severity === 'ok') this.#newestResultFrom = performance.now()
      if (severity !== 'crit') this.#restartBackoff()
    })
    params.onChange((previous) => this.#adapt(previous))
    this.probeSoon()
  }

  get isOn(): boolean {
    if (this.#stopped || (this.#onlyWhenWatched && this.#watchers === 0)) return false
    return this.#params.current.enabled && this.#params.current.probeMode !== 'off'
  }

  get nextProbeAt(): number | null {
    return this.#dueAt === undefined ? null : Math.round(Date.now() + this.#dueAt - performance.now())
  }

  probeSoon(): void {
    this.#schedule(MIN_INTERVAL_MS)
  }

  /** Keeps probes frequent until the returned function is called. */
  watch(): () => void {
    this.#watchers++
    this.#schedule(WATCHED_INTERVAL_MS)
    return () => {
      this.#watchers--
    }
  }

  /** Somebody is looking at the link's state, so it must be fresh. */
  noteShown(): void {
    this.#shownUntil = performance.now() + SHOWN.forMs
    this.#schedule(this.#longestInterval())
  }

  stop(): void {
    this.#stopped = true
    this.#cancel()
  }

  #adapt(previous: Params): void {
    const changed = (key: keyof Params): boolean => previous[key] !== this.#params.current[key]
    if (TARGET_KEYS.some(changed)) {
      this.#cancel()
      if (!this.isOn) this.#link.forgetProbes()
      this.#step = 0
      this.#schedule(0)
    } else if (PACE_KEYS.some(changed)) {
      this.#restartBackoff()
    }
  }

  #cancel(): void {
    clearTimeout(this.#timer)
    this.#dueAt = undefined
    this.#running.abort()
    this.#running = new AbortController()
  }

  #restartBackoff(): void {
    this.#step = 0
    this.#schedule(this.#nextInterval())
  }

  #nextInterval(): number {
    const { heartbeatBaseIntervalMs, heartbeatBackoffFactor, heartbeatMaxIntervalMs } = this.#params.current
    const interval = exponential(heartbeatBaseIntervalMs, heartbeatBackoffFactor, heartbeatMaxIntervalMs, this.#step)
    // Probes that are made sooner than the backoff asks do not raise it.
    if (interval <= this.#longestInterval()) this.#step++
    return Math.min(interval, this.#longestInterval())
  }

  #longestInterval(): number {
    const isShown = performance.now() < this.#shownUntil
    if (this.#watchers > 0 || (isShown && this.#link.cause)) return WATCHED_INTERVAL_MS
    return isShown ? SHOWN.intervalMs : Number.POSITIVE_INFINITY
  }

  /** Brings the next probe forward to `intervalMs` after the last one. It never puts one off. */
  #schedule(intervalMs: number): void {
    const now = performance.now()
    const dueAt = Math.max(now, this.#lastStartedAt + intervalMs)
    if (!this.isOn || (this.#dueAt !== undefined && this.#dueAt <= dueAt)) return
    clearTimeout(this.#timer)
    this.#dueAt = dueAt
    this.#timer = setTimeout(() => this.#beat(), dueAt - now).unref()
  }

  #beat(): void {
    const startedAt = performance.now()
    this.#lastStartedAt = startedAt
    this.#dueAt = undefined
    this.#schedule(this.#nextInterval())
    const report = (failure: Failure | undefined): void => {
      if (startedAt < this.#newestResultFrom || failure?.kind === 'local') return
      this.#newestResultFrom = startedAt
      this.#link.probed(failure, startedAt)
    }
    Effect.runFork(Effect.map(this.#probe(), report), { signal: this.#running.signal })
  }
}
