import type { Attempt } from '../records.ts'

/** `errored` is a failure that is not the test's own: a hook, a fixture, a time-out. Inverted tests count as skipped. */
export const TEST_STATUSES = ['passed', 'failed', 'errored', 'skipped'] as const
export type TestStatus = (typeof TEST_STATUSES)[number]

export interface TestResult {
  /** Empty where the format names no file. */
  file: string
  /** The enclosing suites, then the test. */
  titles: readonly string[]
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
  /** The end of the output. */
  excerpt: string
}

export function noResults(...runners: string[]): Results {
  return { runners, tests: [], errors: [], complete: true, leaks: [] }
}

export function mergeResults(parts: Results[]): Results {
  return {
    runners: [...new Set(parts.flatMap((part) => part.runners))].sort(),
    tests: parts.flatMap((part) => part.tests),
    errors: parts.flatMap((part) => part.errors),
    complete: parts.every((part) => part.complete),
    leaks: parts.flatMap((part) => part.leaks),
  }
}

export function testName({ file, titles }: Pick<TestResult, 'file' | 'titles'>): string {
  return [file, ...titles].filter(Boolean).join(' > ')
}
