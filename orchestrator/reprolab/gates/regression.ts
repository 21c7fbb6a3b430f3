import { changesBetween, pathsOf } from '../git/trees.ts'
import type { Observation } from '../lab/bench.ts'
import type { Argv } from '../records.ts'
import { editsToOldTests } from './edited-tests.ts'
import {
  exitCodeDisagrees,
  exitCodeOnly,
  flaky,
  inconclusive,
  type Judgement,
  passed,
  plural,
  refuted,
  type Trial,
} from './judgement.ts'
import { emptiness, obstacle } from './obstacles.ts'
import { failingNames, findings, type Setback, setbacks, tallyOf } from './tally.ts'

type RunSuite = (side: 'baseline' | 'control' | 'candidate', times?: number) => Promise<Runs>
type Runs = [Observation, ...Observation[]]

const succeeded = ({ attempt }: Observation): boolean => attempt.exitCode === 0
const namesOf = (list: Setback[]): string[] => list.map(({ name }) => name)
const isGone = ({ kind }: Setback): boolean => kind !== 'failed'
const rerunsOf = ({ repeats }: Trial): number => Math.max(1, repeats - 1)

function partition(list: Setback[], names: Iterable<string>): [named: Setback[], others: Setback[]] {
  const known = new Set(names)
  return [list.filter(({ name }) => known.has(name)), list.filter(({ name }) => !known.has(name))]
}

function on(side: string, judgement: Judgement | undefined): Judgement | undefined {
  return judgement && { ...judgement, summary: `The suite, ${side} the fix: ${judgement.summary}` }
}

/** A project whose first test comes with this fix has an empty suite at the baseline, and that is no obstacle. */
function baselineObstacle(seen: Observation): Judgement | undefined {
  const empty = emptiness(seen)
  return on('without', obstacle(seen) ?? (empty?.cause === 'no-tests' ? undefined : empty))
}

function candidateObstacle(seen: Observation): Judgement | undefined {
  return on('with', obstacle(seen))
}

async function compareExitCodes(
  trial: Trial,
  before: Observation,
  after: Observation,
  run: RunSuite,
): Promise<Judgement> {
  if (!succeeded(before)) {
    const summary = 'The suite already fails on the baseline, and its exit code cannot show a new failure.'
    return inconclusive('exit-code-only', summary, { detail: before.excerpt })
  }
  if (succeeded(after)) return passed('The suite succeeds before and after the fix, going by its exit code alone.')
  const befores = await run('baseline', rerunsOf(trial))
  const afters = await run('candidate', rerunsOf(trial))
  const steady = befores.every(succeeded) && !afters.some(succeeded)
  return steady ? refuted('regressed', 'The suite fails only with the fix.', { detail: after.excerpt }) : flaky([])
}

/** The names that are setbacks between every run on one side and every run on the other. */
function steadySetbacks(befores: Observation[], afters: Observation[]): string[] {
  const tallies = afters.map(tallyOf)
  const pairs = befores.map(tallyOf).flatMap((was) => tallies.map((now) => new Set(namesOf(setbacks(was, now)))))
  return [...(pairs[0] ?? [])].filter((name) => pairs.every((names) => names.has(name)))
}

/** Of the tests that no longer run, the names of those that stop with the test patch alone. */
async function droppedByTestPatch(
  trial: Trial,
  suspects: Setback[],
  before: Observation,
  run: RunSuite,
): Promise<string[]> {
  const gone = suspects.filter(isGone)
  if (gone.length === 0) return []
  const touched = pathsOf(await changesBetween(trial.git, trial.baseline, trial.control))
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

async function compareTests(trial: Trial, before: Observation, after: Observation, run: RunSuite): Promise<Judgement> {
  const suspects = setbacks(tallyOf(before), tallyOf(after))
  const befores = suspects.length > 0 ? await run('baseline', rerunsOf(trial)) : []
  const afters = suspects.length > 0 ? await run('candidate', rerunsOf(trial)) : []
  // A rerun that broke down would clear every suspect.
  const blocked = [...befores.map(baselineObstacle), ...afters.map(candidateObstacle)].find(Boolean)
  if (blocked) return blocked

  const [confirmed, unsteady] = partition(suspects, steadySetbacks([before, ...befores], [after, ...afters]))
  const [dropped, regressions] = partition(confirmed, await droppedByTestPatch(trial, confirmed, before, run))
  const [accepted, unaccepted] = partition(dropped, trial.accepted.tests)
  const suspected = new Set(namesOf(suspects))
  const tolerated = {
    oldFailures: failingNames(after).filter((name) => !suspected.has(name)),
    flaky: namesOf(unsteady),
    dropped: namesOf(accepted),
    ...(await editsToOldTests(trial, before.results?.tests ?? [])),
  }

  if (regressions.length > 0) {
    const summary = `The fix makes ${plural(regressions.length, 'test')} fail or stop running.`
    return refuted('regressed', summary, { tests: findings(regressions), tolerated })
  }
  if (unaccepted.length > 0) {
    const summary = `The test patch removes, renames or skips ${plural(unaccepted.length, 'old test')}.`
    const advice = 'If that is intended, accept each by name with --accept.'
    return inconclusive('old-tests-dropped', `${summary} ${advice}`, { tests: findings(unaccepted), tolerated })
  }
  const unexplained = failsUnexplained(after) && !failsUnexplained(before)
  const doubt = on('with', emptiness(after) ?? (unexplained ? exitCodeDisagrees(after, 'no failure') : undefined))
  const sizes = `${plural(before.results?.tests.length ?? 0, 'test')} before and has ${after.results?.tests.length} now`
  return doubt ?? passed(`No regression: the suite had ${sizes}.`, { tolerated })
}

/** No test of the suite is worse off with both patches than with neither. */
export async function verifyRegression(trial: Trial, suite: Argv): Promise<Judgement> {
  const run: RunSuite = (side, times = 1) =>
    trial.lab.inTree(side, trial[side], async (bench) => {
      const runs: Runs = [await bench.run('suite', suite)]
      while (runs.length < times) runs.push(await bench.run('suite', suite))
      return runs
    })

  const [before] = await run('baseline')
  const blocked = baselineObstacle(before)
  if (blocked) return blocked
  if (!before.results && !trial.accepted.exitCode) return exitCodeOnly(before)
  const [after] = await run('candidate')
  const compare = before.results ? compareTests : compareExitCodes
  return candidateObstacle(after) ?? compare(trial, before, after, run)
}
