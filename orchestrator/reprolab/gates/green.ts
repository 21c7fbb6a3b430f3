import { joined } from '../../../common/message.ts'
import { type CitedTest, type Gate } from '../records.ts'
import { findMeaning } from '../runners/index.ts'
import type { Observation } from '../runners/results.ts'
import type { ChangedCode } from '../suspicions/changed-code.ts'
import { uncoveredLines } from '../suspicions/uncovered.ts'
import { editsToOldTests } from './edited-tests.ts'
import { type GateContext, inconclusive, type Judgement, passed, refuted, repeatTarget } from './judgement.ts'
import { greenSays } from './messages.ts'
import { exitCodeDisagrees, obstacle } from './obstacles.ts'
import { allPassing, cite, failingNames, namesOf, setbacks, tallyOf } from './tally.ts'

const withoutMessage = ({ name, file }: CitedTest): CitedTest => ({ name, file, message: '' })

export function judgeGreen(seen: Observation, red: Gate): Judgement {
  const { attempt, excerpt: detail } = seen
  const blocked = obstacle(seen)
  if (blocked) return blocked
  if (red.evidence === 'exit-code') {
    if (attempt.exitCode !== 0) return refuted('still-failing', greenSays.commandFails(), { detail })
    if (!seen.results) return passed(greenSays.byExitCode())
  }

  const problems = setbacks(allPassing(red.ran ?? []), tallyOf(seen))
  const tests = cite(problems)
  if (tests.some(({ message }) => findMeaning('missingPackage', `${message}\n${detail}`))) {
    return inconclusive('load-error', greenSays.missingPackage(), { detail })
  }
  if (problems.some(({ kind }) => kind !== 'failed')) {
    return refuted('not-run', greenSays.notRun(), { tests, detail })
  }
  if (problems.length > 0) {
    const partly = problems.length < red.tests.length
    return refuted('still-failing', joined(greenSays.stillFailing(), partly && greenSays.narrow()), { tests })
  }
  if (!seen.results?.complete) return refuted('exited-early', greenSays.exitedEarly(), { detail })
  if (attempt.exitCode !== 0) return exitCodeDisagrees(seen, 'no-failure')
  const summary = red.tests.length > 0 ? greenSays.testsPassed({ count: red.tests.length }) : greenSays.commandPassed()
  return passed(summary, { tests: red.tests.map(withoutMessage) })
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
  const tests = red.tests.filter(({ name }) => !oldFailures.includes(name)).map(withoutMessage)
  return passed(greenSays.passedBesideOld({ count: tests.length, old: oldFailures.length }), {
    tests,
    tolerated: { oldFailures, flaky: [], dropped: [], editedTests: [], editedFiles: [] },
  })
}
