/** The report, as a schema for the API's description and as types. */
import * as Schema from 'effect/Schema'
import type { Message } from '../../../common/message.ts'
import { MessageSchema } from '../../../common/message-schema.ts'
import type { Check, CheckId } from '../check.ts'
import { CHECKS } from '../check-messages.ts'
import { CONTRIBUTION_KINDS, COVERAGES, LEAK_KINDS, type ToolSchema } from '../probe/protocol.ts'

export const REPORT_VERSION = 1

const Literals = Schema.Literals
const Struct = Schema.Struct
const optional = Schema.optionalKey
const Text = Schema.String
const Count = Schema.Int
const listOf = <Item extends Schema.Top>(item: Item) => Schema.mutable(Schema.Array(item))

const Said = optional(MessageSchema)

const Id = Literals(Object.keys(CHECKS) as CheckId[]).annotate({ identifier: 'WindtunnelCheckId' })

const Checks = listOf(
  Struct({
    id: Id,
    status: Literals(['pass', 'warn', 'fail']),
    message: Text,
    evidence: optional(Text),
    /** A pass has none: its message is the title of its id. */
    localized: optional(Struct({ message: Said })),
  }).annotate({
    identifier: 'WindtunnelCheck',
  }),
)

/** A faulty plugin may give anything here, or nothing. */
const Given = optional(Schema.Json)
const Tool = Struct({ name: Given, description: Given, parameters: Given, output: Given, timeoutMs: Given })

const observations = {
  /** What the plugin contributes. Older reports lack it. */
  coverage: optional(
    listOf(Struct({ kind: Literals(CONTRIBUTION_KINDS), name: Text, exercised: Literals(COVERAGES) })),
  ),
  tools: listOf(Tool as unknown as Schema.Decoder<ToolSchema>),
  /** Services that the plugin's child fibers were still waiting for. */
  awaitedServices: listOf(Text),
  calls: listOf(
    Struct({
      name: Text,
      arguments: Text,
      result: optional(Struct({ isError: Schema.Boolean, text: Text, code: optional(Text) })),
    }),
  ),
  events: listOf(Text),
  footprint: listOf(
    Struct({
      kind: Literals(LEAK_KINDS),
      name: Text,
      change: Literals(['added', 'changed', 'removed']),
      origin: optional(Text),
      harmless: Schema.Boolean,
    }),
  ),
}

const CaseShape = Struct({
  name: Text,
  /** The case file, or the plugin that was checked without one. */
  file: Text,
  /** The plugin's packages or files. */
  plugin: optional(Text),
  /** The DSH program as it was given, if the run has several. */
  dsh: optional(Text),
  /** `error`: it could not be judged. `skipped`: the run ended first. */
  status: Literals(['passed', 'failed', 'error', 'skipped']),
  /** Of a skipped case: it had begun. Its `durationMs` is 0 if the server was killed. */
  stopped: optional(Schema.Literal(true)),
  reason: optional(Text),
  localized: optional(Struct({ name: Said, reason: Said })),
  expectFail: Schema.Union([Schema.Boolean, Id]),
  profile: Text,
  layers: Struct({ L0: Checks, L1: Checks, L2: Checks, L3: Checks }),
  ...observations,
  durationMs: Count,
})

const Summary = Struct({ total: Count, passed: Count, failed: Count, error: Count, skipped: Count, warnings: Count })

export const ReportShape = Struct({
  version: Schema.Literal(REPORT_VERSION),
  /** `interrupted`: the server of the run stopped, or was killed. */
  status: Literals(['passed', 'failed', 'error', 'cancelled', 'interrupted']),
  summary: Summary,
  isolation: Struct({
    /** `namespace`: loopback alone. `host`: the plugin could reach the network, for the reason in `note`. */
    network: Literals(['namespace', 'host']),
    note: optional(Text),
    localized: optional(Struct({ note: Said })),
    processes: Literals(['reused', 'fresh']),
    disabledAdapters: listOf(Text),
    precheck: optional(Text),
  }),
  versions: Struct({
    ballast: Text,
    node: Text,
    packages: Schema.Record(Text, Text),
    /** If the run has several programs: the version of each that started. `packages` are those of the first. */
    releases: optional(Schema.Record(Text, Text)),
  }),
  cases: listOf(CaseShape),
  startedAt: Text,
  durationMs: Count,
}).annotate({ identifier: 'WindtunnelReport' })

export type Report = typeof ReportShape.Type
export type CaseReport = typeof CaseShape.Type
export type CallSummary = CaseReport['calls'][number]

/** What happened in a case, before `expectFail` is applied. `error` says why it could not be judged. */
export type Outcome = Pick<CaseReport, keyof typeof observations> & { checks: Check[]; error?: Message }
