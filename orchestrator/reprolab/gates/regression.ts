import { pathsOf } from '../git/trees.ts'
import type { Argv } from '../records.ts'
import type { Observation } from '../runners/results.ts'
import { testName } from '../runners/results.ts'
import { rewrittenExpectations } from '../suspicions/rewritten.ts'
import { editsToOldTests, testsTouchedByFix } from './edited-tests.ts'
import { flaky, type GateContext, inconclusive, type Judgement, passed, refuted, reworded } from './judgement.ts'
import { regressionSays } from './messages.ts'
import { exitCodeDisagrees, exitCodeOnly, incompleteRun, obstacle } from './obstacles.ts'
import { failuresUnderNewNames, renumbered, steadySetbacks } from './reruns.ts'
import { ambiguousFailures, cite, failingNames, namesOf, type Setback, setbacks, tallyOf } from './tally.ts'

type RunSuite = (side: 'baseline' | 'control' | 'candidate', times?: number) => Promise<Runs>
type Runs = [Observation, ...Observation[]]

const succeeded = ({ attempt }: Observation): boolean => attempt.exitCode === 0
const isGone = ({ kind }: Setback): boolean => kind !== 'failed'
const rerunsOf = ({ repeats }: GateContext): number => Math.max(1, repeats - 1)

function partition(list: Setback[], names: Iterable<string>): [named: Setback[], others: Setback[]] {
  const known = new Set(names)
  return [list.filter(({ name }) => known.has(name)), list.filter(({ name }) => !known.has(name))]
}

function on(side: 'withFix' | 'withoutFix', judgement: Judgement | undefined): Judgement | undefined {
  return judgement && reworded(judgement, (summary) => regressionSays[side]({ summary }))
}

/** A project whose first test comes with this fix has an empty suite at the baseline, and that is no obstacle. */
function baselineObstacle(seen: Observation): Judgement | undefined {
  const empty = incompleteRun(seen)
  return on('withoutFix', obstacle(seen) ?? (empty?.cause === 'no-tests' ? undefined : empty))
}

function candidateObstacle(seen: Observation): Judgement | undefined {
  return on('withFix', obstacle(seen))
}

async function compareExitCodes(context: GateContext, after: Observation, run: RunSuite): Promise<Judgement> {
  if (succeeded(after)) return passed(regressionSays.byExitCode())
  const befores = await run('baseline', rerunsOf(context))
  const afters = await run('candidate', rerunsOf(context))
  const steady = befores.every(succeeded) && !afters.some(succeeded)
  return steady ? refuted('regressed', regressionSays.failsWithFix(), { detail: after.excerpt }) : flaky([])
}

/** Of the tests that no longer run, the names of those that stop with the test patch alone. */
async function droppedByTestPatch(
  context: GateContext,
  suspects: Setback[],
  before: Observation,
  run: RunSuite,
): Promise<string[]> {
  const gone = suspects.filter(isGone)
  if (gone.length === 0) return []
  const touched = pathsOf(await context.trees.changes(context.baseline, context.control))
  if (touched.length === 0) return []
  const [control] = await run('control')
  const [goneThereToo] = partition(gone, namesOf(setbacks(tallyOf(before), tallyOf(control)).filter(isGone)))
  // Without the fix a new test may fail to load and take others with it, which says nothing about those.
  const loaded = control.results?.complete && control.results.errors.length === 0
  return namesOf(goneThereToo.filter(({ file }) => loaded || touched.includes(file)))
}

/** A failing exit code that no reported failure explains, such as that of a lint step or a coverage threshold. */
function failsUnexplained(seen: Observation): boolean {
  return !succeeded(seen) && failingNames(seen).length === 0
}

