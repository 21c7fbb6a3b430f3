import { Refusal } from '../client/refusal.ts'
import { Bases } from './bases.ts'
import { Berth } from './berth.ts'

export const MAX_FLIGHTS = 1000
const CLOSED_IDS_KEPT = 20_000
const BASES_KEPT = 256

export interface RelayLimits {
  /** How long a flight is kept without a reader. */
  expiryMs: number
  /** For uploads, requests, replies and bases together. */
  memoryBytes: number
}

/** All that a relay holds, within its limits. */
export class Berths {
  readonly bases: Bases
  readonly #limits: RelayLimits
  readonly #open = new Map<string, Berth>()
  /** Why each id was closed. A request that was delayed on the way must not start its flight again. */
  readonly #closed = new Map<string, Refusal>()
  #charged = 0

  constructor(limits: RelayLimits) {
    this.#limits = limits
    this.bases = new Bases({ count: BASES_KEPT, bytes: limits.memoryBytes / 2 })
  }

  get count(): number {
    return this.#open.size
  }

  /** Throws the reason if the id has been closed. */
  find(id: string): Berth | undefined {
    const reason = this.#closed.get(id)
    if (reason) throw reason
    return this.#open.get(id)
  }

  open(id: string, length: number): Berth {
    if (this.#open.size >= MAX_FLIGHTS)
      throw new Refusal(503, 'relay_full', `The relay already holds ${MAX_FLIGHTS} flights.`)
    const expired = (): void =>
      this.close(id, new Refusal(410, 'gone', 'The flight went unread for too long, and has expired.'))
    const berth = new Berth(length, this.#limits.expiryMs, expired)
    this.#open.set(id, berth)
    this.charge(id, length)
    return berth
  }

  /** Sets what a berth holds. Bases make room; if that is not enough, the berth is closed and the reason thrown. */
  charge(id: string, bytes: number): void {
    const berth = this.find(id) as Berth
    this.#charged += bytes - berth.charged
    berth.charged = bytes
    const room = this.#limits.memoryBytes - this.#charged
    if (room >= 0) return this.bases.shrinkTo(room)
    const full = new Refusal(
      503,
      'relay_full',
      `The relay's ${this.#limits.memoryBytes / 2 ** 20} MiB of memory (--max-memory) are used up.`,
    )
    this.close(id, full)
    throw full
  }

  close(id: string, reason: Refusal): void {
    if (!this.#closed.has(id)) this.#closed.set(id, reason)
    if (this.#closed.size > CLOSED_IDS_KEPT) this.#closed.delete(this.#closed.keys().next().value as string)
    const berth = this.#open.get(id)
    this.#open.delete(id)
    this.#charged -= berth?.charged ?? 0
    berth?.close()
  }

  closeAll(reason: Refusal): void {
    for (const id of this.#open.keys()) this.close(id, reason)
  }
}
