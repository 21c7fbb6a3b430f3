import { createInterface } from 'node:readline'
import type { Duplex } from 'node:stream'
import { type BirpcReturn, createBirpc } from 'birpc'
import { causeOf, UserError } from '../../../common/errors.ts'
import { fieldsOf, parseJson } from '../../../common/json.ts'
import type { Message } from '../../../common/message.ts'

export type Rpc<Remote extends object> = BirpcReturn<Remote, object>

/** The other process is gone. */
export class ChannelClosed extends Error {}

/** `e` is birpc's field for an error. A `UserError` stays one, and any other travels as its stack. */
function serialize({ e: error, ...message }: { e?: Error }): string {
  const e = error instanceof UserError ? { refusal: causeOf(error) } : error && { stack: error.stack ?? String(error) }
  return `${JSON.stringify({ ...message, e })}\n`
}

/** A line that is not JSON, such as the last of a killed process, becomes a message that birpc ignores. */
function deserialize(line: string): object {
  const message = fieldsOf(parseJson(line))
  const { refusal, stack } = fieldsOf(message.e)
  if (refusal) return { ...message, e: new UserError(refusal as Message) }
  return typeof stack === 'string' ? { ...message, e: new Error(stack) } : message
}

/** Calls methods in another process and answers its calls. A process that could not be started has no channel. */
export function connect<Remote extends object>(channel: Duplex | undefined, local: object = {}): Rpc<Remote> {
  let isClosed = !channel
  const close = (): void => {
    isClosed = true
    void rpc.$rejectPendingCalls(({ reject }) => reject(new ChannelClosed()))
  }
  channel?.on('error', close).on('close', close)
  const rpc = createBirpc<Remote, object>(local, {
    serialize,
    deserialize,
    post: (line: string) => (isClosed ? close() : channel?.writable && channel.write(line)),
    on: (receive) => channel && void createInterface({ input: channel }).on('line', receive).on('error', close),
    // Given a method, birpc could not serialize its result, and goes on to send that error to the caller.
    onGeneralError: (_, method) => method !== undefined,
    timeout: -1,
  })
  return rpc
}
