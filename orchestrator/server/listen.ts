import { once } from 'node:events'
import type { Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { errorCode, UserError } from '../../common/errors.ts'
import type { Message } from '../../common/message.ts'
import { runningMessages } from './running-messages.ts'

export const DEFAULT_PORT = 3180
/** Longer than clients keep an idle connection, so that none sends a request into one that we are closing. */
const KEEP_ALIVE_MS = 75_000
const IDLE_CHECK_MS = 50

export interface Address {
  host: string
  port: number
}

/** Windows answers EACCES for the ranges that Hyper-V, WSL and Docker reserve, and for a port held exclusively. */
const PORT_PROBLEMS: Record<string, (port: number) => Message> = {
  EADDRINUSE: (port) => runningMessages.portInUse({ port }),
  EACCES: (port) => (port < 1024 ? runningMessages.portNeedsRights({ port }) : runningMessages.portReserved({ port })),
}

/** Resolves to the port that was bound. With `orAnyPort`, one that cannot be had is replaced by a free one. */
export async function listen(server: Server, address: Address, orAnyPort = false): Promise<number> {
  server.keepAliveTimeout = KEEP_ALIVE_MS
  try {
    await once(server.listen(address), 'listening')
    return (server.address() as AddressInfo).port
  } catch (cause) {
    const code = errorCode(cause) ?? ''
    const problem = address.port === 0 ? undefined : PORT_PROBLEMS[code]?.(address.port)
    if (!problem) throw new UserError(runningMessages.cannotListen({ host: address.host, code }), { cause })
    if (orAnyPort) return listen(server, { ...address, port: 0 })
    throw new UserError(problem, { details: { takenUrl: originOf(address) }, cause })
  }
}

/** Stops accepting, lets requests finish, and breaks those that are left once `deadline` is aborted. */
export async function drain(server: Server, deadline: AbortSignal, breakOthers = (): void => {}): Promise<void> {
  const breakAll = (): void => {
    // First, since it may reset a connection that would otherwise be closed.
    breakOthers()
    server.closeAllConnections()
  }
  const closed = new Promise((resolve) => server.close(resolve))
  const sweep = setInterval(() => server.closeIdleConnections(), IDLE_CHECK_MS)
  // Not polled: without a listener, a time-out inside AbortSignal.any can be collected and never fire.
  deadline.addEventListener('abort', breakAll)
  if (deadline.aborted) breakAll()
  await closed
  clearInterval(sweep)
}

/** An address that a client on this machine can use. */
export function originOf({ host, port }: Address, scheme = 'http'): string {
  const reachable = host === '0.0.0.0' || host === '::' ? '127.0.0.1' : host
  return `${scheme}://${reachable.includes(':') ? `[${reachable}]` : reachable}:${port}`
}
