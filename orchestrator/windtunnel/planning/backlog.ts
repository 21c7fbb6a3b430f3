import { type Job, warmKey } from '../runner/protocol.ts'

/** Hands out cases so that each runner stays with one warm process for as long as it can. */
export class Backlog<One extends { job: Job }> {
  readonly #waiting: { one: One; key: string }[]
  readonly #warm = new Map<unknown, string>()

  constructor(cases: readonly One[]) {
    this.#waiting = cases.map((one) => ({ one, key: warmKey(one.job) }))
  }

  next(runner: unknown): One | undefined {
    const taken = new Set(this.#warm.values())
    const chosen =
      this.#waiting.find(({ key }) => key === this.#warm.get(runner)) ??
      this.#waiting.find(({ key }) => !taken.has(key)) ??
      this.#waiting[0]
    if (!chosen) return undefined
    this.#waiting.splice(this.#waiting.indexOf(chosen), 1)
    this.#warm.set(runner, chosen.key)
    return chosen.one
  }
}
