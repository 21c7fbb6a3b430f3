// The report and the run as schemas, for the API's description. The probe shares their types and cannot load Effect.
import * as Schema from 'effect/Schema'
import { CHECKS, type CheckId } from '../check.ts'
import { RunOptions } from '../options.ts'
import { LEAK_KINDS, type ToolSchema } from '../probe/protocol.ts'
import { type CaseReport, REPORT_VERSION, type Report } from '../report.ts'
import type { Run, RunWithReport } from './history.ts'

const Literals = Schema.Literals
const Struct = Schema.Struct
const optional = Schema.optionalKey
const Text = Schema.String
const Count = Schema.Int
const listOf = <Item extends Schema.Top>(item: Item) => Schema.mutable(Schema.Array(item))

const Id = Literals(Object.keys(CHECKS) as CheckId[]).annotate({ identifier: 'WindtunnelCheckId' })

const Checks = listOf(
  Struct({ id: Id, status: Literals(['pass', 'warn', 'fail']), message: Text, evidence: optional(Text) }).annotate({
    identifier: 'WindtunnelCheck',
  }),
)

/** A faulty plugin may give anything here, or nothing. */
const Given = optional(Schema.Json)
const Tool = Struct({ name: Given, description: Given, parameters: Given, output: Given, timeoutMs: Given })

const CaseShape: Schema.Decoder<CaseReport> = Struct({
  name: Text,
  file: Text,
  status: Literals(['passed', 'failed', 'error', 'skipped']),
  reason: optional(Text),
  expectFail: Schema.Union([Schema.Boolean, Id]),
  profile: Text,
  layers: Struct({ L0: Checks, L1: Checks, L2: Checks, L3: Checks }),
  tools: listOf(Tool as unknown as Schema.Decoder<ToolSchema>),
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
  durationMs: Count,
})

const ENDINGS = ['passed', 'failed', 'error', 'cancelled'] as const
const Summary = Struct({ total: Count, passed: Count, failed: Count, error: Count, skipped: Count, warnings: Count })

export const ReportShape: Schema.Decoder<Report> = Struct({
  version: Schema.Literal(REPORT_VERSION),
  status: Literals(ENDINGS),
  summary: Summary,
  isolation: Struct({
    network: Literals(['namespace', 'host']),
    note: optional(Text),
    processes: Literals(['reused', 'fresh']),
    disabledAdapters: listOf(Text),
    precheck: optional(Text),
  }),
  versions: Struct({ ballast: Text, node: Text, packages: Schema.Record(Text, Text) }),
  cases: listOf(CaseShape),
  startedAt: Text,
  durationMs: Count,
}).annotate({ identifier: 'WindtunnelReport' })

const runFields = {
  id: Text,
  status: Literals(['queued', 'running', 'interrupted', ...ENDINGS]),
  createdAt: Text,
  finishedAt: optional(Text),
  options: RunOptions,
  progress: Struct({ done: Count, total: Count }),
  summary: optional(Summary),
  error: optional(Struct({ message: Text, code: Text })),
}

export const RunShape: Schema.Decoder<Run> = Struct(runFields).annotate({ identifier: 'WindtunnelRunSummary' })

export const RunWithReportShape: Schema.Decoder<RunWithReport> = Struct({
  ...runFields,
  report: optional(ReportShape),
}).annotate({ identifier: 'WindtunnelRun' })
