// The relay's protocol. A change that an older peer would misread needs a new version.
//
// Plain HTTP to FLIGHTS_PATH/<id>, with a bearer token. Over SSH the same requests share the login's input and output,
// and need no token. The local server picks the id: 16 to 64 random URL-safe characters.
//
//   PUT ?length=L&offset=O  A piece of the delta (delta.ts), which is L bytes long. Bytes that the relay has are
//                           ignored. The last byte starts the flight, once, and is answered like a GET. `size=N` gives
//                           the request body's size, so that a relay with no room can refuse the first piece.
//   GET ?attempt=A&from=N   Read attempt A from byte N. A = 0 is whichever attempt is next to have bytes.
//   DELETE                  Cancel the flight. The id stays closed, so that a delayed PUT starts nothing.
//
// `beat=MS` on PUT and GET sets the pause between keep-alives. The answers:
//
//   200                                   The feed: frames (frames.ts) in raw deflate, flushed after every write
//   202 {"received": N}                   The upload is incomplete
//   404 unknown_flight, 410 gone          Never seen; cancelled or expired
//   409 unknown_base, 422 damaged_upload  Send the whole body, under a new id
//   400, 401, 413, 503 relay_full, 507 out_of_memory: refused
import * as Schema from 'effect/Schema'
import { UserError } from '../../../common/errors.ts'
import { type Failure, failureOf } from '../../failure.ts'
import type { Head } from '../../reply/log.ts'
import { portalSigns } from '../../reply/outcome.ts'

export const VERSION = '1'
export const FLIGHTS_PATH = `/relay/v${VERSION}/flights`
/** On every answer of a relay. One without it came from something in between. */
const VERSION_HEADER = 'ballast-relay'
export const RELAY_HEADERS = { [VERSION_HEADER]: VERSION }

/** The pause between keep-alives, two of which may be late before a connection counts as stalled. */
export function beatMs(stallMs: number): number {
  return Math.floor(stallMs / 3)
}

export function notFromRelay(head: Head): Failure | undefined {
  if (head.headers[VERSION_HEADER]) return undefined
  return portalSigns(head) ?? failureOf('not_a_relay', { status: head.status })
}

// Node throws on a header that is not valid HTTP, so none gets past the schemas.
const HeaderValue = Schema.String.check(Schema.isPattern(/^[\t -~\x80-\xff]*$/))
const Headers = Schema.Record(
  Schema.String,
  Schema.Union([HeaderValue, Schema.mutable(Schema.Array(HeaderValue))]),
).check(Schema.makeFilter((headers: object) => Object.keys(headers).every((name) => /^[!#-'*+.^-z|~\d-]+$/.test(name))))

const Count = Schema.Int.check(Schema.isGreaterThanOrEqualTo(0))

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
  attempt: Count,
  upstream: Schema.NullOr(HeaderValue),
  status: Schema.Int.check(Schema.isBetween({ minimum: 200, maximum: 999 })),
  headers: Headers,
})
export type HeadFrame = typeof HeadFrame.Type

/** What a keep-alive says while the relay is between attempts. */
export const RelayWait = Schema.Struct({ attempt: Schema.Int, message: Schema.String, waitMs: Schema.Finite })
export type RelayWait = typeof RelayWait.Type

/** A relay's answer to anything but a read. */
export const Notice = Schema.Struct({
  received: Schema.optionalKey(Count),
  error: Schema.optionalKey(Schema.Struct({ code: Schema.String, message: Schema.String })),
})
export type Notice = typeof Notice.Type

export function relayToken(env: NodeJS.ProcessEnv): string {
  const token = env.BALLAST_RELAY_TOKEN?.trim() ?? ''
  if (/^[!-~]+$/.test(token)) return token
  throw new UserError('Set BALLAST_RELAY_TOKEN to the same secret at both ends, in ASCII and without spaces.')
}
