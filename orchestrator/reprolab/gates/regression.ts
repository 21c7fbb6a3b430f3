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
import { findings, type Setback, setbacks, tallyOf } from './tally.ts'

type RunSuite = (side: 'baseline' | 'control' | 'candidate', times?: number) => Promise<Runs>
type Runs = [Observation, ...Observation[]]

const succeeded = ({ attempt }: Observation): boolean => attempt.exitCode === 0
const namesOf = (list: Setback[]): string[] => list.map(({ name }) => name)

function on(side: string, judgement: Judgement | undefined): Judgement | undefined {
  return judgement && { ...judgement, summary: `The suite, ${side} the fix: ${judgement.summary}` }
}

/** A project whose first test comes with this fix has an empty suite at the baseline, and that is no obstacle. */
function baselineObstacle(seen: Observation): Judgement | undefined {
  const empty = emptiness(seen)
  return on('without', obstacle(seen) ?? (empty?.cause === 'no-tests' ? undefined : empty))
}

async function compareExitCodes(
  before: Observation,
  after: Observation,
  run: RunSuite,
  reruns: number,
): Promise<Judgement> {
  if (!succeeded(before)) {
    const summary = 'The suite already fails on the baseline, and its exit code cannot show a new failure.'
    return inconclusive('exit-code-only', summary, { detail: before.excerpt })
  }
  if (succeeded(after)) return passed('The suite succeeds before and after the fix, going by its exit code alone.')
  const steady = (await run('baseline', reruns)).every(succeeded) && !(await run('candidate', reruns)).some(succeeded)
  return steady ? refuted('regressed', 'The suite fails only with the fix.', { detail: after.excerpt }) : flaky([])
}

/** Keeps the suspects that are setbacks between every run on one side and every run on the other. */
function confirm(suspects: Setback[], befores: Observation[], afters: Observation[]): Setback[] {
  const pairs = befores
    .map(tallyOf)
    .flatMap((was) => afters.map((now) => new Set(namesOf(setbacks(was, tallyOf(now))))))
  return suspects.filter(({ name }) => pairs.every((names) => names.has(name)))
}

/** Of the tests that no longer run, those that stop with the test patch alone. */
async function droppedByTestPatch(
  trial: Trial,
  gone: Setback[],
  before: Observation,
  run: RunSuite,
): Promise<Setback[]> {
  const touched = pathsOf(await changesBetween(trial.git, trial.baseline, trial.control))
  if (touched.length === 0) return []
  const [control] = await run('control')
  const goneThere = setbacks(tallyOf(before), tallyOf(control)).filter(({ kind }) => kind !== 'failed')
  // Without the fix a new test may fail to load and take others with it, which says nothing about those.
  const loaded = control.results?.complete && control.results.errors.length === 0
  return gone.filter(({ name, file }) => namesOf(goneThere).includes(name) && (loaded || touched.includes(file)))
}

/** A failing exit code that no reported failure explains, such as that of a lint step or a coverage threshold. */
function failsUnexplained(seen: Observation): boolean {
  return !succeeded(seen) && ![...tallyOf(seen).values()].some(({ failed }) => failed > 0)
}

async function compareTests(trial: Trial, before: Observation, after: Observation, run: RunSuite): Promise<Judgement> {
  const suspects = setbacks(tallyOf(before), tallyOf(after))
  let confirmed = suspects
  if (suspects.length > 0) {
    const befores = await run('baseline', rerunsOf(trial))
    const afters = await run('candidate', rerunsOf(trial))
    // A rerun that broke down would clear every suspect.
    const blocked = [...befores.map(baselineObstacle), ...afters.map((seen) => on('with', obstacle(seen)))].find(
      Boolean,
    )
    if (blocked) return blocked
    confirmed = confirm(suspects, [before, ...befores], [after, ...afters])
  }
  const gone = confirmed.filter(({ kind }) => kind !== 'failed')
  const dropped = gone.length > 0 ? await droppedByTestPatch(trial, gone, before, run) : []
  const regressions = confirmed.filter((setback) => !dropped.includes(setback))
  const unaccepted = dropped.filter(({ name }) => !trial.accepted.tests.includes(name))
  const failing = [...tallyOf(after)].filter(([, { failed }]) => failed > 0).map(([name]) => name)
  const tolerated = {
    oldFailures: failing.filter((name) => !namesOf(suspects).includes(name)),
    flaky: namesOf(suspects.filter((suspect) => !confirmed.includes(suspect))),
    dropped: namesOf(dropped.filter((setback) => !unaccepted.includes(setback))),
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
  const [was, now] = [before, after].map(({ results }) => results?.tests.length ?? 0) as [number, number]
  return (
    doubt ?? passed(`No regression: the suite had ${plural(was, 'test')} before and has ${now} now.`, { tolerated })
  )
}

function rerunsOf({ repeats }: Trial): number {
  return Math.max(1, repeats - 1)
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
  const blocked =
    baselineObstacle(before) ?? (before.results || trial.accepted.exitCode ? undefined : exitCodeOnly(before))
  if (blocked) return blocked
  const [after] = await run('candidate')
  return (
    on('with', obstacle(after)) ??
    (before.results ? compareTests(trial, before, after, run) : compareExitCodes(before, after, run, rerunsOf(trial)))
  )
}
