// What the routes answer. These are the server's own types, so a change there fails the type check here.
import type { Journal, Params, Status as ProxyStatus, paramDefs, RequestView } from '../../proxy/index.ts'

export type { Journal, Params, RequestView }

export type Status = ProxyStatus & { relay?: { resumptions: number; bytesSaved: number } | null }
export type Upstream = Status['upstreams'][number]
export type Severity = Status['severity']
export type LinkChange = Journal['timelines'][string][number]
export type Attempt = RequestView['attempts'][number]
export type FailureKind = NonNullable<Attempt['failure']>['kind']

export type ParamValue = Params[keyof Params]
export type ParamDef = (typeof paramDefs)[number] & { key: keyof Params; default: ParamValue }

export interface ParamsChange {
  params: Params
  saved: boolean
  warning?: string
}
