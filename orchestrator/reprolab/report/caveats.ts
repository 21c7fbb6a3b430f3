import { type Message, type Particular } from '../../../common/message.ts'
import { isLockFile, isTestOrItsData, roleOfPath } from '../inputs/roles.ts'
import type { Plan } from '../records.ts'
import { syntaxOf } from '../runners/index.ts'
import { gateOf, type Run } from '../runs/run.ts'
import type { Scrubber } from '../secrets.ts'
import { notes, unproved } from './messages.ts'
import { someOf } from './wording.ts'

const listed = (note: (particulars: { list: Particular }) => Message, items: readonly string[]): Message | false =>
  items.length > 0 && note({ list: someOf(items, 10) })

/** What a reader should weigh beside the verdict, in this run. */
export function caveatsOf(run: Run, plan: Plan, weakRed: boolean, scrubber: Scrubber): Message[] {
  const testFiles = run.test?.files ?? []
  const fixFiles = run.fix?.files ?? []
  const byConvention = (path: string): string => roleOfPath(path, { ...plan, testPaths: [], sourcePaths: [] }).role
  const isPlainTest = (path: string): boolean => {
    const sorted = roleOfPath(path, plan)
    // Production code gets into a test patch only for the tests beside it.
    return isTestOrItsData(sorted) || (sorted.role === 'source' && syntaxOf(path)?.inlineTests !== undefined)
  }
  const cutShort = gateOf(run, 'red')?.cutShort
  const { ablation = [], mutants } = gateOf(run, 'green') ?? {}
  const hunks = (result: string): string[] =>
    ablation.filter((entry) => entry.result === result).map(({ file, hunk }) => `${file} ${hunk}`.trim())
  const caveats = [
    weakRed && notes.weakRed(),
    run.gates.some(({ evidence, outcome }) => evidence === 'exit-code' && outcome === 'passed') && notes.exitCode(),
    cutShort && (cutShort === 'crashed' ? notes.crashed() : notes.timedOut()),
    run.config.repeats === 1 && notes.ranOnce(),
    testFiles.length === 0 && notes.emptyTest(),
    run.fix && fixFiles.length === 0 && notes.emptyFix(),
    listed(
      notes.moreThanTests,
      testFiles.filter((path) => !isPlainTest(path)),
    ),
    listed(
      notes.looksLikeTests,
      fixFiles.filter((path) => byConvention(path) === 'test'),
    ),
    !plan.setup && listed(notes.samePackages, [...testFiles, ...fixFiles].filter(isLockFile)),
    mutants && mutants.tried < mutants.found && notes.someMutants({ tried: mutants.tried, found: mutants.found }),
    listed(notes.unneededHunks, hunks('unneeded')),
    listed(notes.unknownHunks, hunks('unknown')),
    listed(notes.privateVariables, run.config.allowEnv),
    listed(notes.secretInPatch, [...(run.test?.secretsIn ?? []), ...(run.fix?.secretsIn ?? [])]),
    [plan.target, plan.suite, plan.setup].some((argv) => argv?.some((word) => scrubber.text(word) !== word)) &&
      notes.secretInCommand(),
  ]
  return caveats.filter((caveat) => !!caveat)
}

export function notProvedBy(run: Run): Message[] {
  const open = [
    gateOf(run, 'red')?.outcome !== 'passed' && unproved.red(),
    gateOf(run, 'green')?.outcome !== 'passed' && unproved.green(),
    gateOf(run, 'regression')?.outcome !== 'passed' && unproved.regression(),
    gateOf(run, 'regression')?.evidence === 'exit-code' && unproved.suiteRan(),
  ]
  return [...open.filter((claim) => claim !== false), unproved.general(), unproved.untested(), unproved.tampering()]
}
