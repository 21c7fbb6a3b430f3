// docs/relay.md describes this protocol. A change that an older peer would misread needs a new version.
import * as Schema from 'effect/Schema'
import type { Failure } from '../failure.ts'
import type { Head } from '../reply/log.ts'
import { portalSigns } from '../reply/outcome.ts'

export const VERSION = '1'
export const FLIGHTS_PATH = `/relay/v${VERSION}/flights`
/** On every answer of a relay. One without it came from something in between. */
const VERSION_HEADER = 'ballast-relay'
export const RELAY_HEADERS = { [VERSION_HEADER]: VERSION }

export function notFromRelay(head: Head): Failure | undefined {
  if (head.headers[VERSION_HEADER]) return undefined
  return (
    portalSigns(head) ?? {
      kind: 'unreachable',
      message: `Something other than a relay answered (HTTP ${head.status}).`,
    }
  )
}

const Headers = Schema.Record(Schema.String, Schema.Union([Schema.String, Schema.mutable(Schema.Array(Schema.String))]))

/** A client's request, apart from its body. It names an upstream of the relay's, never an address. */
export const Envelope = Schema.Struct({
  upstream: Schema.String,
  path: Schema.String.check(Schema.isPattern(/^(\/(?!(\.|%2e){1,2}(\/|$))[!$-.0->@-[\]-~]+)+$/i)),
  search: Schema.String.check(Schema.isPattern(/^(\?[!-~]*)?$/)),
  headers: Headers,
})
export type Envelope = typeof Envelope.Type

/** Opens the bytes of one attempt. Each attempt is a generation of its own. */
export const HeadFrame = Schema.Struct({
  attempt: Schema.Int,
  upstream: Schema.NullOr(Schema.String),
  status: Schema.Int.check(Schema.isBetween({ minimum: 200, maximum: 999 })),
  headers: Headers,
})
export type HeadFrame = typeof HeadFrame.Type

/** What a keep-alive says while the relay is between attempts. */
export const Setback = Schema.Struct({ attempt: Schema.Int, message: Schema.String, waitMs: Schema.Finite })
export type Setback = typeof Setback.Type

/** A relay's answer to anything but a read. */
export const Notice = Schema.Struct({
  received: Schema.optionalKey(Schema.Int),
  error: Schema.optionalKey(Schema.Struct({ code: Schema.String, message: Schema.String })),
})
export type Notice = typeof Notice.Type
