import { messageOf, refusal } from '../../common/errors.ts'
import { outline } from '../../common/json-outline.ts'
import { refersToFiles } from '../dialects/common.ts'
import type { Dialect } from '../dialects/dialect.ts'
import type { Call, Generation } from '../flight/outgoing.ts'
import { hasBookkeeping, requestKey, withoutBookkeeping } from '../flight/request-key.ts'
import type { ByteAccount } from './byte-budget.ts'
import { decompressed } from './read-body.ts'

const MAX_OPTION_BYTES = 256

function fieldsIn(body: Buffer): Map<string, Buffer> {
  try {
    return outline(body)
  } catch (cause) {
    throw refusal(400, 'invalid_json', `The request body must be a JSON object, but ${messageOf(cause)}.`, cause)
  }
}

const parse = (json: Buffer | undefined): unknown => json && JSON.parse(json.toString())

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

  const fields = fieldsIn(call.body)
  const short = [...fields].filter(([, json]) => json.length <= MAX_OPTION_BYTES)
  const options = Object.fromEntries(short.map(([name, json]) => [name, parse(json)]))
  const essential = hasBookkeeping(fields) ? withoutBookkeeping(fields) : call.body
  const messages = fields.get('messages') ?? fields.get('input')
  return {
    ...call,
    dialect,
    options,
    streamed: options.stream === true,
    usesStoredState: dialect.usesStoredState((name) => parse(fields.get(name))),
    refersToFiles: messages?.includes('"file_id"') === true && refersToFiles(parse(messages)),
    offersTools: ['tools', 'functions'].some((name) => /^\[\s*\{/.test(fields.get(name)?.toString('latin1') ?? '')),
    hasBookkeeping: essential !== call.body,
    compressed: plain && { headers: received.headers, body: received.body },
    scope,
    key: requestKey(call.upstream.config.url, call, essential, scope),
  }
}
