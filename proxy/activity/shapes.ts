// What the proxy says about itself. Each schema gives a type, and an entry in the API's description.

import * as Schema from 'effect/Schema'
import type { Mutable } from 'effect/Types'
import { MessageSchema } from '../../common/message-schema.ts'
import { FAILURE_KINDS, FAILURE_REASONS, type Failure } from '../failure.ts'

const NullOr = Schema.NullOr
const Struct = Schema.Struct
const Text = Schema.String
const Count = Schema.Int
const Time = Schema.Finite.annotate({ description: 'Milliseconds since 1970' })
const Milliseconds = Schema.Finite
const about = <Field extends Schema.Top>(description: string, field: Field) => field.annotate({ description })

const FailureKind = Schema.Literals(FAILURE_KINDS).annotate({ identifier: 'FailureKind' })

const FailureView = Struct({
  kind: FailureKind,
  reason: about('A stable code for what happened', Schema.Literals(FAILURE_REASONS)),
  particulars: Struct({
    host: Schema.optionalKey(Text),
    code: Schema.optionalKey(Text),
    status: Schema.optionalKey(Count),
    seconds: Schema.optionalKey(Schema.Finite),
    mebibytes: Schema.optionalKey(Count),
    text: Schema.optionalKey(Text),
  }),
  message: about('The same in English', Text),
  localized: Struct({ message: MessageSchema }),
  retryAfterMs: Schema.optional(about('The wait that the provider asked for', Milliseconds)),
}).annotate({ identifier: 'Failure' })

/** Leaves out the provider's own words. */
export function failureView(failure: Failure): typeof FailureView.Type {
  const { kind, reason, particulars, message, localized, retryAfterMs } = failure
  return { kind, reason, particulars, message, localized, retryAfterMs }
}

const Severity = Schema.Literals(['ok', 'warn', 'crit'])
export type Severity = typeof Severity.Type

const LinkChange = Struct({ at: Time, severity: Severity, cause: NullOr(Text), failure: NullOr(FailureView) })
export type LinkChange = typeof LinkChange.Type

const LinkStatus = Struct({
  mode: Schema.Literals(['online', 'degraded']),
  severity: Severity,
  cause: about('Why the link is degraded, in plain words', NullOr(Text)),
  causeKind: NullOr(FailureKind),
  failure: about('The cause as data', NullOr(FailureView)),
  weak: about('Replies are buffered and economy is on', Schema.Boolean),
  failedProbes: Count,
  nextProbeAt: NullOr(Time),
})
export type LinkStatus = typeof LinkStatus.Type

const FinalError = Struct({
  status: about('The status that it had, or would have had if a 200 had not gone already', Count),
  code: about("Of an error of Ballast's own", NullOr(Text)),
  message: about("Ballast's own words. The provider's may quote a prompt, so only the client gets them.", Text),
  remedy: Schema.optional(about('What to do', Text)),
  localized: Struct({ message: MessageSchema, remedy: Schema.optional(MessageSchema) }),
}).annotate({ identifier: 'FinalError' })
export type FinalError = typeof FinalError.Type

const Stats = Struct({
  since: Time,
  requestsTotal: Count,
  cacheHits: Count,
  cacheMisses: Count,
  joinedTotal: Count,
  retriesTotal: Count,
  gaveUpTotal: Count,
  tokensSaved: Count,
  tokensLostEstimate: about('By size, since a cut attempt reports no usage', Count),
  lastFailure: NullOr(Struct({ at: Time, upstream: Text, ...FailureView.fields })),
  lastFinalError: about(
    'The last error that ended a request, until a later request gets a reply from a provider',
    NullOr(Struct({ at: Time, requestId: Count, upstream: Text, model: NullOr(Text), ...FinalError.fields })),
  ),
})
export type Stats = Mutable<typeof Stats.Type>

const RelayStats = Struct({
  flights: Count,
  resumptions: Count,
  bytesSent: about('Uploaded to the relay, repeats included', Count),
  bytesSaved: about('By differences and compression, both ways', Count),
})
export type RelayStats = Mutable<typeof RelayStats.Type>

export const Status = Struct({
  ...LinkStatus.fields,
  ...Stats.fields,
  now: Time,
  enabled: Schema.Boolean,
  probing: about('False while only requests tell the state of a link', Schema.Boolean),
  upstream: Text,
  upstreams: Schema.Array(
    Struct({ name: Text, url: Text, fallbacks: Schema.Array(Text), resting: Schema.Boolean, ...LinkStatus.fields }),
  ),
  relay: NullOr(Struct({ url: Text, ...RelayStats.fields })),
  activeRequests: Count,
  waitingRequests: Count,
  cacheEntries: about('Null while the cache has not said, and for a shared one', NullOr(Count)),
  cacheBytes: NullOr(Count),
  cacheProblem: about('What is wrong with the cache, if its last operation failed', NullOr(Text)),
}).annotate({
  identifier: 'WeaknetStatus',
  description: 'The link fields at the top are those of the default upstream, or of the relay while that is in use',
})
export type Status = typeof Status.Type

const AttemptRecord = Struct({
  number: Count,
  upstream: Text,
  startedAt: Time,
  durationMs: NullOr(Milliseconds),
  failure: NullOr(FailureView),
  waitedMs: about('How long the wait after it lasted', NullOr(Milliseconds)),
})
export type AttemptRecord = Mutable<typeof AttemptRecord.Type>

const CacheResult = Schema.Literals(['hit', 'miss', 'joined', 'bypass'])
export type CacheResult = typeof CacheResult.Type

const RequestOutcome = about(
  "error: the provider's final error. refused: turned down by Ballast before any attempt. " +
    'broken: Ballast broke the socket, so that the client asks again. left: the client went away.',
  Schema.Literals(['whole', 'error', 'gave-up', 'cancelled', 'refused', 'broken', 'left']),
)
export type RequestOutcome = typeof RequestOutcome.Type

const RequestFacts = Struct({
  id: Count,
  startedAt: Time,
  method: Text,
  path: Text,
  upstream: Text,
  model: NullOr(Text),
  cache: NullOr(CacheResult),
  firstContentMs: NullOr(Milliseconds),
  durationMs: NullOr(Milliseconds),
  status: NullOr(Count),
  outcome: NullOr(RequestOutcome),
  flaw: about('What is wrong with the reply that it got', NullOr(FailureView)),
  error: about('The error that ended it', NullOr(FinalError)),
})
export type RequestFacts = Mutable<typeof RequestFacts.Type>

const RequestView = Struct({
  ...RequestFacts.fields,
  state: Schema.Literals(['running', 'waiting', 'ended']),
  attempts: Schema.Array(AttemptRecord),
  nextAttemptAt: NullOr(Time),
  generatedTokens: about('How far the present attempt has got, estimated by size', Count),
  queued: about("It waits for a turn under the provider's limit", Schema.Boolean),
  buffered: about('The reply is arriving, and none of it has gone to the client', Schema.Boolean),
  cached: about('Its reply went into the cache or came from it, and can be forgotten', Schema.Boolean),
}).annotate({ identifier: 'ProxiedRequest' })
export type RequestView = typeof RequestView.Type

export const Journal = Struct({
  now: Time,
  active: about('Oldest first', Schema.Array(RequestView)),
  recent: about('Newest first', Schema.Array(RequestView)),
  timelines: about('By upstream', Schema.Record(Text, Schema.Array(LinkChange))),
})
export type Journal = typeof Journal.Type
