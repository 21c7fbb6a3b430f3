import { type Failure, failureOf } from '../failure.ts'
import type { Connection } from '../upstream/connection.ts'
import { type SendState, sendStateOf } from '../upstream/tcp-state.ts'
import type { Upstream } from '../upstream/upstream.ts'

/** A probe that passed this recently shows that the link is up. Ten unanswered keep-alives, a second apart, end a connection. */
const RECENT_PASS_MS = 4000
const KEEP_ALIVE_MS = { asking: 1000, usual: 60_000 }
/** Each takes twice as long as the one before, so after this many a new connection is quicker even if this one lives. */
const STUCK_RETRANSMISSIONS = 3
/** One lost probe is no outage. */
const OUTAGE_PROBES = 2
const LONGEST_RETRANSMISSION_MS = 120_000
const MARGIN_MS = 1000

export interface Silence {
  /** On the timers' clock. */
  since: number
  phase: 'connecting' | 'sent' | 'receiving'
  /** More than keep-alives had come. */
  hadContent: boolean
  /** The request may be sent again, so a connection may be left on suspicion. */
  isRepeatable: boolean
}

/**
 * Looks for evidence that a silent connection is dead. Silence is none: a model may be thinking, and after an outage a
 * live peer says nothing until its next retransmission. Nor are failed probes, since TCP outlives outages.
 */
export class Liveness {
  readonly #upstream: Upstream
  readonly #connection: Connection
  readonly #silence: Silence
  readonly #unwatch: () => void
  #sending: SendState | undefined
  #stuckSince: number | undefined
  /** The link was up during this silence before it first went down, so the silence is the provider's own. */
  #passedBeforeOutage = false
  #sawOutage = false
  #expectedBy = Number.POSITIVE_INFINITY
  /** When the provider last took more of the request. */
  uploadMovedAt = Number.NEGATIVE_INFINITY

  constructor(upstream: Upstream, connection: Connection, silence: Silence) {
    this.#upstream = upstream
    this.#connection = connection
    this.#silence = silence
    this.#unwatch = upstream.heartbeat.watch()
    upstream.link.on('return', this.#onLinkReturn)
  }

  get failedProbes(): number {
    const { link, isProbedItself } = this.#upstream
    return isProbedItself && link.cause?.kind !== 'portal' ? link.probesFailedSince(this.#silence.since) : 0
  }

  stop(): void {
    this.#unwatch()
    this.#upstream.link.off('return', this.#onLinkReturn)
    this.#connection.socket?.setKeepAlive(true, KEEP_ALIVE_MS.usual)
  }

  /** To be called every second, or more often. A connection that ignores keep-alives is ended by the system, and shows as a cut. */
  check(): Failure | undefined {
    const { link, isProbedItself } = this.#upstream
    const { socket, peer } = this.#connection
    const { since, phase, hadContent, isRepeatable } = this.#silence
    const now = performance.now()
    const isLinkUp = isProbedItself && link.lastPass.startedAt > since && now - link.lastPass.endedAt < RECENT_PASS_MS
    this.#passedBeforeOutage ||= isLinkUp && !this.#sawOutage
    if (now >= this.#expectedBy && this.failedProbes === 0) return failureOf('lost_in_outage')
    if (!socket || peer !== 'provider' || phase === 'connecting') return undefined

    // An address that is gone while the link is down may come back with it.
    if (isLinkUp && this.#connection.hasLostAddress) return failureOf('address_changed')
    if (isLinkUp && isRepeatable && link.lastPass.startedAt > (this.#stuckSince ?? now))
      return failureOf('not_acknowledged')
    if (phase === 'sent' && this.#sending?.unacknowledgedBytes !== 0) void sendStateOf(socket).then(this.#seeSending)

    // Keep-alives in an outage would end a live connection. After a minute of one, a reply that was flowing is let go
    // all the same, as its next retransmission may be minutes away. A model that thinks has nothing to retransmit.
    if (isLinkUp) socket.setKeepAlive(true, KEEP_ALIVE_MS.asking)
    else socket.setKeepAlive(this.failedProbes === 0 || (hadContent && !this.#passedBeforeOutage), KEEP_ALIVE_MS.usual)
    return undefined
  }

  readonly #seeSending = (state: SendState | undefined): void => {
    if (!state) return
    if (this.#sending && state.unacknowledgedBytes !== this.#sending.unacknowledgedBytes)
      this.uploadMovedAt = performance.now()
    this.#stuckSince =
      state.retransmissions >= STUCK_RETRANSMISSIONS ? (this.#stuckSince ?? performance.now()) : undefined
    this.#sending = state
  }

  readonly #onLinkReturn = (): void => {
    const { since, phase } = this.#silence
    const now = performance.now()
    this.#sawOutage ||= this.failedProbes >= OUTAGE_PROBES
    if (phase === 'connecting' && this.failedProbes > 0) this.#expectedBy = now
    // Behind a proxy the provider's end cannot be asked. But if it had something to send when the link went, it has been
    // doubling its pauses since, and so is heard again within as long as the silence has lasted.
    else if (this.#connection.peer !== 'provider' && this.failedProbes >= OUTAGE_PROBES && !this.#passedBeforeOutage)
      this.#expectedBy = now + Math.min(now - since, LONGEST_RETRANSMISSION_MS) + MARGIN_MS
  }
}
