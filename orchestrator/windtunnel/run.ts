/** A whole run, as the command and the routes start it. */
import { mkdtempSync, realpathSync } from 'node:fs'
import { availableParallelism, tmpdir } from 'node:os'
import { join } from 'node:path'
import * as Cause from 'effect/Cause'
import * as Effect from 'effect/Effect'
import { packageVersion } from '../installation.ts'
import { findCaseFiles } from './cases/selection.ts'
import type { Check } from './check.ts'
import { judge, skipped } from './judge.ts'
import type { RunOptions, Surroundings } from './options.ts'
import { Backlog } from './planning/backlog.ts'
import { confineNetwork, findEachDsh, runnerEnvironment } from './planning/isolation.ts'
import { type PlannedCase, plan } from './planning/plan.ts'
import { Precheck } from './planning/precheck.ts'
import { NETWORK_ROWS } from './releases/overlay.ts'
import { type CaseReport, REPORT_VERSION, type Report } from './reports/report.ts'
import { summarise } from './reports/verdict.ts'
import { LAUNCHER } from './reports/wording.ts'
import { Runner } from './runner/client.ts'
import { discard } from './support/files.ts'

/** A DSH process takes about 300 MB. */
const DEFAULT_MAX_JOBS = 4

export type Progress =
  | { type: 'planned'; total: number; sources: string[] }
  | { type: 'case-started'; index: number; name: string; file: string }
  | { type: 'case-finished'; index: number; case: CaseReport }

export interface RunContext extends Surroundings {
  /** Cancels the run. The report then covers the cases that had finished. */
  signal?: AbortSignal
  onProgress?: (progress: Progress) => void
}

/** The results so far. They are kept outside the run's fiber, to outlast its interruption. */
interface Results {
  cases: CaseReport[]
  /** The versions of each DSH's packages. */
  packages: Map<string | undefined, Record<string, string>>
}

const scratchFolder = Effect.acquireRelease(
  Effect.sync(() => realpathSync(mkdtempSync(join(tmpdir(), 'windtunnel-')))),
  (folder) => Effect.sync(() => discard(folder)),
)

/** Plans a run, and starts no DSH yet. Its processes and its scratch folder last as long as the scope. */
export const openRun = Effect.fnUntraced(function* (options: RunOptions, surroundings: Surroundings, prefix: string[]) {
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

const execute = Effect.fnUntraced(function* (
  options: RunOptions,
  context: RunContext,
  prefix: string[],
  results: Results,
) {
  const { onProgress } = context
  const { cases, firstRunner, openRunner, scan, judgeCase } = yield* openRun(options, context, prefix)
  results.cases = cases.map(skipped)
  onProgress?.({ type: 'planned', total: cases.length, sources: cases.flatMap(({ plugin }) => plugin.sources) })
  yield* scan
  const backlog = new Backlog(cases)
  const work = Effect.fnUntraced(function* (runner: Runner) {
    for (let planned = backlog.next(runner); planned; planned = backlog.next(runner)) {
      const index = cases.indexOf(planned)
      onProgress?.({ type: 'case-started', index, name: planned.name, file: planned.label })
      const { report, packages } = yield* judgeCase(runner, planned)
      if (packages[LAUNCHER]) results.packages.set(planned.dshLabel, packages)
      results.cases[index] = report
      onProgress?.({ type: 'case-finished', index, case: report })
    }
    yield* runner.stop()
  })
  const jobs = Math.min(options.jobs ?? Math.min(availableParallelism(), DEFAULT_MAX_JOBS), cases.length)
  const runners = [firstRunner, ...(yield* Effect.replicateEffect(openRunner, jobs - 1))]
  yield* Effect.forEach(runners, work, { concurrency: 'unbounded' })
}, Effect.scoped)

function versionsOf({ cases, packages }: Results): Pick<Report['versions'], 'packages' | 'releases'> {
  const started = [...new Set(cases.map(({ dsh }) => dsh))].filter((dsh) => packages.has(dsh))
  const releases = started.flatMap((dsh) => (dsh ? [[dsh, packages.get(dsh)?.[LAUNCHER]]] : []))
  return {
    packages: packages.get(started[0]) ?? {},
    releases: releases.length > 0 ? Object.fromEntries(releases) : undefined,
  }
}

/** Rejects with a `UserError` when there is nothing to judge. No process outlives it. */
export async function runWindtunnel(options: RunOptions, context: RunContext): Promise<Report> {
  const startedAt = new Date()
  const { prefix, note } = await confineNetwork(runnerEnvironment(context.env), options.allowNetwork)
  const results: Results = { cases: [], packages: new Map() }
  const exit = await Effect.runPromiseExit(execute(options, context, prefix, results), { signal: context.signal })
  const interrupted = exit._tag === 'Failure' && Cause.hasInterruptsOnly(exit.cause)
  if (exit._tag === 'Failure' && !interrupted) throw Cause.squash(exit.cause)

  const { status, summary } = summarise(results.cases)
  return {
    version: REPORT_VERSION,
    status: interrupted ? 'cancelled' : status,
    summary,
    isolation: {
      network: prefix.length > 0 ? 'namespace' : 'host',
      note,
      processes: options.isolate ? 'fresh' : 'reused',
      disabledAdapters: NETWORK_ROWS,
      precheck: options.precheck,
    },
    versions: { ballast: packageVersion(), node: process.versions.node, ...versionsOf(results) },
    cases: results.cases,
    startedAt: startedAt.toISOString(),
    durationMs: Date.now() - startedAt.getTime(),
  }
}
