import { Socket } from 'node:net'
import { createInterface } from 'node:readline'
import type { Duplex } from 'node:stream'
import { UserError } from '../../common/errors.ts'

/** Each method takes one JSON value and returns one. */
type Methods<Side> = { [Name in keyof Side]: (input: never) => unknown }

type Reply = { id: number; output?: unknown; error?: { message: string; byUser: boolean } }
type Request = { id?: number; method: string; input: unknown }

export class ChannelClosed extends Error {}

/** A child's end of the channel that `startProcess` opens. */
export function parentChannel(): Duplex {
  return new Socket({ fd: 3 })
}

/** Calls methods in another process and answers its calls, as lines of JSON. Messages keep their order. */
export class Peer<Remote extends Methods<Remote>> {
  readonly #channel: Duplex | undefined
  readonly #local: object
  readonly #waiting = new Map<number, PromiseWithResolvers<unknown>>()
  #lastId = 0
  #closed = false

  /** A process that could not be started has no channel. */
  constructor(channel: Duplex | undefined, local: object = {}) {
    this.#channel = channel
    this.#local = local
    const close = (): void => {
      this.#closed = true
      for (const call of this.#waiting.values()) call.reject(new ChannelClosed())
    }
    if (!channel) {
      close()
      return
    }
    channel.on('error', close).on('close', close)
    createInterface({ input: channel })
      .on('line', (line) => this.#receive(line))
      .on('error', close)
  }

  call<Name extends keyof Remote & string>(
    method: Name,
    ...[input]: Parameters<Remote[Name]>
  ): Promise<Awaited<ReturnType<Remote[Name]>>> {
    if (this.#closed) return Promise.reject(new ChannelClosed())
    const id = ++this.#lastId
    const call = Promise.withResolvers<unknown>()
    this.#waiting.set(id, call)
    this.#send({ id, method, input })
    return call.promise as Promise<Awaited<ReturnType<Remote[Name]>>>
  }

  /** A call with no reply. It is written at once, so it arrives even if this process dies next. */
  notify<Name extends keyof Remote & string>(method: Name, ...[input]: Parameters<Remote[Name]>): void {
    this.#send({ method, input })
  }

  #send(message: Request | Reply): void {
    if (this.#channel?.writable) this.#channel.write(`${JSON.stringify(message)}\n`)
  }

  #receive(line: string): void {
    let message: Request | Reply
    try {
      message = Object(JSON.parse(line))
    } catch {
      // The last line of a killed process may be cut short.
      return
    }
    if ('method' in message) void this.#answer(message)
    else this.#settle(message)
  }

  async #answer({ id, method, input }: Request): Promise<void> {
    try {
      const output: unknown = await Reflect.get(this.#local, method).call(this.#local, input)
      if (id) this.#send({ id, output })
    } catch (error) {
      const byUser = error instanceof UserError
      const message = byUser ? error.message : String((error as Error | undefined)?.stack ?? error)
      if (id) this.#send({ id, error: { message, byUser } })
    }
  }

  #settle({ id, output, error }: Reply): void {
    const call = this.#waiting.get(id)
    this.#waiting.delete(id)
    if (error) call?.reject(error.byUser ? new UserError(error.message) : new Error(error.message))
    else call?.resolve(output)
  }
}
