// What the routes answer. These are the server's own types, so a change there fails the type check here.
import type { Status as Proof } from '../../orchestrator/reprolab/api.ts'
import type { Journal, Params, ParamsChange, paramDefs, RequestView, Status, UsageReport } from '../../proxy/index.ts'

export type { Summary as ProofSummary } from '../../orchestrator/reprolab/api.ts'
export type { GateName } from '../../orchestrator/reprolab/records.ts'
export type { Report as ProofReport } from '../../orchestrator/reprolab/report/format.ts'
export type { WindtunnelAbout } from '../../orchestrator/server/windtunnel-routes.ts'
export type { Check, Layer } from '../../orchestrator/windtunnel/check.ts'
export type { CaseReport } from '../../orchestrator/windtunnel/reports/report.ts'
export type { Run, RunWithReport } from '../../orchestrator/windtunnel/service/history.ts'
export type { RunEvent } from '../../orchestrator/windtunnel/service/live-run.ts'
export type { Journal, Params, ParamsChange, Proof, RequestView, Status, UsageReport }

export type Upstream = Status['upstreams'][number]
export type Severity = Status['severity']
export type LinkChange = Journal['timelines'][string][number]
export type Attempt = RequestView['attempts'][number]
export type FinalError = NonNullable<RequestView['error']>
export type FailureView = NonNullable<Attempt['failure']>

export type Amount = UsageReport['totals']
export type CacheMiss = UsageReport['cacheMisses']['latest'][number]
export type PriceSource = UsageReport['prices'][number]

export type ParamValue = Params[keyof Params]
export type ParamDef = (typeof paramDefs)[number] & { key: keyof Params; default: ParamValue }

export type Gate = NonNullable<Proof['gates']['red']>
export type GateAttempt = Gate['attempts'][number]
