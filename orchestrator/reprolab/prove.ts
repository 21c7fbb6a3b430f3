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
import type { Plan } from './records.ts'
import { writeReport } from './report/report.ts'
import { abridged } from './report/wording.ts'
import { type Caller, inNewRun, type Session } from './runs/session.ts'

/** Runs the gates in order until one does not pass, and reports. */
export async function runEveryGate(
  session: Session,
  { plan, control, candidate }: { plan: Plan; control: string; candidate: string },
  options: GateOptions,
): Promise<Proof> {
  await setTestTree(session, plan, control)
  let last = await runGate(session, 'red')
  await setFixTree(session, [control, candidate])
  if (last.outcome === 'passed') last = await runGate(session, 'green', options)
  if (last.outcome === 'passed' && plan.suite) await runGate(session, 'regression')
  const { ref, store } = session
  return {
    ...(await writeReport(session)),
    run: { id: ref.id, json: store.reportJson, markdown: store.reportMarkdown },
  }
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
  progress(`Changed files: ${tests.length} in the test patch, ${fix.length} in the fix`)
  if (tests.length > 0 && !fix.some(({ role }) => role === 'source')) {
    const files = abridged(pathsOf(tests), 10).join(', ')
    progress(`Warning: the fix has no code. If any of these is not a test, name it with --source-path: ${files}`)
  }
  return withTestsOf(trees, sides, changes)
}

/** Sorts the changes since `base` into a test and a fix, and proves the one with the other. */
export async function prove(caller: Caller, request: typeof ProveRequest.Type & { repo: string }): Promise<Proof> {
  const config = await loadConfig(caller.home, request.config)
  const repository = await openRepository(request.repo, caller.env)
  const { trees } = repository
  const { baseline, head, isHeadGiven } = await resolveRange(repository, request, caller)
  const candidate = isHeadGiven ? head : await snapshot(repository.git, head)
  if (request.base === undefined && (await trees.changes(baseline, candidate)).length === 0) {
    const advice = 'Name the commit that has the bug with --base, such as --base HEAD~1 for the last commit.'
    throw new UserError(`Nothing has changed since the default branch. ${advice}`, { code: 'no_base' })
  }
  const plan = await completePlan(caller, repository, [baseline, candidate], { here: repository.prefix, ...request })
  if (!plan.suite) throw noSuite()

  return inNewRun(caller, repository, { mode: 'prove', baseline, config }, async (session) => {
    await session.update({
      head: { commit: head, uncommitted: !isHeadGiven && (await trees.changes(head, candidate)).length > 0 },
    })
    await recordAllowances(session, request)
    const control = await controlFor(caller, trees, [baseline, candidate], plan)
    return runEveryGate(session, { plan, control, candidate }, request)
  })
}
