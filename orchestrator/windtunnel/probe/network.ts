/** Steers what leaves DSH: requests to the model are marked with their session, and mocked hosts lead to the runner. */
import { AsyncLocalStorage } from 'node:async_hooks'
import { subscribe } from 'node:diagnostics_channel'
import http, { type ClientRequest } from 'node:http'
import { syncBuiltinESMExports } from 'node:module'
import net from 'node:net'
import tls from 'node:tls'
import { fieldsOf } from '../../../common/json.ts'
import type { Stream, StreamOptions } from './dsh-api.ts'
import { SESSION_HEADER } from './protocol.ts'

/** The request of the agent loop that is being served, whichever adapter serves it. */
const serving = new AsyncLocalStorage<StreamOptions | undefined>()

let redirected = { hosts: [] as string[], port: 0 }

/** Runs a model's stream so that its HTTP requests are marked. `completed` is called if it ends well. */
export function markedStream(
  options: StreamOptions,
  isFromLoop: boolean,
  next: () => Stream,
  completed: () => void,
): Stream {
  const outer = serving.getStore()
  // A router, or an adapter that wraps another, passes the loop's request on as a new one.
  const isPassedOn = outer && outer.sessionId === options.sessionId && outer.tools?.length === options.tools?.length
  const mark = isFromLoop ? options : isPassedOn ? outer : undefined
  const chunks = serving.run(mark, () => next()[Symbol.asyncIterator]())
  const iterator: ReturnType<Stream[typeof Symbol.asyncIterator]> = {
    async next() {
      const step = await serving.run(mark, () => chunks.next())
      const ending = !step.done && step.value.type === 'finish' && step.value.reason?.kind
      if (ending && ending !== 'error' && ending !== 'aborted') completed()
      return step
    },
    return: async (value) => (await chunks.return?.(value)) ?? { done: true, value },
  }
  return Object.assign(iterator, { [Symbol.asyncIterator]: () => iterator })
}

export function redirect(to: typeof redirected): void {
  redirected = to
}

/** `fetch`, `node:https` and the libraries built on them all connect with an object of options. */
function plainSocketFor(options: unknown): net.Socket | undefined {
  const { host, port } = fieldsOf(options)
  if (!redirected.hosts.includes(`${String(host)}:${String(port)}`)) return undefined
  return new net.Socket().connect(redirected.port, '127.0.0.1')
}

export function steerNetwork(): void {
  const mark = (add: (name: string, value: string) => unknown): void => {
    const session = serving.getStore()?.sessionId
    if (session) add(SESSION_HEADER, session)
  }
  subscribe('undici:request:create', (message) => {
    const { request } = message as { request: { addHeader(name: string, value: string): void } }
    mark((name, value) => request.addHeader(name, value))
  })
  subscribe('http.client.request.created', (message) => {
    const { request } = message as { request: ClientRequest }
    mark((name, value) => request.headersSent || request.setHeader(name, value))
  })

  // A plain socket stands in for a TLS one too, so that no certificate is needed. `ready` is the event that callers await.
  const reroute = (connect: Function, ready: string) =>
    function (this: unknown, ...args: unknown[]): unknown {
      const socket = plainSocketFor(args[0])
      if (!socket) return connect.apply(this, args)
      const onReady = args.at(-1)
      if (typeof onReady === 'function') socket.once(ready, () => onReady.call(socket))
      if (ready === 'connect') return socket
      return Object.assign(socket, { encrypted: true, authorized: true }).once('connect', () => socket.emit(ready))
    }
  const plain = reroute(net.connect, 'connect')
  Object.assign(net, { connect: plain, createConnection: plain })
  Object.assign(tls, { connect: reroute(tls.connect, 'secureConnect') })
  Object.assign(http.Agent.prototype, {
    createConnection: reroute(Reflect.get(http.Agent.prototype, 'createConnection'), 'connect'),
  })
  syncBuiltinESMExports()
}
