import * as Schema from 'effect/Schema'
import * as Struct from 'effect/Struct'
import { CommitId, Gate, Patch, Plan, Sha256, Text, Texts } from './records.ts'
import { Report } from './report/format.ts'
import { Run, STEPS, Stage, Verdict } from './runs/run.ts'
import { TREE_NAMES } from './runs/store.ts'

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
  commands: NullOr(Commands),
  gates: byGate(Gate.mapFields(Struct.pick(['outcome', 'cause', 'summary']))),
})
export type Summary = typeof Summary.Type

export const Status = Schema.Struct({
  ...Summary.fields,
  folder: Text,
  trees: NullOr(Schema.Struct({ control: Text, candidate: Text })),
  edited: Schema.Array(Schema.Literals(TREE_NAMES)).annotate({
    description: 'Worktrees that have been edited since their patch was frozen',
  }),
  test: NullOr(Patch),
  fix: NullOr(Patch),
  gates: byGate(Gate.mapFields(Struct.omit(['ran'])).annotate({ identifier: 'ReprolabGateStatus' })),
  report: NullOr(Schema.Struct({ json: Text, markdown: Text, fresh: Schema.Boolean, staleBecause: NullOr(Text) })),
  allowed: Schema.Array(Schema.Literals(STEPS)),
  next: Text.annotate({ description: 'What to do now, in words for a person or a model' }),
}).annotate({ identifier: 'ReprolabStatus' })
export type Status = typeof Status.Type

export const Proof = Schema.Struct({
  ...Report.fields,
  run: Schema.Struct({ id: Text, json: Text, markdown: Text }).annotate({ description: 'Where the report is kept' }),
})
export type Proof = typeof Proof.Type

export const Replay = Schema.Struct({
  ...Proof.fields,
  claimedVerdict: Verdict,
  differences: Texts.annotate({ description: 'Where the report claims something other than what the replay found' }),
})
export type Replay = typeof Replay.Type
