import { inlineTestsOf } from '../inputs/inline-tests.ts'
import { isCalledSource } from '../inputs/roles.ts'
import { syntaxOf } from '../runners/index.ts'
import { type TestResult, testName } from '../runners/results.ts'
import { indentedBlock } from '../runners/syntax.ts'
import type { GateContext } from './judgement.ts'

/** The lines at which a test of this title begins. Not every runner reports where a test is. */
export function linesDeclaring(path: string, title: string, lines: readonly string[]): number[] {
  const marks = syntaxOf(path)?.declarations(title) ?? [`'${title}'`, `"${title}"`]
  return lines.flatMap((line, at) => (marks.some((mark) => line.includes(mark)) ? at : []))
}

function sourcesOf(path: string, { titles }: TestResult, text: string): string[] {
  const lines = text.split('\n')
  return linesDeclaring(path, titles.at(-1) ?? '', lines).map((start) =>
    indentedBlock(lines, start).join('\n').trimEnd(),
  )
}

function isChanged(path: string, test: TestResult, before: string, after: string): boolean {
  const sources = sourcesOf(path, test, before)
  const now = sources.length > 0 ? sourcesOf(path, test, after) : []
  return sources.some((source) => !now.includes(source))
}

/** Whether every line of `before` is still in `after`, in order. */
function onlyGrew(before: string[], after: string[]): boolean {
  return after.reduce((matched, line) => (line === before[matched] ? matched + 1 : matched), 0) >= before.length
}

/**
 * The old tests in files that the fix changes. Only a run of the suite finds those whose files have unusual names.
 * A doctest has no source of its own, and a test beside the code counts only if its own source changes.
 */
export async function testsTouchedByFix(
  { trees, plan, control, candidate }: GateContext,
  oldTests: readonly TestResult[],
): Promise<TestResult[]> {
  const touched: TestResult[] = []
  for (const { path } of await trees.changes(control, candidate)) {
    const tests = oldTests.filter(({ file }) => file === path || (file === '' && syntaxOf(path)?.inlineTests))
    if (tests.length === 0 || isCalledSource(path, plan)) continue
    const before = await trees.text(control, path)
    const inline = inlineTestsOf(path, before)
    const after = inline && inlineTestsOf(path, await trees.text(candidate, path))
    touched.push(...tests.filter((test) => isChanged(path, test, inline || (test.file ? before : ''), after)))
  }
  return touched
}

/** The old tests whose source the test patch changes, and the files in which it changes or removes any old line. */
export async function editsToOldTests(
  { trees, baseline, control }: GateContext,
  oldTests: readonly TestResult[],
): Promise<{ editedTests: string[]; editedFiles: string[] }> {
  const editedTests = new Set<string>()
  const editedFiles: string[] = []
  for (const { path, kind } of await trees.changes(baseline, control)) {
    if (kind === 'added') continue
    const [before, after] = [await trees.text(baseline, path), await trees.text(control, path)]
    if (!onlyGrew(before.trimEnd().split('\n'), after.split('\n'))) editedFiles.push(path)
    for (const test of oldTests.filter(({ file }) => file === path || file === '')) {
      if (isChanged(path, test, before, after) && sourcesOf(path, test, after).length > 0)
        editedTests.add(testName(test))
    }
  }
  return { editedTests: [...editedTests], editedFiles }
}
