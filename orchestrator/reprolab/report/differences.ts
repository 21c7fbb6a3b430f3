import { isDeepStrictEqual } from 'node:util'
import { type Message } from '../../../common/message.ts'
import { gateOf } from '../runs/run.ts'
import type { Report } from './format.ts'
import { compared } from './messages.ts'

const ASPECTS = [
  'evidence',
  'redStrength',
  'failingTests',
  'changedFiles',
  'editedTests',
  'editedFiles',
  'dropped',
] as const
type Aspect = (typeof ASPECTS)[number]

function mendedTests(report: Report): string[] {
  const oldFailures = gateOf(report, 'green')?.tolerated?.oldFailures ?? []
  return (gateOf(report, 'red')?.tests ?? []).flatMap(({ name }) => (oldFailures.includes(name) ? [] : name)).sort()
}

/** What a proof must not hide. Old failures and flakes are left out: they vary by machine. */
function particularsOf(report: Report): Record<Aspect, unknown> {
  const { editedTests = [], editedFiles = [], dropped = [] } = gateOf(report, 'regression')?.tolerated ?? {}
  return {
    evidence: report.evidence,
    redStrength: report.redStrength,
    failingTests: mendedTests(report),
    changedFiles: [...report.patches.test.files, ...(report.patches.fix?.files ?? [])],
    editedTests: editedTests.toSorted(),
    editedFiles: editedFiles.toSorted(),
    dropped: dropped.toSorted(),
  }
}

/** The first release read fewer runners, so for the others it had other names for the tests, or only an exit code. */
function isComparable(claimed: Report): boolean {
  return (
    claimed.dependencies !== undefined || (claimed.evidence === 'per-test' && !claimed.versions.runners.includes('TAP'))
  )
}

const difference = (key: Aspect | 'verdict', claimed: unknown, found: unknown): Message =>
  compared.differs({ what: compared[key](), claimed: JSON.stringify(claimed), found: JSON.stringify(found) })

/** Coverage and mutants depend on the machine and on flags, so a report may honestly lack those. */
function hiddenSuspicions({ suspicions: claimed }: Report, { suspicions: found = [] }: Report): Message[] {
  if (!claimed) return []
  const certain = found.filter(({ kind }) => kind !== 'uncovered' && kind !== 'surviving-mutant')
  const hidden = certain.filter(({ kind, file }) => !claimed.some((it) => it.kind === kind && it.file === file))
  return hidden.map(({ kind, file }) => compared.hidden({ name: `${kind}:${file}` }))
}

/** Where a report claims other things than its replay found. Another head only has to mend the same tests. */
export function differencesBetween(claimed: Report, found: Report, isOtherHead: boolean): Message[] {
  // The user's own --strict is not the report's fault.
  const isOnlyStricter =
    found.strict && !claimed.strict && found.gates.filter(({ outcome }) => outcome === 'passed').length === 3
  const verdict = isOnlyStricter ? 'proven' : found.verdict
  if (claimed.verdict !== verdict) return [difference('verdict', claimed.verdict, found.verdict)]
  if (claimed.verdict !== 'proven') return []
  const [theirs, ours] = [particularsOf(claimed), particularsOf(found)]
  const keys: readonly Aspect[] = isComparable(claimed) ? ASPECTS : ['changedFiles']
  if (!isOtherHead) {
    const differing = keys.filter((key) => !isDeepStrictEqual(theirs[key], ours[key]))
    return [...differing.map((key) => difference(key, theirs[key], ours[key])), ...hiddenSuspicions(claimed, found)]
  }
  const isStillMended = mendedTests(claimed).every((name) => mendedTests(found).includes(name))
  return isStillMended || !isComparable(claimed)
    ? []
    : [difference('failingTests', mendedTests(claimed), mendedTests(found))]
}
