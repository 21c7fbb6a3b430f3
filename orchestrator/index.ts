export type {
  Call,
  CallResult,
  Case,
  EventExpectation,
  EventPattern,
  Expectations,
  Injections,
  Mock,
  MockRequest,
  MockResponse,
  ModelChoice,
  ModelStep,
  Patch,
  ResultExpectation,
  Row,
  SentExpectation,
  Step,
  Text,
  UserStep,
} from './windtunnel/cases/case.ts'
export { defineCase } from './windtunnel/cases/case.ts'
export type { CheckId } from './windtunnel/check.ts'

type Hook = (run: () => Promise<void>) => unknown

/** The module `vitest` or `node:test`, or these functions of it. */
export type TestRunner = {
  test: (name: string, options: { timeout: number }, run: () => Promise<void>) => unknown
} & ({ afterAll: Hook } | { after: Hook })

/** They mean what the flags of `ballast windtunnel` do. Paths are relative to the working folder. */
export interface RunCasesOptions {
  paths?: readonly string[]
  plugin?: string
  dsh?: string | readonly string[]
  timeoutMs?: number
  filter?: string
  isolate?: boolean
  update?: boolean
  precheck?: string
  allowNetwork?: boolean
}

/** Makes a test of each case. Await it at the top of a test file. The tests share a warm DSH. */
export async function runCases(runner: TestRunner, options: RunCasesOptions = {}): Promise<void> {
  // Case files import this module too, and need none of that.
  const { registerCases } = await import('./windtunnel/test-runner.ts')
  const close = await registerCases(runner.test, options)
  const after = 'afterAll' in runner ? runner.afterAll : runner.after
  after(close)
}
