import type { GateContext } from '../gates/judgement.ts'
import type { Gate, Suspicion } from '../records.ts'
import { type ChangedCode, codeOfTests } from './changed-code.ts'
import { catchAlls, testsWithoutAssertion } from './silence.ts'
import { testLiterals } from './test-literals.ts'
import { testOnlyFiles } from './test-only-files.ts'

/** The suspicions that reading the two patches gives. The others take a run. */
export async function readSuspicions(context: GateContext, fix: ChangedCode[], red: Gate): Promise<Suspicion[]> {
  const tests = await codeOfTests(context)
  return [
    ...(await testLiterals(context, fix, tests)),
    ...fix.flatMap(catchAlls),
    ...testsWithoutAssertion(red, tests),
    ...(await testOnlyFiles(context, red, tests)),
  ]
}
