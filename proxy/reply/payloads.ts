import { isObject, type JsonObject, parseJson } from '../../common/json.ts'
import { EventFramer } from './event-framer.ts'

/** What a whole reply holds: the payloads of a stream's events, or one plain body. */
export type Payloads = { events: JsonObject[] } | { body: JsonObject }

export function payloadsOf(reply: Buffer): Payloads {
  const body = parseJson(reply.toString().trim())
  if (isObject(body)) return { body }
  const events: JsonObject[] = []
  new EventFramer(({ data = '' }) => {
    const payload = parseJson(Buffer.from(data, 'latin1').toString())
    if (isObject(payload)) events.push(payload)
    return true
  }).push(reply)
  return { events }
}
