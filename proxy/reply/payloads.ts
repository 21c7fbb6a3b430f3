import { isObject, type JsonObject, parseJson } from '../../common/json.ts'
import type { Dialect, Judge } from '../dialects/dialect.ts'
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

export function judged(dialect: Dialect, payloads: Payloads): { judge: Judge; isWhole: boolean } {
  const judge = dialect.judge({})
  const judgements =
    'body' in payloads ? [judge.seeBody(payloads.body)] : payloads.events.map((one) => judge.seeEvent(one))
  return { judge, isWhole: judgements.every((one) => typeof one === 'string') && !judge.verdict(true) }
}
