/** `runCases`: makes each case a test of vitest's or of node:test's. */
import * as Effect from 'effect/Effect'
import * as Exit from 'effect/Exit'
import * as Scope from 'effect/Scope'
import { validate } from '../../common/validate.ts'
import { printable } from '../text/printable.ts'
import { RunOptions } from './options.ts'
import { confineNetwork, runnerEnvironment } from './planning/isolation.ts'
import type { CaseReport } from './reports/report.ts'
import { findingsOf } from './reports/verdict.ts'
import { openRun } from './run.ts'

/** Windtunnel keeps the time itself. This only overrides the test runner's own limit of a few seconds. */
const TEST_LIMIT_MS = 2 ** 31 - 1

export type Register = (name: string, options: { timeout: number }, run: () => Promise<void>) => unknown

function describeFailure(report: CaseReport): string {
  const findings = findingsOf(report).flatMap(({ id, status, message, evidence }) => [
    `${status} ${id}: ${message}`,
    evidence ?? [],
  ])
  return printable([report.reason, ...findings.flat()].join('\n'))
}

/** Resolves to a function that ends the run. The cases share one runner, so they are judged one at a time. */
export async function registerCases(test: Register, given: object): Promise<() => Promise<void>> {
  const options = validate(RunOptions, JSON.parse(JSON.stringify(given)), 'runCases')
  const surroundings = { cwd: process.cwd(), env: process.env }
  const { prefix } = await confineNetwork(runnerEnvironment(process.env), options.allowNetwork)
  const scope = Scope.makeUnsafe()
  const close = (): Promise<void> => Effect.runPromise(Scope.close(scope, Exit.void))
  const opening = openRun(options, surroundings, prefix).pipe(
    Effect.tap(({ scan }) => scan),
    // A test runner calls no hook if its filter skips every test, and a live runner would then keep it from exiting.
    Effect.tap(({ firstRunner }) => firstRunner.stop()),
    Scope.provide(scope),
  )
  const { cases, firstRunner, judgeCase } = await Effect.runPromise(opening).catch(async (error: unknown) => {
    await close()
    throw error
  })
  let previous: Promise<unknown> = Promise.resolve()
  for (const planned of cases) {
    const name = `${planned.label} > ${planned.name}${planned.dshLabel ? ` [${planned.dshLabel}]` : ''}`
    void test(name, { timeout: TEST_LIMIT_MS }, async () => {
      const judged = previous.then(() => Effect.runPromise(judgeCase(firstRunner, planned)))
      previous = judged.catch(() => {})
      const { report } = await judged
      if (report.status !== 'passed') throw new Error(describeFailure(report))
    })
  }
  return close
}
