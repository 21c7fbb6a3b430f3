import { isCalledSource } from '../inputs/roles.ts'
import { RUNNERS } from '../runners/index.ts'
import { type TestResult, testName } from '../runners/results.ts'
import type { GateContext } from './judgement.ts'

const indentOf = (line: string): number => line.search(/\S/)

/**
 * The source of each test with this title: its first line and all that is indented under it.
 * Not every runner reports where a test is, and this works alike for every language.
 */
function sourcesOf(title: string, lines: string[]): string[] {
  const marks = RUNNERS.flatMap((runner) => runner.declarations?.(title) ?? [])
  return lines.flatMap((line, start) => {
    if (!marks.some((mark) => line.includes(mark))) return []
    const end = lines.findIndex((later, at) => at > start && later.trim() && indentOf(later) <= indentOf(line))
    return lines
      .slice(start, end < 0 ? undefined : end)
      .join('\n')
      .trimEnd()
  })
}

/** Whether every line of `before` is still in `after`, in order. */
function onlyGrew(before: string[], after: string[]): boolean {
  return after.reduce((matched, line) => (line === before[matched] ? matched + 1 : matched), 0) >= before.length
}

/**
 * The old tests in files that the fix changes. Only a run of the suite finds those whose files have unusual names.
 * A doctest has no source of its own, and an in-source test shares its file with the code, so neither counts as such.
 */
export async function testsTouchedByFix(
  { trees, plan, control, candidate }: GateContext,
  oldTests: readonly TestResult[],
): Promise<TestResult[]> {
  const touched: TestResult[] = []
  for (const { path } of await trees.changes(control, candidate)) {
    const tests = oldTests.filter(({ file }) => file === path)
    if (tests.length === 0 || isCalledSource(path, plan)) continue
    const before = await trees.text(control, path)
    const after = (await trees.text(candidate, path)).split('\n')
    const kept = before.includes('import.meta.vitest') ? after : []
    const isTouched = ({ titles }: TestResult): boolean => {
      const title = titles.at(-1) ?? ''
      const now = sourcesOf(title, kept)
      return sourcesOf(title, before.split('\n')).some((source) => !now.includes(source))
    }
    touched.push(...tests.filter(isTouched))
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
    const before = (await trees.text(baseline, path)).trimEnd().split('\n')
    const after = (await trees.text(control, path)).split('\n')
    if (!onlyGrew(before, after)) editedFiles.push(path)
    for (const test of oldTests.filter(({ file }) => file === path || file === '')) {
      const title = test.titles.at(-1) ?? ''
      const now = sourcesOf(title, after)
      const changed = sourcesOf(title, before).some((source) => !now.includes(source))
      if (changed && now.length > 0) editedTests.add(testName(test))
    }
  }
  return { editedTests: [...editedTests], editedFiles }
}
