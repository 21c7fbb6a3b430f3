import { refusal, type UserError } from '../../../common/errors.ts'
import { DeltaBases } from '../wire/delta-bases.ts'
import { HostedFlight } from './hosted-flight.ts'

export const MAX_FLIGHTS = 1000
const CLOSED_IDS_KEPT = 20_000
const BASES_KEPT = 256
/** The rest is kept for the replies of running flights, which are being paid for. */
const SHARE_FOR_REQUESTS = 0.75

export interface RelayLimits {
  /** How long a flight is kept without a reader. */
  expiryMs: number
  /** For uploads, requests, replies and bases together. */
  memoryBytes: number
}

/** All that a relay holds, within its limits. */
export class HostedFlights {
  readonly bases: DeltaBases
  readonly #limits: RelayLimits
  readonly #open = new Map<string, HostedFlight>()
  /** Why each id was closed. A request that was delayed on the way must not start its flight again. */
  readonly #closed = new Map<string, UserError>()
  #charged = 0

  constructor(limits: RelayLimits) {
    this.#limits = limits
    this.bases = new DeltaBases({ count: BASES_KEPT, bytes: limits.memoryBytes / 2 })
  }

  get count(): number {
    return this.#open.size
  }

  /** Throws the reason if the id has been closed. */
  find(id: string): HostedFlight | undefined {
    const reason = this.#closed.get(id)
    if (reason) throw reason
    return this.#open.get(id)
  }

  /** `size` is that of the request once unpacked, if it is known, so that a refusal can come before the upload. */
  open(id: string, length: number, size: number): HostedFlight {
    if (this.#open.size >= MAX_FLIGHTS)
      throw refusal(503, 'relay_full', `The relay already holds ${MAX_FLIGHTS} flights.`)
    const expired = (): void =>
      this.close(id, refusal(410, 'gone', 'The flight went unread for too long, and has expired.'))
    const hosted = new HostedFlight(length, this.#limits.expiryMs, expired)
    this.#open.set(id, hosted)
    this.charge(id, Math.max(length, size))
    return hosted
  }

  /** Makes room for a request, or closes its flight and throws. Nothing has been paid for, so it may come again. */
  charge(id: string, bytes: number): void {
    if (this.#fit(this.find(id) as HostedFlight, bytes, SHARE_FOR_REQUESTS)) return
    const reason =
      bytes > SHARE_FOR_REQUESTS * this.#limits.memoryBytes
        ? refusal(413, 'request_too_large', `${this.#memory} are too few for this request.`)
        : refusal(503, 'relay_full', `${this.#memory} have no room for the request now.`)
    this.close(id, reason)
    throw reason
  }

  /** Makes room for a reply, or ends its flight for good. Whoever asks for it next is told why. */
  grow(id: string, bytes: number): void {
    const hosted = this.#open.get(id)
    if (!hosted || this.#fit(hosted, bytes, 1)) return
    this.close(id, refusal(507, 'out_of_memory', `${this.#memory} ran out during the reply.`))
  }

  get #memory(): string {
    return `The relay's ${this.#limits.memoryBytes / 2 ** 20} MiB of memory (--max-memory)`
  }

  /** Sets what a flight holds. Bases give way. */
  #fit(hosted: HostedFlight, bytes: number, share: number): boolean {
    this.#charged += bytes - hosted.charged
    hosted.charged = bytes
    if (this.#charged > share * this.#limits.memoryBytes) return false
    this.bases.shrinkTo(this.#limits.memoryBytes - this.#charged)
    return true
  }

  close(id: string, reason: UserError): void {
    if (!this.#closed.has(id)) this.#closed.set(id, reason)
    if (this.#closed.size > CLOSED_IDS_KEPT) this.#closed.delete(this.#closed.keys().next().value as string)
    const hosted = this.#open.get(id)
    this.#open.delete(id)
    this.#charged -= hosted?.charged ?? 0
    hosted?.close()
  }

  closeAll(reason: UserError): void {
    for (const id of this.#open.keys()) this.close(id, reason)
  }
}
