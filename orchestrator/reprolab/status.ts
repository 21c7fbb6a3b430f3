import { readFile } from 'node:fs/promises'
import * as Struct from 'effect/Struct'
import type { Commands, Status, Summary } from './api.ts'
import { ifPresent, sha256 } from './files.ts'
import { Git } from './git/git.ts'
import { isWorktree, snapshotWorktree } from './git/worktrees.ts'
import { type Gate, type GateName, hashOf } from './records.ts'
import { indexedRuns, type RunRef } from './runs/directory.ts'
import { RepositoryLock } from './runs/lock.ts'
import { allowedSteps, gateOf, isReported, type Run, type Stage, stageOf, suspicionsOf, verdictOf } from './runs/run.ts'
import { RunStore, TREE_NAMES, type TreeName } from './runs/store.ts'

const MOST_RUNS_LISTED = 100

export function commandsOf({ plan, config: { allowEnv } }: Run): Commands | null {
  if (!plan) return null
  return { ...plan, allowEnv, hash: hashOf(plan.target, plan.suite, plan.setup, plan.cwd, plan.junit, allowEnv) }
}

function mapGates<T>(run: Run, view: (gate: Gate) => T): Record<GateName, T | null> {
  const [red = null, green = null, regression = null] = run.gates.map(view)
  return { red, green, regression }
}

async function summarise(ref: RunRef, run: Run): Promise<Summary> {
  const holder = await new RepositoryLock(ref.commonDir, run.config).liveHolder()
  return {
    id: ref.id,
    repo: ref.repo,
    mode: run.mode,
    createdAt: run.createdAt,
    baseline: run.baseline,
    stage: stageOf(run),
    verdict: run.gates.length > 0 ? verdictOf(run) : null,
    running: holder?.runId === ref.id ? holder.step : null,
    commands: commandsOf(run),
    gates: mapGates(run, ({ outcome, cause, summary }) => ({ outcome, cause, summary })),
  }
}

async function editedTrees(run: Run, store: RunStore, git: Git): Promise<TreeName[]> {
  const edited: TreeName[] = []
  for (const name of run.trees === 'ready' ? TREE_NAMES : []) {
    const [folder, frozen] = [store.worktree(name), run.snapshots[name]]
    if (frozen && isWorktree(folder) && frozen !== (await snapshotWorktree(git, folder, run.baseline)))
      edited.push(name)
  }
  return edited
}

async function whyStale(run: Run, store: RunStore, edited: TreeName[]): Promise<string | null> {
  if (!isReported(run)) return 'an input or a gate has changed since'
  const written = await ifPresent(readFile(store.reportJson))
  if (!written || sha256(written) !== run.report?.sha256) return 'report.json has been changed or deleted'
  return edited[0] ? `the ${edited[0]} tree has been edited since` : null
}

function nextAction(run: Run, store: RunStore, edited: TreeName[]): string {
  const [control, candidate] = TREE_NAMES.map((name) =>
    run.trees === 'ready' ? `in ${store.worktree(name)}` : 'as a patch',
  )
  const tried = (name: GateName): boolean => gateOf(run, name) !== undefined
  const orReport = 'To record the run as it stands, run report.'
  const advice: Record<Stage, string> = {
    starting: 'If start was interrupted, run abort and clean, then start again.',
    started: `Write a test ${control} that fails because of the bug, then run set-test with the command that runs it.`,
    'test-set': tried('red')
      ? `Mend the test ${control} or its command, then run set-test and verify-red again. ${orReport}`
      : 'Run verify-red.',
    'red-verified': `Write the fix ${candidate}, leaving the tests alone, then run set-fix.`,
    'fix-set': tried('green')
      ? `Improve the fix ${candidate}, then run set-fix and verify-green again. ${orReport}`
      : 'Run verify-green.',
    'green-verified': tried('regression')
      ? `Deal with what the regression gate found, then run the steps from the changed input on. ${orReport}`
      : `Run verify-regression${run.plan?.suite ? '' : ' with the command for the whole suite'}.`,
    'regression-verified': 'Run report.',
    reported: `Share ${store.reportMarkdown} and report.json.${run.trees === 'ready' ? ' clean removes the worktrees.' : ''}`,
    aborted: 'Run clean to remove the worktrees, or start a new run.',
    cleaned: 'Nothing is left to do. start begins a new run.',
  }
  const step = { control: 'set-test', candidate: 'set-fix' }
  const reminders = run.aborted ? [] : edited.map((name) => `Edits in the ${name} tree count only after ${step[name]}.`)
  return [...reminders, advice[stageOf(run)]].join(' ')
}

/** Needs no lock, so it answers while a step is under way. */
export async function readStatus(ref: RunRef, env: NodeJS.ProcessEnv): Promise<Status> {
  const store = new RunStore(ref.folder)
  const run = await store.load()
  const summary = await summarise(ref, run)
  const edited = await editedTrees(run, store, Git.in(ref.repo, env))
  const staleBecause = run.report ? await whyStale(run, store, edited) : null
  return {
    ...summary,
    folder: ref.folder,
    trees:
      run.trees === 'ready' ? { control: store.worktree('control'), candidate: store.worktree('candidate') } : null,
    edited,
    suspicions: suspicionsOf(run),
    test: run.test ?? null,
    fix: run.fix ?? null,
    gates: mapGates(run, (gate) => Struct.omit(gate, ['ran'])),
    report: run.report
      ? { json: store.reportJson, markdown: store.reportMarkdown, fresh: !staleBecause, staleBecause }
      : null,
    allowed: allowedSteps(run),
    next: summary.running ? `Wait for ${summary.running} to end, or run abort.` : nextAction(run, store, edited),
  }
}

/** Newest first. A damaged run hides only itself. */
export async function listRuns(home: string, repo?: string): Promise<Summary[]> {
  const summaries: Summary[] = []
  for await (const ref of indexedRuns(home)) {
    if (repo !== undefined && ref.repo !== repo) continue
    const run = await new RunStore(ref.folder).find().catch(() => undefined)
    if (run) summaries.push(await summarise(ref, run))
    if (summaries.length === MOST_RUNS_LISTED) break
  }
  return summaries
}
