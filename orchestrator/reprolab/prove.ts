import { UserError } from '../../common/errors.ts'
import type { Proof, ProveRequest } from './api.ts'
import { loadConfig } from './config.ts'
import { type GateOptions, runGate } from './gates/run-gate.ts'
import { openRepository } from './git/repository.ts'
import { resolveRange } from './git/revisions.ts'
import type { TreeReader } from './git/tree-reader.ts'
import { pathsOf, snapshot } from './git/trees.ts'
import { recordAllowances } from './inputs/allowances.ts'
import { completePlan, noSuite } from './inputs/infer.ts'
import { setFixTree, setTestTree } from './inputs/set-inputs.ts'
import { sortChanges, withTestsOf } from './inputs/sort-changes.ts'
import { proveSays } from './messages.ts'
import { nextFor } from './next/next.ts'
import type { Plan } from './records.ts'
import { type Report } from './report/format.ts'
import { writeReport } from './report/report.ts'
import { someOf } from './report/wording.ts'
import { type Caller, inNewRun, type Session } from './runs/session.ts'
import { recordingStop } from './runs/stopping.ts'

/** `out` is where the caller is going to put the reports. */
export type Places = { repo: string; out?: string | undefined }

/** Runs the gates in order until one does not pass, and reports. */
export async function runEveryGate(
  session: Session,
  { plan, control, candidate }: { plan: Plan; control: string; candidate: string },
  options: GateOptions,
): Promise<Report> {
  await setTestTree(session, plan, control)
  let last = await runGate(session, 'red')
  await setFixTree(session, [control, candidate])
  if (last.outcome === 'passed') last = await runGate(session, 'green', options)
  if (last.outcome === 'passed' && plan.suite) await runGate(session, 'regression')
  return writeReport(session)
}

export function whereAndWhatNext({ ref, store, run }: Session): Proof['run'] {
  return { id: ref.id, json: store.reportJson, markdown: store.reportMarkdown, ...nextFor(ref, run) }
}

/** The baseline with the tests of the candidate, and none of its fix. */
export async function controlFor(
  { progress }: Caller,
  trees: TreeReader,
  sides: [string, string],
  plan: Plan,
): Promise<string> {
  const changes = await sortChanges(trees, sides, plan)
  const tests = changes.filter(({ role, inlineTests }) => role === 'test' || inlineTests)
  const fix = changes.filter(({ role }) => role !== 'test')
  progress(proveSays.sorted({ tests: tests.length, fix: fix.length }))
  if (tests.length > 0 && !fix.some(({ role }) => role === 'source')) {
    progress(proveSays.noCode({ files: someOf(pathsOf(tests), 10) }))
  }
  return withTestsOf(trees, sides, changes)
}

/** Sorts the changes since `base` into a test and a fix, and proves the one with the other. */
export async function prove(caller: Caller, request: typeof ProveRequest.Type & Places): Promise<Proof> {
  const config = await loadConfig(caller.home, request.config)
  const repository = await openRepository(request.repo, caller.env)
  const { trees } = repository
  const { baseline, head, headName } = await resolveRange(repository, request, caller)
  const candidate = headName === undefined ? await snapshot(repository.git, head) : head
  if (request.base === undefined && (await trees.changes(baseline, candidate)).length === 0) {
    throw new UserError(proveSays.nothingChanged(), { code: 'no_base' })
  }
  const plan = await completePlan(caller, repository, [baseline, candidate], { here: repository.prefix, ...request })
  if (!plan.suite) throw noSuite()

  const { base, setup, ablate, mutate, out } = request
  const asked = { inferredBase: base === undefined, head: headName, noSetup: setup?.length === 0, ablate, mutate, out }
  const uncommitted = headName === undefined && (await trees.changes(head, candidate)).length > 0
  return inNewRun(caller, repository, { mode: 'prove', baseline, config, asked, plan }, async (session) => {
    await session.update({ head: { commit: head, uncommitted } })
    await recordAllowances(session, request)
    const report = await recordingStop(session, 'prove', async () => {
      const control = await controlFor(caller, trees, [baseline, candidate], plan)
      return runEveryGate(session, { plan, control, candidate }, request)
    })
    return { ...report, run: whereAndWhatNext(session) }
  })
}
