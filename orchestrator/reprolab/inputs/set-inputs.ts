import { isAbsolute, sep } from 'node:path'
import { UserError } from '../../../common/errors.ts'
import { joined } from '../../../common/message.ts'
import { oneLine } from '../../text/printable.ts'
import { sha256 } from '../files.ts'
import { applySavedPatch, splitHunks } from '../git/patch-text.ts'
import type { TreeReader } from '../git/tree-reader.ts'
import { changesBetween, diff, pathsOf, withChanges } from '../git/trees.ts'
import { followTree, isWorktree, snapshotWorktree } from '../git/worktrees.ts'
import { inputsHash, type Patch, type Plan } from '../records.ts'
import { gateOf } from '../runs/run.ts'
import type { Session } from '../runs/session.ts'
import { TREE_NAMES, type TreeName } from '../runs/store.ts'
import { scrubberFor } from '../secrets.ts'
import { completePlan, type PlanRequest } from './infer.ts'
import { inlineTestsOf } from './inline-tests.ts'
import { inputSays, reasons } from './messages.ts'
import { isCalledSource } from './roles.ts'
import { type SortedChange, sortChanges } from './sort-changes.ts'

type GivenPatch = string | Buffer | undefined

export function frozenPlan({ run }: Session): Plan {
  if (!run.plan) throw new UserError(inputSays.noTest(), { status: 409 })
  return run.plan
}

function refuse(code: string, rule: typeof inputSays.fixTouchesTests, changes: SortedChange[]): void {
  if (changes.length === 0) return
  const files = joined(...changes.map(({ path, why }) => inputSays.file({ path: oneLine(path), why })))
  throw new UserError(rule({ files }), { code, details: { files: pathsOf(changes) } })
}

/** Refuses production code, with which a test patch could plant the very bug that the fix then removes. */
async function filesOfTestPatch(trees: TreeReader, sides: [string, string], plan: Plan): Promise<string[]> {
  const changes = await sortChanges(trees, sides, plan)
  refuse(
    'test_touches_source',
    inputSays.testTouchesSource,
    changes.filter(({ role, mixed }) => role === 'source' || mixed),
  )
  return pathsOf(changes)
}

/** Refuses tests, fixtures, snapshots and runner configuration. */
async function filesOfFix(session: Session, sides: [string, string]): Promise<string[]> {
  const { run } = session
  const { trees } = session.repository
  const plan = frozenPlan(session)
  const changes = await sortChanges(trees, sides, plan)
  const redFiles = (gateOf(run, 'red')?.tests ?? []).map(({ file }) => file)
  const refused: SortedChange[] = []
  for (const change of changes) {
    const { path, role, inlineTests } = change
    // Other tests beside the code may change. REGRESSION notices where they are old ones.
    if (inlineTests) {
      if (run.test?.files.includes(path) || redFiles.includes(path))
        refused.push({ ...change, why: reasons.testsInside() })
    } else if (role === 'test') refused.push(change)
    else if (
      redFiles.includes(path) &&
      !isCalledSource(path, plan) &&
      !inlineTestsOf(path, await trees.text(sides[0], path))
    ) {
      refused.push({ ...change, why: reasons.test() })
    }
  }
  refuse('fix_touches_tests', inputSays.fixTouchesTests, refused)
  return pathsOf(changes)
}

/** A command that reaches into the checkout would test whatever is there, and could not be replayed elsewhere. */
export function checkPlan({ repository, store }: Session, { target, suite = [], setup = [] }: Plan): void {
  const folders = [repository.root, store.folder]
  const words = [...target, ...suite, ...setup]
  const reaches = (word: string, folder: string): boolean => {
    const path = word.replace(/^-[\w-]+=/, '')
    return isAbsolute(path) ? (path + sep).startsWith(folder + sep) : path.includes(` ${folder}${sep}`)
  }
  const word = words.find((candidate) => folders.some((folder) => reaches(candidate, folder)))
  if (word === undefined) return
  throw new UserError(inputSays.absolutePath({ word }), {
    code: 'absolute_path',
  })
}