async function compareTests(
  context: GateContext,
  before: Observation,
  after: Observation,
  run: RunSuite,
): Promise<Judgement> {
  const suspects = setbacks(tallyOf(before), tallyOf(after))
  const befores = suspects.length > 0 ? await run('baseline', rerunsOf(context)) : []
  const afters = suspects.length > 0 ? await run('candidate', rerunsOf(context)) : []
  // A rerun without results would make every suspected regression look flaky.
  const blocked = [...befores.map(baselineObstacle), ...afters.map(candidateObstacle)].find(Boolean)
  if (blocked) return blocked

  const sides: [Runs, Runs] = [
    [before, ...befores],
    [after, ...afters],
  ]
  const steady = [...steadySetbacks(...sides), ...failuresUnderNewNames(suspects, ...sides)]
  const [confirmed, unsteady] = partition(suspects, steady)
  const byTestPatch = await droppedByTestPatch(context, confirmed, before, run)
  const [dropped, regressions] = partition(confirmed, [...byTestPatch, ...renumbered(confirmed, before, after)])
  const [accepted, unaccepted] = partition(dropped, context.accepted.tests)
  const suspected = new Set(namesOf(suspects))
  const tolerated = {
    oldFailures: failingNames(after).filter((name) => !suspected.has(name)),
    flaky: namesOf(unsteady),
    dropped: namesOf(accepted),
    ...(await editsToOldTests(context, before.results?.tests ?? [])),
  }

  if (regressions.length > 0) {
    const summary = regressionSays.regressed({ count: regressions.length })
    return refuted('regressed', summary, { tests: cite(regressions), tolerated })
  }
  const touched = await testsTouchedByFix(context, before.results?.tests ?? [])
  if (touched.length > 0) {
    const tests = cite(touched.map((test) => ({ name: testName(test), file: test.file, message: '' })))
    return inconclusive('fix-edits-tests', regressionSays.editsTests({ count: touched.length }), { tests, tolerated })
  }
  if (unaccepted.length > 0) {
    const isTestPatch = unaccepted.every(({ name }) => byTestPatch.includes(name))
    const summary = regressionSays[isTestPatch ? 'testPatchDrops' : 'changeDrops']({ count: unaccepted.length })
    return inconclusive('old-tests-dropped', summary, { tests: cite(unaccepted), tolerated })
  }
  const ambiguous = ambiguousFailures(tallyOf(before), tallyOf(after)).filter(
    ({ name }) => !context.accepted.tests.includes(name),
  )
  if (ambiguous.length > 0) {
    return inconclusive('ambiguous-tests', regressionSays.ambiguous(), { tests: cite(ambiguous), tolerated })
  }
  const unexplained = failsUnexplained(after) && !failsUnexplained(before)
  const doubt = on(
    'withFix',
    incompleteRun(after) ?? (unexplained ? exitCodeDisagrees(after, 'no-failure') : undefined),
  )
  const sizes = { before: before.results?.tests.length ?? 0, after: after.results?.tests.length ?? 0 }
  return doubt ?? passed(regressionSays.none(sizes), { tolerated })
}

/** No test of the suite is worse off with both patches than with neither. */
export async function verifyRegression(context: GateContext, suite: Argv): Promise<Judgement> {
  const run: RunSuite = (side, times = 1) =>
    context.inCleanTree(side, context[side], async (tree) => {
      const runs: Runs = [await tree.run('suite', suite)]
      while (runs.length < times) runs.push(await tree.run('suite', suite))
      return runs
    })

  const [before] = await run('baseline')
  const blocked = baselineObstacle(before)
  if (blocked) return blocked
  if (!before.results && !succeeded(before)) {
    return inconclusive('exit-code-only', regressionSays.alreadyFails(), { detail: before.excerpt })
  }
  if (!before.results && !context.accepted.exitCode) return exitCodeOnly(before)
  const [after] = await run('candidate')
  const judgement =
    candidateObstacle(after) ??
    (await (before.results ? compareTests(context, before, after, run) : compareExitCodes(context, after, run)))
  if (judgement.outcome !== 'passed') return judgement
  return { ...judgement, suspicions: await rewrittenExpectations(context, suite, before, judgement) }
}
