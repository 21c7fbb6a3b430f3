/** A whole run, as the command and the routes start it. */

import { mkdtempSync, realpathSync } from 'node:fs'
import { availableParallelism, tmpdir } from 'node:os'
import { join } from 'node:path'
import * as Cause from 'effect/Cause'
import * as Effect from 'effect/Effect'
import { localize } from '../../common/message.ts'
import { packageVersion } from '../installation.ts'
import { findCaseFiles } from './cases/selection.ts'
import type { Check } from './check.ts'
import { judge, neverBegun, stoppedAfter } from './judge.ts'
import { expandHome, type RunOptions, type Surroundings } from './options.ts'
import { Backlog } from './planning/backlog.ts'
import { confineNetwork, findEachDsh, runnerEnvironment } from './planning/isolation.ts'
import { type PlannedCase, plan } from './planning/plan.ts'
import { Precheck } from './planning/precheck.ts'
import { NETWORK_ROWS } from './releases/overlay.ts'
import { type Draft, reportOf } from './reports/draft.ts'
import { type CaseReport, REPORT_VERSION, type Report } from './reports/report.ts'
import { LAUNCHER } from './reports/wording.ts'
import { Runner } from './runner/client.ts'
import { discard } from './support/files.ts'

/** A DSH process takes about 300 MB. */
const DEFAULT_MAX_JOBS = 4

export type Progress =
  | { type: 'planned'; total: number; sources: string[] }
  | ({ type: 'case-started'; index: number } & Pick<CaseReport, 'name' | 'file' | 'localized'>)
  | { type: 'case-finished'; index: number; case: CaseReport }

export interface RunContext extends Surroundings {
  /** Cancels the run. The report then covers the cases that had finished. */
  signal?: AbortSignal
  onProgress?: (progress: Progress) => void
  /** For keeping what a run that is killed would have reported. */
  onDraft?: (draft: Draft) => void
}

const scratchFolder = Effect.acquireRelease(
  Effect.sync(() => realpathSync(mkdtempSync(join(tmpdir(), 'windtunnel-')))),
  (folder) => Effect.sync(() => discard(folder)),
)

/** Plans a run, and starts no DSH yet. Its processes and its scratch folder last as long as the scope. */
export const openRun = Effect.fnUntraced(function* (given: RunOptions, surroundings: Surroundings, prefix: string[]) {
  const options = expandHome(given, surroundings)
  const { cwd, env } = surroundings
  const files = findCaseFiles(options, cwd)
  const dsh = findEachDsh(options, surroundings)
  const scratch = yield* scratchFolder
  const precheck = options.precheck ? new Precheck(options.precheck, { cwd, env, scratch }) : undefined
  const openRunner = Runner.open(prefix, { cwd, env: runnerEnvironment(env) })
  const firstRunner = yield* openRunner
  const cases = yield* plan(files, { options, cwd, scratch, dsh, precheck }, firstRunner)
  const scans = new Map<PlannedCase, Check[]>()
  const scan = Effect.gen(function* () {
    if (precheck) for (const planned of cases) scans.set(planned, yield* precheck.check(planned.plugin))
  })
  const judgeCase = (runner: Runner, planned: PlannedCase) =>
    judge(runner, planned, scans.get(planned), options.isolate)
  return { cases, firstRunner, openRunner, scan, judgeCase }
})

function versionsOf(
  cases: PlannedCase[],
  packages: Map<string | undefined, Record<string, string>>,
): Report['versions'] {
  const started = [...new Set(cases.map(({ dshLabel }) => dshLabel))].filter((dsh) => packages.has(dsh))
  const releases = started.flatMap((dsh) => (dsh ? [[dsh, packages.get(dsh)?.[LAUNCHER]]] : []))
  return {
    ballast: packageVersion(),
    node: process.versions.node,
    packages: packages.get(started[0]) ?? {},
    releases: releases.length > 0 ? Object.fromEntries(releases) : undefined,
  }
}

const execute = Effect.fnUntraced(function* (
  options: RunOptions,
  context: RunContext,
  prefix: string[],
  note: (draft: Draft) => void,
) {
  const { onProgress } = context
  const { cases, firstRunner, openRunner, scan, judgeCase } = yield* openRun(options, context, prefix)
  note({ cases: cases.map(neverBegun) })
  onProgress?.({ type: 'planned', total: cases.length, sources: cases.flatMap(({ plugin }) => plugin.sources) })
  yield* scan
  const backlog = new Backlog(cases)
  const packagesByDsh = new Map<string | undefined, Record<string, string>>()
  const take = Effect.fnUntraced(function* (runner: Runner, planned: PlannedCase) {
    const { name, title, label, dshLabel } = planned
    const [index, startedAt] = [cases.indexOf(planned), performance.now()]
    const noteStop = (ms: number): void => note({ cases: { [index]: stoppedAfter(planned, Math.round(ms)) } })
    noteStop(0)
    onProgress?.({ type: 'case-started', index, name, file: label, localized: title && { name: title } })
    const { report, packages } = yield* judgeCase(runner, planned).pipe(
      Effect.onInterrupt(() => Effect.sync(() => noteStop(performance.now() - startedAt))),
    )
    if (packages[LAUNCHER] && !packagesByDsh.has(dshLabel)) {
      note({ versions: versionsOf(cases, packagesByDsh.set(dshLabel, packages)) })
    }
    note({ cases: { [index]: report } })
    onProgress?.({ type: 'case-finished', index, case: report })
  })
  const work = Effect.fnUntraced(function* (runner: Runner) {
    for (let planned = backlog.next(runner); planned; planned = backlog.next(runner)) yield* take(runner, planned)
    yield* runner.stop()
  })
  const jobs = Math.min(options.jobs ?? Math.min(availableParallelism(), DEFAULT_MAX_JOBS), cases.length)
  const runners = [firstRunner, ...(yield* Effect.replicateEffect(openRunner, jobs - 1))]
  yield* Effect.forEach(runners, work, { concurrency: 'unbounded' })
}, Effect.scoped)

/** Rejects with a `UserError` when there is nothing to judge. No process outlives it. */
export async function runWindtunnel(options: RunOptions, context: RunContext): Promise<Report> {
  const startedAt = new Date()
  const elapsed = (): number => Date.now() - startedAt.getTime()
  // Kept outside the run's fiber, to outlast its interruption.
  const drafts: Draft[] = []
  const note = (draft: Draft): void => {
    drafts.push(draft)
    context.onDraft?.({ ...draft, durationMs: elapsed() })
  }
  const confinement = await confineNetwork(runnerEnvironment(context.env), options.allowNetwork)
  const { prefix } = confinement
  note({
    version: REPORT_VERSION,
    isolation: {
      network: prefix.length > 0 ? 'namespace' : 'host',
      ...(confinement.note && localize({ note: confinement.note })),
      processes: options.isolate ? 'fresh' : 'reused',
      disabledAdapters: NETWORK_ROWS,
      precheck: options.precheck,
    },
    versions: versionsOf([], new Map()),
    startedAt: startedAt.toISOString(),
  })
  const exit = await Effect.runPromiseExit(execute(options, context, prefix, note), { signal: context.signal })
  const isCancelled = exit._tag === 'Failure' && Cause.hasInterruptsOnly(exit.cause)
  if (exit._tag === 'Failure' && !isCancelled) throw Cause.squash(exit.cause)
  return reportOf([...drafts, { durationMs: elapsed() }], isCancelled ? 'cancelled' : undefined)
}
