import { Flight, type FlightPlan } from './flight.ts'
import type { JobServices } from './job.ts'

/** The flights under way, found by the client's original bytes. */
export class Flights {
  readonly #services: JobServices
  readonly #byKey = new Map<string, Set<Flight>>()

  constructor(services: JobServices) {
    this.#services = services
  }

  /**
   * A flight that lost its reader, or else one for the same DSH session.
   * Any other identical request gets its own, since parallel agents sample on purpose.
   */
  joinable(key: string, session: string | undefined, wantsFresh: boolean): Flight | undefined {
    const flights = [...(this.#byKey.get(key) ?? [])]
    const own = flights.filter(({ plan }) => session !== undefined && plan.session === session)
    return (
      [...own, ...flights].find(({ expectsRepeat }) => expectsRepeat) ??
      own.find(({ ending }) => !ending && !wantsFresh)
    )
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
