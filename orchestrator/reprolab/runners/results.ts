import { testNotes } from '../gates/messages.ts'
import type { Attempt } from '../records.ts'

/**
 * `errored` is a failure that is not the test's own: a hook or a fixture. Inverted tests count as skipped.
 * `crashed` is a test that was running when its process ended.
 */
export const TEST_STATUSES = ['passed', 'failed', 'timed-out', 'crashed', 'errored', 'skipped'] as const
export type TestStatus = (typeof TEST_STATUSES)[number]

export interface TestId {
  /** Empty where the format names no file. */
  file: string
  /** The enclosing suites, then the test. */
  titles: readonly string[]
}

export interface TestResult extends TestId {
  status: TestStatus
  message: string
}

/** What the runners of one command said, in the same shape for all of them. */
export interface Results {
  /** Names with versions, such as `jest 30.5.2`. */
  runners: string[]
  tests: TestResult[]
  /** Failures that belong to no test, such as a file that did not load. */
  errors: { file: string; message: string }[]
  /** Tests that began and have no result. How the command ended says what became of them. */
  unfinished: TestId[]
  /** Whether every report reached its end. */
  complete: boolean
  /** Files that were loaded from the user's checkout although the clean tree has its own. */
  leaks: string[]
}

/** Everything that one run of a command showed. */
export interface Observation {
  attempt: Attempt
  results: Results | undefined
  startError: string | undefined
  /** Set where the command did not start because the tree lacks its folder. */
  missingFolder?: string | undefined
  /** The end of the output. */
  excerpt: string
}

export function noResults(...runners: string[]): Results {
  return { runners, tests: [], errors: [], unfinished: [], complete: true, leaks: [] }
}

export function mergeResults(parts: Results[]): Results {
  return {
    runners: [...new Set(parts.flatMap((part) => part.runners))].sort(),
    tests: parts.flatMap((part) => part.tests),
    errors: parts.flatMap((part) => part.errors),
    unfinished: parts.flatMap((part) => part.unfinished),
    complete: parts.every((part) => part.complete),
    leaks: parts.flatMap((part) => part.leaks),
  }
}

export function testName({ file, titles }: TestId): string {
  return [file, ...titles].filter(Boolean).join(' > ')
}

export const isCutShort = ({ status }: TestResult): boolean => status === 'timed-out' || status === 'crashed'

/** Blames a time-out or a crash on the innermost tests that were running. An exit with 0 leaves them unreported. */
export function settleUnfinished(
  results: Results,
  { timedOut, succeeded }: { timedOut: boolean; succeeded: boolean },
): Results {
  if (succeeded || results.unfinished.length === 0) return results
  // A runner may report a test that it cancelled as errored, from another process than the one that began it.
  const reported = new Set(results.tests.filter(({ status }) => status !== 'errored').map(testName))
  const names = results.unfinished.map(testName)
  const isBlamed = (name: string): boolean =>
    names.includes(name) && !reported.has(name) && !names.some((other) => other.startsWith(`${name} > `))
  const ending = timedOut
    ? ({ status: 'timed-out', message: testNotes.outOfTime().en } as const)
    : ({ status: 'crashed', message: testNotes.processEnded().en } as const)
  const blamed = results.unfinished.filter((test) => isBlamed(testName(test))).map((test) => ({ ...test, ...ending }))
  return { ...results, tests: [...results.tests.filter((test) => !isBlamed(testName(test))), ...blamed] }
}
