import * as Schema from 'effect/Schema'
import { pathWithin } from '../../common/files.ts'
import { MessageSchema } from '../../common/message-schema.ts'
import { sha256 } from './files.ts'

// The records that run.json and report.json share.

export const Text = Schema.String
export const Texts = Schema.Array(Schema.String)
export const Sha256 = Schema.String.check(Schema.isPattern(/^[0-9a-f]{64}$/))
export const CommitId = Schema.String.check(Schema.isPattern(/^([0-9a-f]{40}|[0-9a-f]{64})$/))

export const Messages = Schema.Array(MessageSchema)

/** The text fields of a record again, in both languages. The records of the first release lack it. */
export const localizedAs = <Fields extends Schema.Struct.Fields>(
  fields: Fields,
): Schema.optionalKey<Schema.Struct<Fields>> => Schema.optionalKey(Schema.Struct(fields))

export const Argv = Schema.Array(Schema.String).check(
  Schema.makeFilter(
    (words) => (Boolean(words[0]) && !words.join('').includes('\0')) || 'Expected a program and its arguments',
  ),
)
export type Argv = typeof Argv.Type

/** A path or a glob that cannot lead out of the tree. */
export const InnerPath = Schema.String.check(
  Schema.makeFilter(
    (path) =>
      (!path.includes('..') && !/^[\\/]|[{,][\\/]/.test(path) && pathWithin('.', path) !== undefined) ||
      'Expected a relative path inside the repository',
  ),
)

export const Patch = Schema.Struct({
  sha256: Sha256,
  files: Texts,
  /** Files with a line that looks like a credential. */
  secretsIn: Texts,
})
export type Patch = typeof Patch.Type

/** How to run the test, and how to read the repository. */
export const Plan = Schema.Struct({
  target: Argv,
  suite: Schema.optionalKey(Argv),
  setup: Schema.optionalKey(Argv),
  /** Where the target and the suite run, from the top of the tree. */
  cwd: InnerPath,
  junit: Schema.optionalKey(InnerPath),
  testPaths: Texts,
  sourcePaths: Texts,
  /** The commands that the user did not give. */
  inferred: Schema.optionalKey(Schema.Array(Schema.Literals(['setup', 'target', 'suite']))),
})
export type Plan = typeof Plan.Type

/** What the user has agreed to overlook. */
export const Accepted = Schema.Struct({ exitCode: Schema.Boolean, tests: Texts, suspicions: Schema.optionalKey(Texts) })
export type Accepted = typeof Accepted.Type

/**
 * baseline: no patch. control: the test patch. candidate: both patches. ablated: the candidate less one hunk.
 * mutated: the candidate with one small change. old-tests: the fix without the test patch.
 */
export const Side = Schema.Literals(['baseline', 'control', 'candidate', 'ablated', 'mutated', 'old-tests'])
export type Side = typeof Side.Type

export const Attempt = Schema.Struct({
  side: Side,
  command: Schema.Literals(['setup', 'target', 'suite', 'coverage']),
  exitCode: Schema.NullOr(Schema.Int),
  signal: Schema.NullOr(Text),
  timedOut: Schema.Boolean,
  durationMs: Schema.Int,
  runners: Texts,
  /** Absent where the command gave only an exit code. */
  counts: Schema.optionalKey(
    Schema.Struct({ passed: Schema.Int, failed: Schema.Int, errored: Schema.Int, skipped: Schema.Int }),
  ),
  /** File names in the run's output folder. */
  output: Text,
  spill: Schema.optionalKey(Text),
  droppedBytes: Schema.Int,
}).annotate({ identifier: 'ReprolabAttempt' })
export type Attempt = typeof Attempt.Type

/** A test that a gate's outcome rests on. */
export const CitedTest = Schema.Struct({
  name: Text,
  file: Text,
  message: Text,
  /** Only where the message is ours, and not the test's own. */
  localized: localizedAs({ message: MessageSchema }),
})
export type CitedTest = typeof CitedTest.Type

export const Ablation = Schema.Struct({
  file: Text,
  hunk: Text,
  result: Schema.Literals(['needed', 'unneeded', 'unknown']),
})
export type Ablation = typeof Ablation.Type

export const SUSPICION_KINDS = [
  'test-literal',
  'catch-all',
  'no-assertion',
  'rewritten-expectation',
  'test-only-file',
  'uncovered',
  'surviving-mutant',
] as const

/** Something that a cheat would look like, and that an honest fix sometimes does too. */
export const Suspicion = Schema.Struct({
  kind: Schema.Literals(SUSPICION_KINDS),
  file: Text,
  line: Schema.Int,
  message: Text,
  localized: localizedAs({ message: MessageSchema }),
  /** The old test that it is about, whose name accepts it too. */
  test: Schema.optionalKey(Text),
  accepted: Schema.optionalKey(Schema.Boolean),
}).annotate({ identifier: 'ReprolabSuspicion' })
export type Suspicion = typeof Suspicion.Type

export const GATE_NAMES = ['red', 'green', 'regression'] as const
export type GateName = (typeof GATE_NAMES)[number]

export const Cause = Schema.Literals([
  'setup-failed',
  'missing-runner',
  'timeout',
  'load-error',
  'no-tests',
  'exited-early',
  'wrong-code',
  'exit-code-only',
  'exit-code-disagrees',
  'flaky',
  'not-failing',
  'still-failing',
  'empty-fix',
  'not-run',
  'regressed',
  'old-tests-dropped',
  'fix-edits-tests',
  'ambiguous-tests',
])
export type Cause = typeof Cause.Type

export const CutShort = Schema.Literals(['timed-out', 'crashed'])

/** The commit that a proof is about. With `uncommitted`, the patches also hold changes of the working tree. */
export const Head = Schema.Struct({ commit: CommitId, uncommitted: Schema.Boolean })
export type Head = typeof Head.Type

export const Gate = Schema.Struct({
  name: Schema.Literals(GATE_NAMES),
  outcome: Schema.Literals(['passed', 'refuted', 'inconclusive']),
  cause: Schema.optionalKey(Cause),
  summary: Text,
  localized: localizedAs({ summary: MessageSchema }),
  /** An error or the end of the output, where that explains the cause. */
  detail: Schema.optionalKey(Text),
  evidence: Schema.Literals(['per-test', 'exit-code']),
  tests: Schema.Array(CitedTest),
  /** RED: every test that ran, once for each time it ran. GREEN must run them all. */
  ran: Schema.optionalKey(Texts),
  /** RED: set where a test did not fail by itself, but hung or took its process down. */
  cutShort: Schema.optionalKey(CutShort),
  ablation: Schema.optionalKey(Schema.Array(Ablation)),
  /** What was seen and did not count against the fix. */
  tolerated: Schema.optionalKey(
    Schema.Struct({ oldFailures: Texts, flaky: Texts, dropped: Texts, editedTests: Texts, editedFiles: Texts }),
  ),
  suspicions: Schema.optionalKey(Schema.Array(Suspicion)),
  /** GREEN with --mutate: how many small changes to the fix there were to try, and how many there was time for. */
  mutants: Schema.optionalKey(Schema.Struct({ found: Schema.Int, tried: Schema.Int, survived: Schema.Int })),
  /** Covers the frozen inputs that this gate depends on. */
  inputsHash: Sha256,
  finishedAt: Text,
  attempts: Schema.Array(Attempt),
  /** Runs that looked for suspicions, and have no say in the outcome. */
  probes: Schema.optionalKey(Schema.Array(Attempt)),
}).annotate({ identifier: 'ReprolabGate' })
export type Gate = typeof Gate.Type

const UNRUNNABLE = new Set<Cause | undefined>(['missing-runner', 'load-error', 'setup-failed', 'exit-code-only'])

/** Whether a missing package could explain the gate. */
export const isUnrunnable = (gate: Gate | undefined): boolean => UNRUNNABLE.has(gate?.cause)

export function hashOf(...parts: unknown[]): string {
  return sha256(JSON.stringify(parts))
}

export interface Inputs {
  baseline: string
  plan?: Plan | undefined
  test?: Patch | undefined
  fix?: Patch | undefined
  config: { allowEnv: readonly string[] }
}

export function inputsHash(gate: GateName, { baseline, plan, test, fix, config }: Inputs): string {
  const paths = [plan?.cwd, plan?.junit, plan?.testPaths, plan?.sourcePaths]
  const red = [baseline, test?.sha256, plan?.target, plan?.setup, config.allowEnv, ...paths]
  // GREEN treats an inferred target differently. Added only then, which keeps the hashes of older reports.
  if (plan?.inferred?.includes('target')) red.push('inferred')
  return hashOf(...{ red, green: [...red, fix?.sha256], regression: [...red, fix?.sha256, plan?.suite] }[gate])
}
