import * as Schema from 'effect/Schema'
import { Accepted, CommitId, Gate, Patch, Plan, Sha256, Text, Texts } from '../records.ts'
import { Verdict } from '../runs/run.ts'

export const EmbeddedPatch = Schema.Struct({
  ...Patch.fields,
  /** base64 only where the patch is not valid UTF-8. */
  encoding: Schema.Literals(['utf8', 'base64']),
  content: Text,
})
export type EmbeddedPatch = typeof EmbeddedPatch.Type

/** report.json. With a clone that has the baseline commit, it is all that a replay needs. */
export const Report = Schema.Struct({
  version: Schema.Literal(1),
  verdict: Verdict,
  summary: Text,
  evidence: Gate.fields.evidence,
  redStrength: Schema.NullOr(Schema.Literals(['strong', 'weak'])),
  caveats: Texts,
  notProved: Texts,
  createdAt: Text,
  baseline: CommitId,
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
