import { changesBetween, readText } from '../git/trees.ts'
import { type TestResult, testName } from '../runners/results.ts'
import type { Trial } from './judgement.ts'

const indentOf = (line: string): number => line.search(/\S/)

/**
 * The source of each test with this title: its first line and all that is indented under it.
 * Not every runner reports where a test is, and this works alike for JavaScript and Python.
 */
function sourcesOf(title: string, lines: string[]): string[] {
  const marks = [`'${title}'`, `"${title}"`, `\`${title}\``, `def ${title.replace(/\[.*/s, '')}(`]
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

/** The old tests whose source the test patch changes, and the files in which it changes or removes any old line. */
export async function editsToOldTests(
  { git, baseline, control }: Trial,
  oldTests: readonly TestResult[],
): Promise<{ editedTests: string[]; editedFiles: string[] }> {
  const editedTests = new Set<string>()
  const editedFiles: string[] = []
  for (const { path, kind } of await changesBetween(git, baseline, control)) {
    if (kind === 'added') continue
    const before = (await readText(git, baseline, path)).trimEnd().split('\n')
    const after = (await readText(git, control, path)).split('\n')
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
