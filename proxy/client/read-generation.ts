import type { Dialect } from '../dialects/dialect.ts'
import { type Call, type Generation, requestKey, wireRequest } from '../flight/outgoing.ts'
import { isObject, parseJson } from '../json.ts'
import type { Upstream } from '../upstream/upstream.ts'
import { decompressed } from './read-body.ts'
import { Refusal } from './refusal.ts'

const MAX_OPTION_LENGTH = 256

function isOption(value: unknown): boolean {
  return typeof value === 'string' ? value.length <= MAX_OPTION_LENGTH : typeof value !== 'object'
}

/** Checks that a call is JSON and notes what the flight needs from it. The bytes themselves go on untouched. */
export async function readGeneration(received: Call, dialect: Dialect, relay?: Upstream): Promise<Generation> {
  const plain = received.headers['content-encoding'] ? await decompressed(received.body, received.headers) : undefined
  const { 'content-encoding': _, ...plainHeaders } = received.headers
  const call = plain ? { ...received, body: plain, headers: plainHeaders } : received

  // Latin-1 decodes several times faster than UTF-8, and JSON is valid in one exactly when it is in the other.
  const request = parseJson(call.body.toString('latin1'))
  if (!isObject(request)) throw new Refusal(400, 'invalid_json', 'The request body must be a JSON object.')
  const options = Object.fromEntries(Object.entries(request).filter(([, value]) => isOption(value)))
  if (typeof options.model === 'string') options.model = Buffer.from(options.model, 'latin1').toString()
  return {
    ...call,
    dialect,
    options,
    streamed: request.stream === true,
    usesStoredState: dialect.usesStoredState(request),
    relay,
    key: requestKey(wireRequest(call), relay),
  }
}
