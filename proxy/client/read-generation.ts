import { messageOf, refusal } from '../../common/errors.ts'
import { isObject, type JsonObject, objectsIn, parseExactly } from '../../common/json.ts'
import { refersToFiles } from '../dialects/common.ts'
import type { Dialect } from '../dialects/dialect.ts'
import type { Call, Generation } from '../flight/outgoing.ts'
import { hasBookkeeping, requestKey, withoutBookkeeping } from '../flight/request-key.ts'
import type { ByteAccount } from './byte-budget.ts'
import { decompressed } from './read-body.ts'

const MAX_OPTION_LENGTH = 256
/** Rewriting a request recurses, and must not overflow the stack. */
const MAX_NESTING = 1000

function nestsDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false
  return levels === 0 || Object.values(value).some((inner) => nestsDeeperThan(levels - 1, inner))
}

function parseRequest(body: Buffer): JsonObject {
  try {
    const request: unknown = parseExactly(body.toString())
    if (!isObject(request)) throw new Error('It is another kind of value.')
    if (nestsDeeperThan(MAX_NESTING, request)) throw new Error(`It is nested more than ${MAX_NESTING} levels deep.`)
    return request
  } catch (cause) {
    throw refusal(400, 'invalid_json', `The request body must be a JSON object. ${messageOf(cause)}`, cause)
  }
}

function isOption(value: unknown): boolean {
  return typeof value === 'string' ? value.length <= MAX_OPTION_LENGTH : typeof value !== 'object'
}

/** Checks that a call is JSON and notes what the flight needs from it. The bytes themselves go on untouched. */
export async function readGeneration(
  received: Call,
  dialect: Dialect,
  scope: string,
  account?: ByteAccount,
): Promise<Generation> {
  const plain = received.headers['content-encoding']
    ? await decompressed(received.body, received.headers, account)
    : undefined
  const { 'content-encoding': _, ...plainHeaders } = received.headers
  const call = plain ? { ...received, body: plain, headers: plainHeaders } : received

  const request = parseRequest(call.body)
  const options = Object.fromEntries(Object.entries(request).filter(([, value]) => isOption(value)))
  const essential = hasBookkeeping(request) ? withoutBookkeeping(request) : call.body
  return {
    ...call,
    dialect,
    options,
    streamed: options.stream === true,
    usesStoredState: dialect.usesStoredState(request),
    refersToFiles: refersToFiles(request.messages ?? request.input),
    offersTools: objectsIn(request.tools ?? request.functions).length > 0,
    hasBookkeeping: essential !== call.body,
    compressed: plain && { headers: received.headers, body: received.body },
    scope,
    key: requestKey(call.upstream.config.url, call, essential, scope),
  }
}
