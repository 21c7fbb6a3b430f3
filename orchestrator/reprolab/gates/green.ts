import { plural } from '../../text/wording.ts'
import type { Gate } from '../records.ts'
import { findMeaning } from '../runners/index.ts'
import type { Observation } from '../runners/results.ts'
import type { ChangedCode } from '../suspicions/changed-code.ts'
import { uncoveredLines } from '../suspicions/uncovered.ts'
import { editsToOldTests } from './edited-tests.ts'
import { type GateContext, inconclusive, type Judgement, passed, refuted, repeatTarget } from './judgement.ts'
import { exitCodeDisagrees, obstacle } from './obstacles.ts'
import { allPassing, cite, failingNames, namesOf, setbacks, tallyOf } from './tally.ts'

export function judgeGreen(seen: Observation, red: Gate): Judgement {
  const { attempt, excerpt: detail } = seen
  const blocked = obstacle(seen)
  if (blocked) return blocked
  if (red.evidence === 'exit-code') {
    if (attempt.exitCode !== 0) return refuted('still-failing', 'The command still fails with the fix.', { detail })
    if (!seen.results) return passed('The command succeeded with the fix, going by its exit code alone.')
  }

  const problems = setbacks(allPassing(red.ran ?? []), tallyOf(seen))
  const tests = cite(problems)
  if (tests.some(({ message }) => findMeaning('missingPackage', `${message}\n${detail}`))) {
    const advice = 'Install it in the checkout, or give a --setup command.'
    return inconclusive('load-error', `The fix needs a package that is not installed. ${advice}`, { detail })
  }
  if (problems.some(({ kind }) => kind !== 'failed')) {
    const summary = 'Tests that ran before the fix were skipped or never reached with it, which is not passing.'
    return refuted('not-run', summary, { tests, detail })
  }
  if (problems.length > 0) {
    const advice = 'If that is an old failure that the fix is not about, narrow the test command.'
    const partly = problems.length < red.tests.length
    return refuted('still-failing', `The test command fails with the fix. ${partly ? advice : ''}`.trim(), { tests })
  }
  if (!seen.results?.complete) return refuted('exited-early', 'The runner stopped before it had finished.', { detail })
  if (attempt.exitCode !== 0) return exitCodeDisagrees(seen, 'no failure')
  const summary = red.tests.length > 0 ? `The same ${plural(red.tests.length, 'test')} ran and` : 'The command'
  return passed(`${summary} passed with the fix.`, { tests: red.tests.map((test) => ({ ...test, message: '' })) })
}

/**
 * An inferred target runs whole files, and so perhaps old tests that never passed. Those are left to REGRESSION, where
 * the baseline's suite fails them too, the test patch leaves them alone, and the fix mends another.
 */
async function oldFailuresAmong(context: GateContext, red: Gate, green: Judgement): Promise<string[]> {
  const { plan, baseline } = context
  const failing = namesOf(green.tests)
  const isPartial = green.cause === 'still-failing' && namesOf(red.tests).some((name) => !failing.includes(name))
  if (!isPartial || !plan.inferred?.includes('target')) return []
  const before = await context.inCleanTree('baseline', baseline, (tree) => tree.run('suite', plan.suite ?? plan.target))
  const { editedTests } = await editsToOldTests(context, before.results?.tests ?? [])
  const [old, inRed] = [failingNames(before), namesOf(red.tests)]
  const isOld = (name: string): boolean => old.includes(name) && inRed.includes(name) && !editedTests.includes(name)
  return failing.every(isOld) ? failing : []
}

/** Whether the test does as well on a changed fix as it did on the real one. */
export function isUnnoticed(seen: Observation, red: Gate, green: Judgement): boolean {
  const { outcome, cause, tests } = judgeGreen(seen, red)
  const old = green.tolerated?.oldFailures ?? []
  return (
    outcome === 'passed' ||
    (cause === 'still-failing' && tests.length > 0 && tests.every(({ name }) => old.includes(name)))
  )
}

/** The same command runs the same tests with the fix, and they pass, every time. */
export async function verifyGreen(context: GateContext, red: Gate, fix: ChangedCode[]): Promise<Judgement> {
  const green = await context.inCleanTree('candidate', context.candidate, async (tree) => {
    const judgement = await repeatTarget(tree, context, (seen) => judgeGreen(seen, red))
    const files = fix.flatMap(({ path, added }) => (added.length > 0 ? path : []))
    if (judgement.outcome !== 'passed' || files.length === 0) return judgement
    const missed = await tree.missedLines(
      context.plan.target,
      files,
      red.attempts.flatMap(({ runners }) => runners),
    )
    return { ...judgement, suspicions: uncoveredLines(fix, missed) }
  })
  const oldFailures = await oldFailuresAmong(context, red, green)
  if (oldFailures.length === 0) return green
  const tests = red.tests.filter(({ name }) => !oldFailures.includes(name)).map((test) => ({ ...test, message: '' }))
  const rest = `The command also runs ${plural(oldFailures.length, 'old test')} that failed at the baseline too.`
  return passed(`${plural(tests.length, 'test')} that failed now passed. ${rest}`, {
    tests,
    tolerated: { oldFailures, flaky: [], dropped: [], editedTests: [], editedFiles: [] },
  })
}
