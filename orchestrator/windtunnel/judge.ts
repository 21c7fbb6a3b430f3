/** Takes one planned case to its entry in the report. */

import * as Effect from 'effect/Effect'
import { causeOf, UserError } from '../../common/errors.ts'
import { type Check, check, isFailure, tidy, warn } from './check.ts'
import { WEB_SERVICES } from './checks/services.ts'
import { judging } from './messages.ts'
import type { PlannedCase } from './planning/plan.ts'
import type { CaseReport, Outcome } from './reports/report.ts'
import { byLayer, emptyOutcome, verdictOf } from './reports/verdict.ts'
import type { Runner } from './runner/client.ts'
import { BOOT_LIMIT_MS, type Job } from './runner/protocol.ts'

/** The runner enforces each time limit. If it is this much later still with its answer, it has hung itself. */
const RUNNER_MARGIN_MS = 15_000

interface Attempt {
  job: Job
  outcome: Outcome
  reused: boolean
  packages: Record<string, string>
}

function attempt(runner: Runner, job: Job, fresh: boolean): Effect.Effect<Attempt> {
  return Effect.gen(function* () {
    const dsh = yield* runner.call(BOOT_LIMIT_MS + RUNNER_MARGIN_MS, (rpc) => rpc.prepare({ job, fresh }))
    return { job, ...dsh, outcome: yield* runner.call(job.timeoutMs + RUNNER_MARGIN_MS, (rpc) => rpc.run(job)) }
  }).pipe(
    Effect.catch((lost) => {
      const error = lost instanceof UserError ? causeOf(lost) : judging.runnerLost({ how: lost.how })
      return Effect.succeed({ job, outcome: emptyOutcome({ error }), reused: false, packages: {} })
    }),
  )
}

const failures = ({ outcome }: Attempt): string[] => outcome.checks.filter(isFailure).map(({ id }) => id)

/** The plugin cannot start in this profile, or a part of it waits for the web profile's services. */
function wantsWeb(first: Attempt): boolean {
  if (failures(first).length > 0) return failures(first).includes('L0.services')
  return first.outcome.awaitedServices.some((name) => WEB_SERVICES.includes(name))
}

/** Runs a case, and runs it again if the first result may be due to the profile or to a reused process. */
function attemptUntilSure(
  runner: Runner,
  { job, expectFail, fresh }: PlannedCase,
  isolate: boolean,
): Effect.Effect<Attempt> {
  return Effect.gen(function* () {
    // `expectFail: true` accepts any failure, so it gets a process that no earlier case can have spoilt.
    const first = yield* attempt(runner, job, isolate || fresh || expectFail === true)

    if ('automatic' in job.source && !job.boot.profile && wantsWeb(first)) {
      const web = yield* attempt(runner, { ...job, boot: { ...job.boot, profile: 'web' } }, true)
      const isNoBetter = web.outcome.checks.length === 0 || failures(web).includes('L0.services')
      return isNoBetter ? first : web
    }

    const { status, reason } = verdictOf(first.outcome, expectFail)
    if (!first.reused || status === 'passed') return first
    const second = yield* attempt(runner, job, true)
    if (verdictOf(second.outcome, expectFail).status !== 'passed') return second
    const doubt = warn(judging.onlyFresh(), reason?.en)
    const checks = tidy([...second.outcome.checks, ...check('L0.reuse', [doubt])])
    return { ...second, outcome: { ...second.outcome, checks } }
  })
}

function entryFor(
  { name, title, label, pluginLabel, dshLabel, expectFail = false, job }: PlannedCase,
  outcome: Outcome,
  ms: number,
  { status, reason } = verdictOf(outcome, expectFail),
): CaseReport {
  const { checks, error: _error, ...observed } = outcome
  const profile = job.boot.profile ?? 'headless'
  return {
    name,
    file: label,
    plugin: pluginLabel,
    dsh: dshLabel,
    status,
    reason: reason?.en,
    localized: title || reason ? { name: title, reason } : undefined,
    expectFail,
    profile,
    layers: byLayer(checks),
    ...observed,
    durationMs: ms,
  }
}

export function neverBegun(planned: PlannedCase): CaseReport {
  return entryFor(planned, emptyOutcome(), 0, { status: 'skipped', reason: judging.neverBegan() })
}

/** What it had observed is lost with its runner. */
export function stoppedAfter(planned: PlannedCase, ms: number): CaseReport {
  return { ...entryFor(planned, emptyOutcome(), ms, { status: 'skipped', reason: judging.cutShort() }), stopped: true }
}

/** `scanned` is what the precheck made of the case's plugin. */
export function judge(
  runner: Runner,
  planned: PlannedCase,
  scanned: Check[] = [],
  isolate = false,
): Effect.Effect<{ report: CaseReport; packages: Attempt['packages'] }> {
  return Effect.gen(function* () {
    if (scanned.some(isFailure))
      return { report: entryFor(planned, emptyOutcome({ checks: scanned }), 0), packages: {} }
    const startedAt = performance.now()
    const { job, outcome, packages } = yield* attemptUntilSure(runner, planned, isolate)
    const whole = { ...outcome, checks: [...scanned, ...outcome.checks] }
    return { report: entryFor({ ...planned, job }, whole, Math.round(performance.now() - startedAt)), packages }
  })
}