async function freeze(
  { repository, store, caller }: Session,
  [from, to]: [string, string],
  files: string[],
): Promise<Patch> {
  const bytes = await diff(repository.git, from, to)
  const scrubber = scrubberFor(caller.env)
  const flagged = splitHunks(bytes).filter(({ lines }) => lines.some((line) => scrubber.suspects(line.slice(1))))
  const secretsIn = [...new Set(flagged.map(({ file }) => file))]
  for (const file of secretsIn) caller.progress(inputSays.secret({ file }))
  await store.savePatch(bytes)
  return { sha256: sha256(bytes), files, secretsIn }
}

/** Freezes the difference between the baseline and `control` as the test patch. */
export async function setTestTree(session: Session, plan: Plan, control: string): Promise<void> {
  const { run } = session
  checkPlan(session, plan)
  const trees: [string, string] = [run.baseline, control]
  const test = await freeze(session, trees, await filesOfTestPatch(session.repository.trees, trees, plan))
  if (test.files.length === 0) session.caller.progress(inputSays.emptyTest())
  const sameTest = inputsHash('red', run) === inputsHash('red', { ...run, plan, test })
  await session.update({ plan, test, ...(!sameTest && { fix: undefined, snapshots: {} }) })
}

export async function setFixTree(session: Session, trees: [control: string, candidate: string]): Promise<void> {
  const files = await filesOfFix(session, trees)
  await session.update({ fix: await freeze(session, trees, files) })
}

function snapshotOf({ repository, store }: Session, name: TreeName, tracked: string): Promise<string> {
  return snapshotWorktree(repository.git, store.worktree(name), tracked)
}

/** Lets `status` tell when a worktree has been edited since. */
async function recordSnapshot(session: Session, name: TreeName): Promise<void> {
  if (!isWorktree(session.store.worktree(name))) return
  const snapshot = await snapshotOf(session, name, session.run.baseline)
  await session.update({ snapshots: { ...session.run.snapshots, [name]: snapshot } })
}

export async function setTestFrom(session: Session, request: PlanRequest, patch: GivenPatch): Promise<void> {
  const { repository, store, run } = session
  // A damaged test patch must not stop its own replacement.
  const previous = await session.controlTree().catch(() => run.baseline)
  const control =
    patch === undefined
      ? await snapshotOf(session, 'control', previous)
      : await applySavedPatch(repository.git, run.baseline, Buffer.from(patch))
  await setTestTree(session, await completePlan(session.caller, repository, [run.baseline, control], request), control)
  // The author wants the test at hand while writing the fix.
  for (const folder of TREE_NAMES.map((name) => store.worktree(name)).filter(isWorktree)) {
    await followTree(repository.git, folder, previous, control)
  }
  await recordSnapshot(session, 'control')
}

/** Lays the candidate worktree's edits over the control tree, so a test file that it simply lacks is no change. */
async function candidateEdits(session: Session, control: string): Promise<string> {
  const { git } = session.repository
  const edited = await snapshotOf(session, 'candidate', control)
  return withChanges(git, control, await changesBetween(git, session.run.baseline, edited))
}

export async function setFixFrom(session: Session, patch: GivenPatch): Promise<void> {
  const { repository, store } = session
  const control = await session.controlTree()
  const candidate =
    patch === undefined
      ? await candidateEdits(session, control)
      : await applySavedPatch(repository.git, control, Buffer.from(patch))
  if (candidate === control) {
    const message =
      patch === undefined ? inputSays.uneditedTree({ folder: store.worktree('candidate') }) : inputSays.emptyPatch()
    throw new UserError(message, { code: 'empty_fix' })
  }
  await setFixTree(session, [control, candidate])
  await recordSnapshot(session, 'candidate')
}
