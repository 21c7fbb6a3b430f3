import { readFile } from 'node:fs/promises'
import * as Struct from 'effect/Struct'
import { localize, type Message } from '../../common/message.ts'
import type { Commands, Status, Summary } from './api.ts'
import { ifPresent, sha256 } from './files.ts'
import { Git } from './git/git.ts'
import { isWorktree, snapshotWorktree } from './git/worktrees.ts'
import { nextFor } from './next/next.ts'
import { type Gate, type GateName, hashOf } from './records.ts'
import { indexedRuns, type RunRef } from './runs/directory.ts'
import { RepositoryLock } from './runs/lock.ts'
import { staleSays } from './runs/messages.ts'
import { allowedSteps, isReported, type Run, stageOf, suspicionsOf, verdictOf } from './runs/run.ts'
import { stopOf } from './runs/stopping.ts'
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

/** The run, and the step that is under way in it. */
async function look(ref: RunRef): Promise<[run: Run, running: string | null]> {
  const store = new RunStore(ref.folder)
  const first = await store.load()
  const holder = await new RepositoryLock(ref.commonDir, first.config).liveHolder()
  if (holder?.runId === ref.id) return [{ ...first, stopped: null }, holder.step]
  // A step that ended between the two reads is not lost.
  const run = stopOf(first)?.how === 'lost' ? await store.load() : first
  return [{ ...run, stopped: stopOf(run) }, null]
}

function summarise(ref: RunRef, run: Run, running: string | null): Summary {
  return {
    id: ref.id,
    repo: ref.repo,
    mode: run.mode,
    createdAt: run.createdAt,
    baseline: run.baseline,
    stage: stageOf(run),
    verdict: run.gates.length > 0 ? verdictOf(run) : null,
    running,
    stopped: run.stopped ?? null,
    replay: run.replay ?? null,
    commands: commandsOf(run),
    gates: mapGates(run, ({ outcome, cause, summary, localized }) => ({ outcome, cause, summary, localized })),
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

async function whyStale(run: Run, store: RunStore, edited: TreeName[]): Promise<Message | null> {
  if (!isReported(run)) return staleSays.inputs()
  const written = await ifPresent(readFile(store.reportJson))
  if (!written || sha256(written) !== run.report?.sha256) return staleSays.report()
  return edited[0] ? staleSays.tree({ tree: edited[0] }) : null
}

/** Needs no lock, so it answers while a step is under way. */
export async function readStatus(ref: RunRef, env: NodeJS.ProcessEnv): Promise<Status> {
  const store = new RunStore(ref.folder)
  const [run, running] = await look(ref)
  const edited = await editedTrees(run, store, Git.in(ref.repo, env))
  const staleBecause = run.report ? await whyStale(run, store, edited) : null
  return {
    ...summarise(ref, run, running),
    folder: ref.folder,
    trees:
      run.trees === 'ready' ? { control: store.worktree('control'), candidate: store.worktree('candidate') } : null,
    edited,
    suspicions: suspicionsOf(run),
    test: run.test ?? null,
    fix: run.fix ?? null,
    gates: mapGates(run, (gate) => Struct.omit(gate, ['ran'])),
    report: run.report
      ? {
          json: store.reportJson,
          markdown: store.reportMarkdown,
          fresh: !staleBecause,
          ...(staleBecause ? localize({ staleBecause }) : { staleBecause }),
        }
      : null,
    allowed: allowedSteps(run),
    ...nextFor(ref, run, edited, running),
  }
}

/** Newest first. A damaged run hides only itself. */
export async function listRuns(home: string, repo?: string): Promise<Summary[]> {
  const summaries: Summary[] = []
  for await (const ref of indexedRuns(home)) {
    if (repo !== undefined && ref.repo !== repo) continue
    const seen = await look(ref).catch(() => undefined)
    if (seen) summaries.push(summarise(ref, ...seen))
    if (summaries.length === MOST_RUNS_LISTED) break
  }
  return summaries
}
