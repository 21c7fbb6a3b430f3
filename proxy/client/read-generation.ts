import type { Dialect } from '../dialects/dialect.ts'
import { type Call, type Generation, wireRequest } from '../flight/outgoing.ts'
import { requestKey } from '../flight/request-key.ts'
import type { Upstream } from '../upstream/upstream.ts'
import { JsonProblem, outline } from './json-outline.ts'
import { decompressed } from './read-body.ts'
import { Refusal } from './refusal.ts'

const MAX_OPTION_BYTES = 256

function fieldsIn(body: Buffer): Map<string, Buffer> {
  try {
    return outline(body)
  } catch (error) {
    if (!(error instanceof JsonProblem)) throw error
    throw new Refusal(400, 'invalid_json', `The request body must be a JSON object, but ${error.message}.`)
  }
}

const parse = (json: Buffer | undefined): unknown => json && JSON.parse(json.toString())

/** Checks that a call is JSON and notes what the flight needs from it. The bytes themselves go on untouched. */
export async function readGeneration(received: Call, dialect: Dialect, relay?: Upstream): Promise<Generation> {
  const plain = received.headers['content-encoding'] ? await decompressed(received.body, received.headers) : undefined
  const { 'content-encoding': _, ...plainHeaders } = received.headers
  const call = plain ? { ...received, body: plain, headers: plainHeaders } : received

  const fields = fieldsIn(call.body)
  const short = [...fields].filter(([, json]) => json.length <= MAX_OPTION_BYTES)
  const options = Object.fromEntries(short.map(([name, json]) => [name, parse(json)]))
  return {
    ...call,
    dialect,
    options,
    streamed: options.stream === true,
    usesStoredState: dialect.usesStoredState((name) => parse(fields.get(name))),
    compressed: plain && { headers: received.headers, body: received.body },
    relay,
    key: requestKey(wireRequest(call), relay),
  }
}
