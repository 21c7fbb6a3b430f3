import * as Effect from 'effect/Effect'
import { UserError } from '../user-error.ts'
import { check, isFailure, tidy, warn } from './check.ts'
import type { PlannedCase } from './plan.ts'
import { emptyOutcome, verdictOf } from './report.ts'
import { BOOT_LIMIT_MS, type Job, type Outcome, warmKey } from './runner/protocol.ts'
import type { Runner } from './runner-client.ts'

/** The runner keeps the time itself. This much later, it is the runner that has hung. */
const RUNNER_MARGIN_MS = 15_000

export interface Attempt {
  job: Job
  outcome: Outcome
  reused: boolean
  packages: Record<string, string>
}

function attempt(runner: Runner, job: Job, fresh: boolean): Effect.Effect<Attempt> {
  return Effect.gen(function* () {
    const dsh = yield* runner.call(BOOT_LIMIT_MS + RUNNER_MARGIN_MS, 'prepare', { job, fresh })
    return { job, ...dsh, outcome: yield* runner.call(job.timeoutMs + RUNNER_MARGIN_MS, 'run', job) }
  }).pipe(
    Effect.catch((lost) => {
      const error = lost instanceof UserError ? lost.message : `The runner ${lost.message}`
      return Effect.succeed({ job, outcome: emptyOutcome({ error }), reused: false, packages: {} })
    }),
  )
}

const failures = ({ outcome }: Attempt): string[] => outcome.checks.filter(isFailure).map(({ id }) => id)

/** Runs a case to a result that can be trusted. */
export function settle(runner: Runner, { job, expectFail }: PlannedCase, isolate: boolean): Effect.Effect<Attempt> {
  return Effect.gen(function* () {
    // Any failure would satisfy this, even one that an earlier case had caused.
    const first = yield* attempt(runner, job, isolate || expectFail === true)

    if ('automatic' in job.source && !job.boot.profile && failures(first).includes('L0.services')) {
      const web = yield* attempt(runner, { ...job, boot: { ...job.boot, profile: 'web' } }, true)
      return web.outcome.error !== undefined || failures(web).includes('L0.services') ? first : web
    }

    const { status, reason } = verdictOf(first.outcome, expectFail)
    if (!first.reused || status === 'passed') return first
    const second = yield* attempt(runner, job, true)
    if (verdictOf(second.outcome, expectFail).status !== 'passed') return second
    const doubt = warn(
      'The case passed only in a fresh process. Look for a race, or for state in a dependency.',
      reason,
    )
    const checks = tidy([...second.outcome.checks, ...check('L0.reuse', [doubt])])
    return { ...second, outcome: { ...second.outcome, checks } }
  })
}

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
