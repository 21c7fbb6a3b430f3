// An old test that had to be edited to pass with the fix described behaviour that the fix changes.

import { localize } from '../../../common/message.ts'
import { linesDeclaring } from '../gates/edited-tests.ts'
import type { GateContext, Judgement } from '../gates/judgement.ts'
import { namesOf, type Setback, setbacks, tallyOf } from '../gates/tally.ts'
import { SetupFailure } from '../lab/lab.ts'
import type { Argv, Suspicion } from '../records.ts'
import type { Observation } from '../runners/results.ts'
import { suspected } from './messages.ts'

async function failingWithFix(context: GateContext, suite: Argv, before: Observation): Promise<Setback[]> {
  const failures = (seen: Observation): Setback[] =>
    setbacks(tallyOf(before), tallyOf(seen)).filter(({ kind }) => kind === 'failed')
  return context
    .inCleanTree('old-tests', await context.withOldTests(), async (tree) => {
      const first = failures(await tree.run('suite', suite))
      const again = first.length > 0 ? namesOf(failures(await tree.run('suite', suite))) : []
      return first.filter(({ name }) => again.includes(name))
    })
    .catch((error: unknown) => {
      if (error instanceof SetupFailure) return []
      throw error
    })
}

/** The first line that the test patch changes in the test, or else the test's own, or the file's first changed one. */
async function placeOf(
  { name, file }: Setback,
  { trees, baseline, control }: GateContext,
): Promise<{ file: string; line: number }> {
  const edited = (await trees.changes(baseline, control))
    .filter(({ kind }) => kind === 'modified')
    .map(({ path }) => path)
  const added = await trees.addedLines(baseline, control)
  for (const path of edited.filter((it) => !file || it === file)) {
    const lines = (await trees.text(control, path)).split('\n')
    const [start] = name
      .split(' > ')
      .reverse()
      .flatMap((title) => linesDeclaring(path, title, lines))
    if (start !== undefined) return { file: path, line: added.get(path)?.find((line) => line > start) ?? start + 1 }
  }
  const path = edited.includes(file) ? file : (edited[0] ?? file)
  return { file: path, line: added.get(path)?.[0] ?? 1 }
}

export async function rewrittenExpectations(
  context: GateContext,
  suite: Argv,
  before: Observation,
  { tolerated }: Judgement,
): Promise<Suspicion[]> {
  if (!tolerated || tolerated.editedFiles.length + tolerated.editedTests.length === 0) return []
  const isKnown = (name: string): boolean => tolerated.dropped.includes(name) || tolerated.flaky.includes(name)
  const failures = (await failingWithFix(context, suite, before)).filter(({ name }) => !isKnown(name))
  const hasFailedSubtest = (name: string): boolean => failures.some((other) => other.name.startsWith(`${name} > `))
  const suspicions: Suspicion[] = []
  for (const failure of failures.filter(({ name }) => !hasFailedSubtest(name))) {
    const how = failure.message.replace(/\s+/g, ' ').slice(0, 160)
    const message = suspected.rewritten({ name: JSON.stringify(failure.name), failure: how })
    suspicions.push({
      kind: 'rewritten-expectation',
      ...(await placeOf(failure, context)),
      ...localize({ message }),
      test: failure.name,
    })
  }
  return suspicions
}
