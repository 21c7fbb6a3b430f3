import { plural } from '../../text/wording.ts'
import { pathsOf } from '../git/trees.ts'
import type { Argv } from '../records.ts'
import type { Observation } from '../runners/results.ts'
import { testName } from '../runners/results.ts'
import { editsToOldTests, testsTouchedByFix } from './edited-tests.ts'
import { flaky, type GateContext, inconclusive, type Judgement, passed, refuted } from './judgement.ts'
import { exitCodeDisagrees, exitCodeOnly, incompleteRun, obstacle } from './obstacles.ts'
import { cite, failingNames, type Setback, setbacks, tallyOf } from './tally.ts'

type RunSuite = (side: 'baseline' | 'control' | 'candidate', times?: number) => Promise<Runs>
type Runs = [Observation, ...Observation[]]

const succeeded = ({ attempt }: Observation): boolean => attempt.exitCode === 0
const namesOf = (list: Setback[]): string[] => list.map(({ name }) => name)
const isGone = ({ kind }: Setback): boolean => kind !== 'failed'
const rerunsOf = ({ repeats }: GateContext): number => Math.max(1, repeats - 1)

function partition(list: Setback[], names: Iterable<string>): [named: Setback[], others: Setback[]] {
  const known = new Set(names)
  return [list.filter(({ name }) => known.has(name)), list.filter(({ name }) => !known.has(name))]
}

function on(side: string, judgement: Judgement | undefined): Judgement | undefined {
  return judgement && { ...judgement, summary: `The suite, ${side} the fix: ${judgement.summary}` }
}

/** A project whose first test comes with this fix has an empty suite at the baseline, and that is no obstacle. */
function baselineObstacle(seen: Observation): Judgement | undefined {
  const empty = incompleteRun(seen)
  return on('without', obstacle(seen) ?? (empty?.cause === 'no-tests' ? undefined : empty))
}

function candidateObstacle(seen: Observation): Judgement | undefined {
  return on('with', obstacle(seen))
}

async function compareExitCodes(
  context: GateContext,
  before: Observation,
  after: Observation,
  run: RunSuite,
): Promise<Judgement> {
  if (!succeeded(before)) {
    const summary = 'The suite already fails on the baseline, and its exit code cannot show a new failure.'
    return inconclusive('exit-code-only', summary, { detail: before.excerpt })
  }
  if (succeeded(after)) return passed('The suite succeeds before and after the fix, going by its exit code alone.')
  const befores = await run('baseline', rerunsOf(context))
  const afters = await run('candidate', rerunsOf(context))
  const steady = befores.every(succeeded) && !afters.some(succeeded)
  return steady ? refuted('regressed', 'The suite fails only with the fix.', { detail: after.excerpt }) : flaky([])
}

/** The names that are setbacks between every run on one side and every run on the other. */
function steadySetbacks(befores: Observation[], afters: Observation[]): string[] {
  const tallies = afters.map(tallyOf)
  const pairs = befores.map(tallyOf).flatMap((was) => tallies.map((now) => new Set(namesOf(setbacks(was, now)))))
  return [...(pairs[0] ?? [])].filter((name) => pairs.every((names) => names.has(name)))
}

/**
 * A name that holds a time or a random number never comes back in a rerun, which would clear it as flaky.
 * Such a failure counts where its file has more failures in every run with the fix than in any run without.
 */
function failuresUnderNewNames(suspects: Setback[], befores: Observation[], afters: Observation[]): string[] {
  const [were, are] = [befores.map(tallyOf), afters.map(tallyOf)]
  const failures = (tallies: typeof were, file: string): number[] =>
    tallies.map((tally) => [...tally.values()].reduce((sum, it) => sum + (it.file === file ? it.failed : 0), 0))
  const seenOnce = suspects.filter(({ name }) => [...were, ...are].filter((tally) => tally.has(name)).length === 1)
  const worse = (file: string): boolean => Math.min(...failures(are, file)) > Math.max(...failures(were, file))
  return namesOf(seenOnce.filter(({ kind, file }) => kind === 'failed' && worse(file)))
}

/** Tests that came back under a name that differs in its numbers alone, as one that quotes the version does. */
function renumbered(gone: Setback[], before: Observation, after: Observation): string[] {
  const shapeOf = (name: string): string => name.replace(/\d+/g, '0')
  const old = tallyOf(before)
  const added = new Set([...tallyOf(after)].flatMap(([name, { ran }]) => (ran && !old.has(name) ? shapeOf(name) : [])))
  return namesOf(gone.filter(({ kind, name }) => kind === 'vanished' && added.has(shapeOf(name))))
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
    const summary = `The fix makes ${plural(regressions.length, 'test')} fail or stop running.`
    return refuted('regressed', summary, { tests: cite(regressions), tolerated })
  }
  const touched = await testsTouchedByFix(context, before.results?.tests ?? [])
  if (touched.length > 0) {
    const summary = `The fix changes the files of ${plural(touched.length, 'old test')}, which could hide a regression.`
    const advice = 'Name those files with --test-path, or with --source-path if they are production code.'
    const tests = cite(touched.map((test) => ({ name: testName(test), file: test.file, message: '' })))
    return inconclusive('fix-edits-tests', `${summary} ${advice}`, { tests, tolerated })
  }
  if (unaccepted.length > 0) {
    const who = unaccepted.every(({ name }) => byTestPatch.includes(name)) ? 'The test patch' : 'The change'
    const summary = `${who} removes, renames or skips ${plural(unaccepted.length, 'old test')}.`
    const advice = 'If that is intended, accept each by name with --accept.'
    return inconclusive('old-tests-dropped', `${summary} ${advice}`, { tests: cite(unaccepted), tolerated })
  }
  const unexplained = failsUnexplained(after) && !failsUnexplained(before)
  const doubt = on('with', incompleteRun(after) ?? (unexplained ? exitCodeDisagrees(after, 'no failure') : undefined))
  const sizes = `${plural(before.results?.tests.length ?? 0, 'test')} before and has ${after.results?.tests.length} now`
  return doubt ?? passed(`No regression: the suite had ${sizes}.`, { tolerated })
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
  if (!before.results && !context.accepted.exitCode) return exitCodeOnly(before)
  const [after] = await run('candidate')
  const compare = before.results ? compareTests : compareExitCodes
  return candidateObstacle(after) ?? compare(context, before, after, run)
}
