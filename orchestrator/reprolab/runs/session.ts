import { resolve } from 'node:path'
import { causeOf, UserError } from '../../../common/errors.ts'
import { type Message } from '../../../common/message.ts'
import { withSettings } from '../config.ts'
import { openRepository, type Repository } from '../git/repository.ts'
import { applyPatch } from '../git/trees.ts'
import type { Patch } from '../records.ts'
import { addToIndex, currentRun, makeCurrent, newRunId, type RunRef } from './directory.ts'
import { type Lease, RepositoryLock } from './lock.ts'
import { runSays } from './messages.ts'
import { allowedSteps, changed, isActive, type Run, type Step, stageOf } from './run.ts'
import { RunStore } from './store.ts'

/** What the command line or the server brings to a step. */
export interface Caller {
  /** `BALLAST_HOME`, unless it cannot be created. */
  home: string | undefined
  env: NodeJS.ProcessEnv
  signal: AbortSignal
  progress: (message: Message) => void
}

/** A run, while this process holds its repository's lock. */
export class Session {
  readonly caller: Caller
  readonly ref: RunRef
  readonly repository: Repository
  readonly lease: Lease
  readonly store: RunStore
  readonly #patchedTrees = new Map<string, string>()
  #run: Run

  constructor(parts: Pick<Session, 'caller' | 'ref' | 'repository' | 'lease' | 'run'>) {
    this.caller = parts.caller
    this.ref = parts.ref
    this.repository = parts.repository
    this.lease = parts.lease
    this.store = new RunStore(parts.ref.folder)
    this.#run = parts.run
  }

  get run(): Run {
    return this.#run
  }

  async update(change: Partial<Run>): Promise<void> {
    this.lease.signal.throwIfAborted()
    this.#run = changed(this.#run, change)
    await this.store.save(this.#run)
  }

  /** The baseline with the test patch. Each step builds it from the frozen patch alone, as it does the candidate. */
  controlTree(): Promise<string> {
    return this.#patched(this.#run.baseline, this.#run.test)
  }

  async candidateTree(): Promise<string> {
    return this.#patched(await this.controlTree(), this.#run.fix)
  }

  async #patched(tree: string, patch: Patch | undefined): Promise<string> {
    if (!patch) return tree
    const key = `${tree} ${patch.sha256}`
    const patched =
      this.#patchedTrees.get(key) ?? (await applyPatch(this.repository.git, tree, await this.store.readPatch(patch)))
    this.#patchedTrees.set(key, patched)
    return patched
  }
}

/** Makes a run the repository's current one, unless another is active. */
async function claimRepository(ref: RunRef, caller: Caller): Promise<void> {
  // A run that cannot be read cannot be aborted either, so it must not hold the repository.
  const current = await currentRun(ref).catch(() => undefined)
  if (current && current.id !== ref.id) {
    const { id: runId, folder } = current
    const other = await new RunStore(folder).find().catch(() => undefined)
    if (other && isActive(other)) {
      throw new UserError(runSays.active({ runId }), { code: 'run_active', status: 409, details: { runId } })
    }
    if (other?.trees === 'ready') caller.progress(runSays.oldWorktrees({ runId }))
  }
  if (current?.id !== ref.id) await makeCurrent(ref)
}

export function inNewRun<T>(
  caller: Caller,
  repository: Repository,
  start: Pick<Run, 'mode' | 'baseline' | 'config' | 'asked' | 'plan'>,
  work: (session: Session) => Promise<T>,
): Promise<T> {
  const { mode, config } = start
  const now = new Date()
  const id = newRunId(now)
  const { root, commonDir } = repository
  const ref: RunRef = { version: 1, id, repo: root, commonDir, folder: resolve(root, config.runDir, id) }
  const run: Run = {
    version: 1,
    ...start,
    createdAt: now.toISOString(),
    trees: mode === 'steps' ? 'creating' : 'none',
    aborted: false,
    accepted: { exitCode: false, tests: [] },
    snapshots: {},
    gates: [],
    voided: [],
  }
  const claim = { runId: id, step: mode === 'steps' ? 'start' : mode }
  return new RepositoryLock(commonDir, config).hold(claim, caller.signal, async (lease) => {
    await claimRepository(ref, caller)
    const session = new Session({ caller, ref, repository, lease, run })
    await session.store.create()
    await session.store.save(run)
    if (caller.home) {
      // Inside a sandbox the home folder may be read-only. Only the server needs the index.
      await addToIndex(caller.home, ref).catch((error: unknown) =>
        caller.progress(runSays.unlisted({ cause: causeOf(error) })),
      )
    }
    return work(session)
  })
}

function refuseIfOutOfOrder(run: Run, step: Step): void {
  const [stage, allowed] = [stageOf(run), allowedSteps(run)]
  if (allowed.includes(step)) return
  const message = allowed.length > 0 ? runSays.outOfOrder({ step, stage, allowed }) : runSays.over({ step, stage })
  throw new UserError(message, {
    code: 'out_of_order',
    status: 409,
    details: { stage, allowed },
  })
}

function reconfigured(run: Run, settings: object | undefined): Run {
  const config = withSettings(run.config, settings)
  if (config.runDir !== run.config.runDir) throw new UserError(runSays.fixedRunDir())
  return changed(run, { config })
}

/** Takes the lock, checks that the step is allowed, and hands over the run. */
export async function inStep<T>(
  caller: Caller,
  ref: RunRef,
  { step, settings }: { step: Step; settings?: object | undefined },
  work: (session: Session) => Promise<T>,
): Promise<T> {
  const store = new RunStore(ref.folder)
  const repository = await openRepository(ref.repo, caller.env)
  const { config } = reconfigured(await store.load(), settings)
  return new RepositoryLock(ref.commonDir, config).hold({ runId: ref.id, step }, caller.signal, async (lease) => {
    const run = reconfigured(await store.load(), settings)
    refuseIfOutOfOrder(run, step)
    if (/^(set|verify)-/.test(step)) await claimRepository(ref, caller)
    // Once this step changes the run, an earlier one's stop no longer describes it.
    return work(new Session({ caller, ref, repository, lease, run: { ...run, stopped: null } }))
  })
}
