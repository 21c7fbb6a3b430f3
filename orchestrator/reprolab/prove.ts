import { oneLine } from '../text/printable.ts'
import type { Proof } from './api.ts'
import { type ProveRequest, planOf } from './api.ts'
import { loadConfig } from './config.ts'
import { type GateOptions, runGate } from './gates/run-gate.ts'
import { openRepository, resolveCommit } from './git/git.ts'
import { pathsOf, snapshot, withChanges } from './git/trees.ts'
import { sortChanges } from './inputs/roles.ts'
import { setFixTree, setTestTree } from './inputs/set-inputs.ts'
import type { Plan } from './records.ts'
import { writeReport } from './report/report.ts'
import { abridged } from './report/wording.ts'
import { type Caller, inNewRun, type Session } from './runs/session.ts'
import { widenAccepted } from './steps.ts'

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

/** Sorts the changes since `base` into a test and a fix, and proves the one with the other. */
export async function prove(caller: Caller, request: typeof ProveRequest.Type & { repo: string }): Promise<Proof> {
  const config = await loadConfig(caller.home, request.config)
  const repository = await openRepository(request.repo, caller.env)
  const { git } = repository
  const head = await resolveCommit(repository, request.head ?? 'HEAD')
  const baseline = await resolveCommit(repository, request.base)
  if (baseline !== head && (await git.attempt(['merge-base', '--is-ancestor', baseline, head])).code === 1) {
    caller.progress('Warning: the base is not an ancestor of the head, so what only the base has counts as removed.')
  }
  const plan = planOf({ cwd: repository.prefix, ...request })

  return inNewRun(caller, repository, { mode: 'prove', baseline, config }, async (session) => {
    const candidate = request.head === undefined ? await snapshot(git, head) : head
    const changes = await sortChanges(session.trees, [baseline, candidate], plan)
    const tests = changes.filter(({ role }) => role === 'test')
    caller.progress(`Changed files: ${tests.length} in the test patch, ${changes.length - tests.length} in the fix`)
    if (tests.length > 0 && !changes.some(({ role }) => role === 'source')) {
      const files = oneLine(abridged(pathsOf(tests), 10).join(', '))
      caller.progress(
        `Warning: the fix has no code. If any of these is not a test, name it with --source-path: ${files}`,
      )
    }
    await widenAccepted(session, request)
    return runEveryGate(session, { plan, control: await withChanges(git, baseline, tests), candidate }, request)
  })
}
