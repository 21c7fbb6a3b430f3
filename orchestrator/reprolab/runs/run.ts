import * as Schema from 'effect/Schema'
import { MessageSchema } from '../../../common/message-schema.ts'
import { Config } from '../config.ts'
import {
  Accepted,
  CommitId,
  GATE_NAMES,
  Gate,
  type GateName,
  Head,
  hashOf,
  inputsHash,
  localizedAs,
  Messages,
  Patch,
  Plan,
  Sha256,
  type Suspicion,
  Text,
  Texts,
} from '../records.ts'

export const Verdict = Schema.Literals(['proven', 'refuted', 'inconclusive'])
export type Verdict = typeof Verdict.Type

/** Why the latest gate, `prove` or `replay` did not reach its end. `lost` means that its process left no reason. */
export const Stopped = Schema.Struct({
  step: Text,
  how: Schema.Literals(['refused', 'cancelled', 'failed', 'lost']),
  message: Text,
  localized: localizedAs({ message: MessageSchema }),
})
export type Stopped = typeof Stopped.Type

/** What the user asked for that nothing else records, for the command that tries again. */
const Asked = Schema.Struct({
  inferredBase: Schema.optional(Schema.Boolean),
  head: Schema.optional(Text),
  noSetup: Schema.optional(Schema.Boolean),
  ablate: Schema.optional(Schema.Boolean),
  mutate: Schema.optional(Schema.Boolean),
  out: Schema.optional(Text),
})

/** The report that a replay checks. */
export const Original = Schema.Struct({ createdAt: Text, verdict: Verdict })

/** What a replay has found, once it has ended. */
export const Comparison = Schema.Struct({
  original: Original,
  differences: Schema.optionalKey(Texts),
  dependencyProblems: Schema.optionalKey(Texts),
  checkoutDiffers: Texts,
  localized: localizedAs({ differences: Messages, dependencyProblems: Messages }),
})

/** run.json: the whole state of a run. The stage is derived from it, so the two cannot disagree. */
export const Run = Schema.Struct({
  version: Schema.Literal(1),
  mode: Schema.Literals(['steps', 'prove', 'replay']),
  createdAt: Text,
  baseline: CommitId,
  head: Schema.optional(Head),
  asked: Schema.optional(Asked),
  replay: Schema.optional(Comparison),
  stopped: Schema.optional(Schema.NullOr(Stopped)),
  config: Config,
  trees: Schema.Literals(['none', 'creating', 'ready', 'removing', 'removed']),
  aborted: Schema.Boolean,
  plan: Schema.optional(Plan),
  test: Schema.optional(Patch),
  fix: Schema.optional(Patch),
  accepted: Accepted,
  /** Whether a suspicion that has not been accepted makes the verdict inconclusive. */
  strict: Schema.optional(Schema.Boolean),
  /** What each worktree held when its patch was frozen, as tree ids. */
  snapshots: Schema.Struct({ control: Schema.optional(Text), candidate: Schema.optional(Text) }),
  /** The gates that stand, in order. */
  gates: Schema.Array(Gate),
  /** Gates that were run again, or whose inputs changed. */
  voided: Schema.Array(Gate),
  report: Schema.optional(Schema.Struct({ evidenceHash: Sha256, sha256: Sha256 })),
})
export type Run = typeof Run.Type

export const STEPS = [
  'set-test',
  'verify-red',
  'set-fix',
  'verify-green',
  'verify-regression',
  'report',
  'abort',
  'clean',
] as const
export type Step = (typeof STEPS)[number]

export const Stage = Schema.Literals([
  'starting',
  'started',
  'test-set',
  'red-verified',
  'fix-set',
  'green-verified',
  'regression-verified',
  'reported',
  'aborted',
  'cleaned',
])
export type Stage = typeof Stage.Type

export function gateOf({ gates }: Pick<Run, 'gates'>, name: GateName): Gate | undefined {
  return gates.find((gate) => gate.name === name)
}

const holds = (run: Run, name: GateName): boolean => gateOf(run, name)?.outcome === 'passed'

/** A suspicion is accepted as `kind`, `kind:file` or `kind:file:line`, or by the name of its old test. */
export function suspicionsOf({ gates, accepted: { tests, suspicions = [] } }: Run): Suspicion[] {
  return gates
    .flatMap((gate) => gate.suspicions ?? [])
    .map((suspicion) => {
      const { kind, file, line, test } = suspicion
      const isNamed = [kind, `${kind}:${file}`, `${kind}:${file}:${line}`].some((name) => suspicions.includes(name))
      return isNamed || (test !== undefined && tests.includes(test)) ? { ...suspicion, accepted: true } : suspicion
    })
}

export function verdictOf(run: Run): Verdict {
  if (run.gates.some(({ outcome }) => outcome === 'refuted')) return 'refuted'
  if (run.strict && suspicionsOf(run).some(({ accepted }) => !accepted)) return 'inconclusive'
  return GATE_NAMES.every((name) => holds(run, name)) ? 'proven' : 'inconclusive'
}

/** Covers everything that a report says. */
export function evidenceHash(run: Run): string {
  const gates = run.gates.map(({ name, finishedAt }) => [name, finishedAt])
  const { exitCode, tests, suspicions = [] } = run.accepted
  // Only where they are set, which keeps the hashes of older runs.
  const strictness = run.strict || suspicions.length > 0 ? [run.strict, suspicions] : []
  return hashOf(inputsHash('regression', run), exitCode, tests, gates, run.voided.length, ...strictness)
}

export function isReported(run: Run): boolean {
  return run.report?.evidenceHash === evidenceHash(run)
}

/** An active run keeps others out of its repository. `prove` and `replay` hold it only while they last. */
export function isActive(run: Run): boolean {
  return (run.trees === 'creating' || run.trees === 'ready') && !run.aborted && !isReported(run)
}

export function stageOf(run: Run): Stage {
  if (run.trees === 'removed') return 'cleaned'
  if (run.aborted) return 'aborted'
  if (run.trees === 'creating') return 'starting'
  return isReported(run) ? 'reported' : progressOf(run)
}

/** How far the inputs and gates have got, whether or not the run has been reported or ended. */
export function progressOf(run: Run): Stage {
  if (!run.test) return 'started'
  if (!holds(run, 'red')) return 'test-set'
  if (!run.fix) return 'red-verified'
  if (!holds(run, 'green')) return 'fix-set'
  return holds(run, 'regression') ? 'regression-verified' : 'green-verified'
}

export function allowedSteps(run: Run): Step[] {
  const ended = run.aborted || run.trees === 'removing' || run.trees === 'removed'
  const open = !ended && run.trees !== 'creating'
  const allowed: Record<Step, boolean> = {
    'set-test': open,
    'verify-red': open && run.test !== undefined,
    'set-fix': open && holds(run, 'red'),
    'verify-green': open && holds(run, 'red') && run.fix !== undefined,
    'verify-regression': open && holds(run, 'green'),
    report: run.gates.length > 0,
    abort: !ended,
    clean: run.trees !== 'removed' && !isActive(run),
  }
  return STEPS.filter((step) => allowed[step])
}

export function voidGatesFrom(run: Run, index: number): Run {
  return { ...run, gates: run.gates.slice(0, index), voided: [...run.voided, ...run.gates.slice(index)] }
}

/** Applies a change, and voids the first gate whose inputs it touches along with all later ones. */
export function changed(run: Run, change: Partial<Run>): Run {
  const next = { ...run, ...change }
  const stale = next.gates.findIndex((gate) => gate.inputsHash !== inputsHash(gate.name, next))
  return stale < 0 ? next : voidGatesFrom(next, stale)
}
