import * as Schema from 'effect/Schema'
import { MessageSchema } from '../../../common/message-schema.ts'
import {
  Accepted,
  CommitId,
  CutShort,
  Gate,
  localizedAs,
  Messages,
  Patch,
  Plan,
  Sha256,
  Suspicion,
  Text,
  Texts,
} from '../records.ts'
import { Original, Verdict } from '../runs/run.ts'

export const EmbeddedPatch = Schema.Struct({
  ...Patch.fields,
  /** base64 only where the patch is not valid UTF-8. */
  encoding: Schema.Literals(['utf8', 'base64']),
  content: Text,
})
export type EmbeddedPatch = typeof EmbeddedPatch.Type

/** What the checkout had installed, by path: each lock file's SHA-256, and each direct dependency's version. */
export const Dependencies = Schema.Struct({
  lockFiles: Schema.Record(Text, Sha256),
  packages: Schema.Record(Text, Text),
})
export type Dependencies = typeof Dependencies.Type

export const REPORT_MESSAGES = { summary: MessageSchema, caveats: Messages, notProved: Messages }

/**
 * report.json. With a clone that has the baseline commit, it is all that a replay needs.
 * The reports of the first release lack `suspicions`, `strict`, `head`, `uncommitted`, `dependencies`,
 * `replayOf` and `localized`.
 */
export const Report = Schema.Struct({
  version: Schema.Literal(1),
  verdict: Verdict,
  summary: Text,
  suspicions: Schema.optionalKey(Schema.Array(Suspicion)),
  strict: Schema.optionalKey(Schema.Boolean),
  evidence: Gate.fields.evidence,
  redStrength: Schema.NullOr(Schema.Literals(['strong', 'weak'])),
  /** Set where RED is a test that hung, or took its process down. */
  redCutShort: Schema.optionalKey(CutShort),
  caveats: Texts,
  notProved: Texts,
  localized: localizedAs(REPORT_MESSAGES),
  createdAt: Text,
  replayOf: Schema.optionalKey(Original),
  baseline: CommitId,
  /** Null for a run made step by step, whose patches come from no commit. */
  head: Schema.optionalKey(Schema.NullOr(CommitId)),
  uncommitted: Schema.optionalKey(Schema.Boolean),
  dependencies: Schema.optionalKey(Dependencies),
  plan: Plan,
  accepted: Accepted,
  allowEnv: Texts,
  /** Covers the baseline, the plan, `allowEnv` and the hashes of the patches. */
  inputsHash: Sha256,
  patches: Schema.Struct({ test: EmbeddedPatch, fix: Schema.optionalKey(EmbeddedPatch) }),
  versions: Schema.Struct({ ballast: Text, node: Text, git: Text, platform: Text, runners: Texts }),
  gates: Schema.Array(Gate),
  voided: Schema.Array(Gate),
})
export type Report = typeof Report.Type
