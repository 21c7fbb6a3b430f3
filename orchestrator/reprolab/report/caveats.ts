import { isLockFile, roleOfPath } from '../inputs/roles.ts'
import type { Plan } from '../records.ts'
import { syntaxOf } from '../runners/index.ts'
import { gateOf, type Run } from '../runs/run.ts'
import type { Scrubber } from '../secrets.ts'
import { abridged } from './wording.ts'

const ALWAYS = [
  'That the test describes the real bug, or that the fix is general. A fix that special-cases the inputs of the test passes every gate, and not every one draws a suspicion, so read both patches.',
  'That behaviour which no test covers is unchanged.',
  'That the code under test did not tamper with the runner or its results.',
]

const listed = (sentence: string, items: readonly string[] = []): string | false =>
  items.length > 0 && `${sentence}: ${abridged(items, 10).join(', ')}.`

/** What a reader should weigh beside the verdict, in this run. */
export function caveatsOf(run: Run, plan: Plan, weakRed: boolean, scrubber: Scrubber): string[] {
  const testFiles = run.test?.files ?? []
  const fixFiles = run.fix?.files ?? []
  const byConvention = (path: string): string => roleOfPath(path, { ...plan, testPaths: [], sourcePaths: [] }).role
  const isPlainTest = (path: string): boolean => {
    const { role, why } = roleOfPath(path, plan)
    // Production code gets into a test patch only for the tests beside it.
    return /^a (test|fixture|snapshot)$/.test(why) || (role === 'source' && syntaxOf(path)?.inlineTests !== undefined)
  }
  const cutShort = gateOf(run, 'red')?.cutShort
  const { ablation = [], mutants } = gateOf(run, 'green') ?? {}
  const hunks = (result: string): string[] =>
    ablation.filter((entry) => entry.result === result).map(({ file, hunk }) => `${file} ${hunk}`.trim())
  const caveats = [
    weakRed && 'Weaker RED: the test fails only because something that the fix adds does not exist yet.',
    run.gates.some(({ evidence, outcome }) => evidence === 'exit-code' && outcome === 'passed') &&
      'Exit-code evidence, accepted by the user: nothing shows which tests ran, or that any did.',
    cutShort && `RED is a ${cutShort === 'crashed' ? 'crash' : 'time-out'}, not a failed assertion.`,
    run.config.repeats === 1 && 'Each test ran once, so a flaky one would not have been noticed.',
    testFiles.length === 0 && 'The test patch is empty: the failing test was already in the baseline.',
    listed(
      'The test patch changes more than tests',
      testFiles.filter((path) => !isPlainTest(path)),
    ),
    listed(
      'The fix changes what looks like test files, by --source-path',
      fixFiles.filter((path) => byConvention(path) === 'test'),
    ),
    !plan.setup &&
      listed(
        'With no set-up command, both sides ran with the packages installed in the checkout, despite changes to',
        [...testFiles, ...fixFiles].filter(isLockFile),
      ),
    mutants &&
      mutants.tried < mutants.found &&
      `--mutate had time for ${mutants.tried} of ${mutants.found} changes. To try more, raise mutateMs.`,
    listed('The test passes without each of these hunks of the fix', hunks('unneeded')),
    listed('It is not known whether the test needs these hunks', hunks('unknown')),
    listed('The tests were given these private variables', run.config.allowEnv),
    listed('A patch seems to hold a secret, and report.json holds it unaltered', [
      ...(run.test?.secretsIn ?? []),
      ...(run.fix?.secretsIn ?? []),
    ]),
    [plan.target, plan.suite, plan.setup].some((argv) => argv?.some((word) => scrubber.text(word) !== word)) &&
      'A command seems to hold a secret, and report.json holds it unaltered.',
  ]
  return caveats.filter((caveat) => typeof caveat === 'string')
}

export function notProvedBy(run: Run): string[] {
  const open = [
    gateOf(run, 'red')?.outcome !== 'passed' && 'That the test shows a bug in the baseline.',
    gateOf(run, 'green')?.outcome !== 'passed' && 'That the fix makes the test pass.',
    gateOf(run, 'regression')?.outcome !== 'passed' && 'That the fix breaks no other test.',
    gateOf(run, 'regression')?.evidence === 'exit-code' &&
      'That no other test was skipped or removed, or that the suite ran any.',
  ]
  return [...open.filter((claim) => claim !== false), ...ALWAYS]
}
