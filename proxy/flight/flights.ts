import { Flight, type FlightPlan } from './flight.ts'
import type { JobServices } from './job.ts'
import type { Asker } from './transport.ts'

/** The flights under way, found by their requests' keys. */
export class Flights {
  readonly #services: JobServices
  readonly #byKey = new Map<string, Set<Flight>>()
  readonly #impatient = new Set<string>()

  constructor(services: JobServices) {
    this.#services = services
  }

  /**
   * The asker's own flight: one that lost its reader, or else one that its session is still reading.
   * Any other identical request gets its own, since parallel agents sample on purpose.
   */
  joinable(key: string, { session, comesBack }: Asker, wantsFresh: boolean): Flight | undefined {
    const own = [...(this.#byKey.get(key) ?? [])].filter(
      ({ plan: { asker } }) => asker.session === session && asker.comesBack === comesBack,
    )
    // Where nothing says that this is a repeat, a cancellation must not meet it: the user may be asking afresh.
    const isForIt = ({ ending }: Flight): boolean =>
      comesBack || ending?.type !== 'stopped' || ending.error.code !== 'cancelled'
    return (
      own.find((flight) => flight.expectsRepeat && isForIt(flight)) ??
      own.find(({ ending }) => session !== undefined && !ending && !wantsFresh)
    )
  }

  /** Notes that a client left while its headers were held. If it asks again, that was its time-out and not its user. */
  noteImpatient(key: string): void {
    this.#impatient.add(key)
    setTimeout(() => this.#impatient.delete(key), this.#services.params.current.rejoinGraceMs).unref()
  }

  wasImpatient(key: string): boolean {
    return this.#impatient.has(key)
  }

  /** The caller attaches a reader, and then starts the flight's job. */
  create(plan: FlightPlan): Flight {
    const { key } = plan.generation
    const siblings = this.#byKey.get(key) ?? new Set()
    const flight = new Flight(plan, this.#services, () => {
      if (siblings.delete(flight) && siblings.size === 0) this.#byKey.delete(key)
    })
    this.#byKey.set(key, siblings.add(flight))
    return flight
  }

  cancelAll(): void {
    for (const flights of this.#byKey.values()) for (const { job } of flights) job.cancel()
  }
}
