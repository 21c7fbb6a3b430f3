import { join } from 'node:path'
import * as Effect from 'effect/Effect'
import * as Schedule from 'effect/Schedule'
import { UserError } from '../../common/errors.ts'
import { writeAtomically } from '../../common/files.ts'
import type * as api from './api.ts'
import type { Status } from './api.ts'
import { loadConfig } from './config.ts'
import { type GateOptions, runGate } from './gates/run-gate.ts'
import { openRepository, resolveCommit } from './git/repository.ts'
import { resolveRange } from './git/revisions.ts'
import { diff } from './git/trees.ts'
import { addWorktree, isWorktree, removeWorktree, snapshotWorktree } from './git/worktrees.ts'
import { recordAllowances } from './inputs/allowances.ts'
import { checkPlan, frozenPlan, setFixFrom, setTestFrom } from './inputs/set-inputs.ts'
import type { GateName } from './records.ts'
import { writeReport } from './report/report.ts'
import type { RunRef } from './runs/directory.ts'
import { RepositoryLock } from './runs/lock.ts'
import { runSays } from './runs/messages.ts'
import type { Step } from './runs/run.ts'
import { type Caller, inNewRun, inStep, type Session } from './runs/session.ts'
import { recordingStop } from './runs/stopping.ts'
import { RunStore, TREE_NAMES, type TreeName } from './runs/store.ts'
import { commandsOf, readStatus } from './status.ts'

// The steps as the command line and the routes call them. Each resolves to the run's status after it.

/** A patch from a file need not be text. */
type GivenPatch = { patch?: string | Buffer | undefined }
type TestRequest = Omit<typeof api.SetTestRequest.Type, 'patch'> & GivenPatch & { here?: string }
export type GateRequest = typeof api.VerifyRegressionRequest.Type & GateOptions
type GateStep = (caller: Caller, ref: RunRef, request: GateRequest) => Promise<Status>

const STOP_POLL_MS = 50
const STOP_WAIT_MS = 30_000

async function advance(
  caller: Caller,
  ref: RunRef,
  options: { step: Step; settings?: object | undefined },
  work: (session: Session) => Promise<unknown>,
): Promise<Status> {
  await inStep(caller, ref, options, work)
  return readStatus(ref, caller.env)
}

export async function start(caller: Caller, request: typeof api.StartRequest.Type & { repo: string }): Promise<Status> {
  const config = await loadConfig(caller.home, request.config)
  const repository = await openRepository(request.repo, caller.env)
  const { base = 'HEAD' } = request
  const baseline = base.includes('..')
    ? (await resolveRange(repository, { base }, caller)).baseline
    : await resolveCommit(repository, base)
  const ref = await inNewRun(caller, repository, { mode: 'steps', baseline, config }, async (session) => {
    for (const name of TREE_NAMES) await addWorktree(repository.git, session.store.worktree(name), baseline)
    await session.update({ trees: 'ready' })
    return session.ref
  })
  return readStatus(ref, caller.env)
}

export function setTest(caller: Caller, ref: RunRef, request: TestRequest): Promise<Status> {
  return advance(caller, ref, { step: 'set-test', settings: request.config }, async (session) => {
    await setTestFrom(session, request, request.patch)
    await session.update({ asked: { ...session.run.asked, noSetup: request.setup?.length === 0 } })
    await recordAllowances(session, request)
  })
}

export function setFix(caller: Caller, ref: RunRef, request: GivenPatch): Promise<Status> {
  return advance(caller, ref, { step: 'set-fix' }, (session) => setFixFrom(session, request.patch))
}

async function verify(session: Session, name: GateName, request: GateRequest): Promise<void> {
  if (request.commandsHash && request.commandsHash !== commandsOf(session.run)?.hash) {
    throw new UserError(runSays.commandsChanged(), { code: 'commands_changed', status: 409 })
  }
  if (request.suite) {
    const { inferred = [], ...frozen } = frozenPlan(session)
    const others = inferred.filter((part) => part !== 'suite')
    const plan = { ...frozen, suite: request.suite, ...(others.length > 0 && { inferred: others }) }
    checkPlan(session, plan)
    await session.update({ plan })
  }
  await recordAllowances(session, request)
  await recordingStop(session, `verify-${name}`, () => runGate(session, name, request))
}

export function gateStep(name: GateName): GateStep {
  return (caller, ref, request) =>
    advance(caller, ref, { step: `verify-${name}`, settings: request.config }, (it) => verify(it, name, request))
}

export const verifyRed = gateStep('red')
export const verifyGreen = gateStep('green')
export const verifyRegression = gateStep('regression')

export function report(caller: Caller, ref: RunRef, request: typeof api.ReportRequest.Type = {}): Promise<Status> {
  return advance(caller, ref, { step: 'report' }, async (session) => {
    await recordAllowances(session, request)
    await writeReport(session)
  })
}

/** Stops a step of this run that is under way, in whichever process, and then ends the run. */
export async function abort(caller: Caller, ref: RunRef): Promise<Status> {
  const { config } = await new RunStore(ref.folder).load()
  const lock = new RepositoryLock(ref.commonDir, config)
  const nudge = Effect.promise(async () => {
    const holder = await lock.liveHolder()
    if (holder?.runId === ref.id) await lock.askToStop(holder)
    return holder?.runId === ref.id
  })
  const stopped = Effect.repeat(nudge, { while: (busy) => busy, schedule: Schedule.spaced(STOP_POLL_MS) })
  await Effect.runPromise(Effect.timeoutOption(stopped, config.graceMs + STOP_WAIT_MS))
  return advance(caller, ref, { step: 'abort' }, (session) => session.update({ aborted: true }))
}

async function saveUnfrozenEdits(session: Session, name: TreeName): Promise<void> {
  const { repository, store, run, caller } = session
  const folder = store.worktree(name)
  if (run.trees !== 'ready' || !isWorktree(folder)) return
  const now = await snapshotWorktree(repository.git, folder, run.baseline)
  const frozen = [run.snapshots[name], await session.controlTree().catch(() => undefined)]
  const edits = await diff(repository.git, run.baseline, now)
  if (edits.length === 0 || frozen.includes(now)) return
  const path = join(store.folder, `${name}.unfrozen.patch`)
  await writeAtomically(path, edits)
  caller.progress(runSays.unfrozenEdits({ tree: name, path }))
}

export function clean(caller: Caller, ref: RunRef): Promise<Status> {
  return advance(caller, ref, { step: 'clean' }, async (session) => {
    for (const name of TREE_NAMES) await saveUnfrozenEdits(session, name)
    // Recorded first, so that a clean that is killed midway never takes half a tree for an edit.
    await session.update({ trees: 'removing' })
    for (const name of TREE_NAMES) await removeWorktree(session.repository.git, session.store.worktree(name))
    await session.update({ trees: 'removed' })
  })
}
