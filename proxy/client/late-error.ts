// How an error is told inside a stream, once a 200 has gone.
import type { Dialect } from '../dialects/dialect.ts'
import type { ReplyLog } from '../reply/log.ts'
import { readErrorBody } from '../reply/provider-error.ts'

/** `sdk`: one of OpenAI's and Anthropic's. `dsh`: its own adapter. `pi-ai`: DSH's other adapter, which uses those SDKs. */
export type ErrorReader = 'sdk' | 'dsh' | 'pi-ai'

const event = (payload: unknown, name?: string): string =>
  `${name ? `event: ${name}\n` : ''}data: ${JSON.stringify(payload)}\n\n`

/**
 * The events that end a stream with this error, or undefined if only a broken socket will do. DSH would get the error
 * on its repeat, but `dsh web` shows none for a step that it has repeated.
 */
export function lateErrorEvents(
  reader: ErrorReader,
  dialect: Dialect,
  reply: ReplyLog,
  hasSentText: boolean,
): string | undefined {
  const { status } = reply.head
  // DSH must drop half a reply, and must ask again when this server is stopping.
  if (reader !== 'sdk' && (hasSentText || status === 503)) return undefined
  const { fields, message = 'The request failed.' } = readErrorBody(reply.read(0, reply.length))
  // DSH's chat adapter ignores error events, and reports a finish reason that it does not know as a failure.
  if (reader === 'dsh' && dialect.name === 'chat')
    return (
      event({ choices: [{ index: 0, delta: {}, finish_reason: `HTTP ${status}: ${message}` }] }) + dialect.endMarker
    )
  const [type, code] = [fields.type, fields.code].map((label) => (typeof label === 'string' ? label : undefined))
  // Inside a stream DSH repeats the request on any other type, and llm-pi-ai sees the message alone.
  const final = {
    type: 'invalid_request_error',
    message: reader === 'pi-ai' ? `${message} (invalid_request)` : message,
  }
  return event({ type: 'error', error: { ...(reader === 'sdk' ? { type, message } : final), code, status } }, 'error')
}
