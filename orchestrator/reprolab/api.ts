import * as Schema from 'effect/Schema'
import * as Struct from 'effect/Struct'
import { MessageSchema } from '../../common/message-schema.ts'
import { Config } from './config.ts'
import {
  Argv,
  CommitId,
  Gate,
  InnerPath,
  localizedAs,
  Messages,
  Patch,
  Plan,
  Sha256,
  Suspicion,
  Text,
  Texts,
} from './records.ts'
import { REPORT_MESSAGES, Report } from './report/format.ts'
import { Comparison, Run, STEPS, Stage, Stopped, Verdict } from './runs/run.ts'
import { TREE_NAMES } from './runs/store.ts'

// What each step takes. The routes validate their bodies with these, and the command line its flags.

const optional = <S extends Schema.Top>(schema: S, description: string): Schema.optionalKey<S['Rebuild']> =>
  Schema.optionalKey(schema.annotate({ description }))

const config = optional(Config.mapFields(Struct.map(Schema.optionalKey)), 'Settings, which the run then keeps')
const repo = optional(Text, "A folder of the checkout. Default: the server's working folder")
const patch = optional(Text, 'A unified diff, to use instead of the worktree')
const suite = optional(Argv, 'The command that runs the whole suite. Default: inferred from the project')
const acceptExitCode = optional(Schema.Boolean, 'Accept an exit code as evidence where a command gives no test results')
const accept = optional(
  Texts,
  'Old tests that the test patch may remove, rename or skip, by name, and suspicions, as kind:file',
)
const strict = optional(Schema.Boolean, 'Make the verdict inconclusive while a suspicion has not been accepted')
const mutate = optional(Schema.Boolean, "Make small changes to the fix's lines, to find those the test does not notice")
const ablate = optional(Schema.Boolean, 'Revert each hunk of the fix in turn, to find those the test does not need')
const commandsHash = optional(Sha256, 'Refuse the step unless commands.hash of the run is still this one')

const planFields = {
  target: optional(Argv, 'The command that runs the test for the bug. Default: inferred from the changed tests'),
  suite,
  setup: optional(
    Schema.Union([Argv, Schema.Tuple([])]),
    'A command that prepares each clean tree, or [] for none. Default: the build, where the tests load its output',
  ),
  cwd: optional(InnerPath, 'Where the target and the suite run, from the top of the repository'),
  junit: optional(InnerPath, 'A glob, from cwd, for the JUnit XML that the commands write'),
  testPaths: optional(Texts, 'Globs for files that are tests, whatever their names suggest'),
  sourcePaths: optional(Texts, 'Globs for files that are production code, whatever their names suggest'),
}

export const StartRequest = Schema.Struct({
  repo,
  base: optional(Text, 'The commit with the bug. Default: HEAD'),
  config,
})
export const SetTestRequest = Schema.Struct({ ...planFields, patch, acceptExitCode, config })
export const VerifyRedRequest = Schema.Struct({ acceptExitCode, commandsHash, config })
export const SetFixRequest = Schema.Struct({ patch })
export const VerifyGreenRequest = Schema.Struct({ ablate, mutate, commandsHash, config })
export const VerifyRegressionRequest = Schema.Struct({ suite, accept, acceptExitCode, strict, commandsHash, config })
export const ReportRequest = Schema.Struct({ accept, strict })
export const EmptyRequest = Schema.Record(Text, Schema.Never)

export const ProveRequest = Schema.Struct({
  repo,
  base: optional(Text, 'What the change is based on: a revision, or A...B. Default: the default branch'),
  head: optional(Text, 'The commit with the test and the fix. Default: the working tree'),
  ...planFields,
  accept,
  acceptExitCode,
  strict,
  ablate,
  mutate,
  config,
})

export const ReplayOptions = Schema.Struct({
  head: optional(Text, "Judge this commit by the report's baseline and commands, in place of the report's patches"),
  strict,
  ablate,
  mutate,
  config,
})
export const ReplayRequest = Schema.Struct({
  repo,
  report: Schema.Record(Text, Schema.Unknown).annotate({ description: 'The content of a report.json' }),
  yes: optional(Schema.Boolean, "Agree to run the report's commands and code"),
  ...ReplayOptions.fields,
})

// What the steps answer: as types, and for the API's description.

const NullOr = Schema.NullOr

const byGate = <View extends Schema.Top>(view: View) =>
  Schema.Struct({ red: NullOr(view), green: NullOr(view), regression: NullOr(view) })

const Commands = Schema.Struct({ ...Plan.fields, allowEnv: Texts, hash: Sha256 }).annotate({
  description: 'Everything that a gate will run, for whoever must approve it',
})
export type Commands = typeof Commands.Type

export const Summary = Schema.Struct({
  id: Text,
  repo: Text,
  mode: Run.fields.mode,
  createdAt: Text,
  baseline: CommitId,
  stage: Stage,
  verdict: NullOr(Verdict).annotate({ description: 'What a report would say now. Null before the first gate' }),
  running: NullOr(Text).annotate({ description: 'The step that is under way' }),
  stopped: NullOr(Stopped).annotate({ description: 'Why the latest gate, prove or replay did not reach its end' }),
  replay: NullOr(Comparison).annotate({ description: 'For a replay: the report that it checks, and what it found' }),
  commands: NullOr(Commands),
  gates: byGate(Gate.mapFields(Struct.pick(['outcome', 'cause', 'summary', 'localized']))),
})
export type Summary = typeof Summary.Type

const Next = Schema.Struct({
  next: Text.annotate({ description: 'What to do now, in words for a person or a model' }),
  nextCommand: NullOr(Text).annotate({ description: 'The command that goes with next, for a POSIX shell' }),
  localized: localizedAs({ next: MessageSchema }),
})
export type Next = typeof Next.Type

export const Status = Schema.Struct({
  ...Summary.fields,
  folder: Text,
  trees: NullOr(Schema.Struct({ control: Text, candidate: Text })),
  edited: Schema.Array(Schema.Literals(TREE_NAMES)).annotate({
    description: 'Worktrees that have been edited since their patch was frozen',
  }),
  suspicions: Schema.Array(Suspicion),
  test: NullOr(Patch),
  fix: NullOr(Patch),
  gates: byGate(Gate.mapFields(Struct.omit(['ran'])).annotate({ identifier: 'ReprolabGateStatus' })),
  report: NullOr(
    Schema.Struct({
      json: Text,
      markdown: Text,
      fresh: Schema.Boolean,
      staleBecause: NullOr(Text),
      localized: localizedAs({ staleBecause: MessageSchema }),
    }),
  ),
  allowed: Schema.Array(Schema.Literals(STEPS)),
  ...Next.fields,
}).annotate({ identifier: 'ReprolabStatus' })
export type Status = typeof Status.Type

export const Proof = Schema.Struct({
  ...Report.fields,
  run: Schema.Struct({ id: Text, json: Text, markdown: Text, ...Next.fields }).annotate({
    description: 'Where the report is kept, and what to do now',
  }),
})
export type Proof = typeof Proof.Type

export const Replay = Schema.Struct({
  ...Proof.fields,
  claimedVerdict: Verdict,
  checkoutDiffers: Texts.annotate({ description: 'The files in which the checkout is not what was replayed' }),
  dependencyProblems: Texts.annotate({ description: 'Dependencies that are missing here, or not those of the report' }),
  differences: Texts.annotate({ description: 'Where the report claims something other than what the replay found' }),
  localized: localizedAs({ ...REPORT_MESSAGES, differences: Messages, dependencyProblems: Messages }),
})
export type Replay = typeof Replay.Type
