/** Servers as another process sees them. */
import { get, type IncomingMessage } from 'node:http'
import { json } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { errorCode, UserError } from '../../common/errors.ts'
import { type Message, messageIn, verbatim } from '../../common/message.ts'
import type { Status } from '../../proxy/index.ts'
import { DEFAULT_PORT } from './listen.ts'
import { hasEnded, readRecords, removeServer, SERVER_ID_HEADER, type ServerRecord } from './registry.ts'
import { runningMessages } from './running-messages.ts'

export const DEFAULT_URL = new URL(`http://127.0.0.1:${DEFAULT_PORT}`)
/** How long a server that is told to stop lets its requests finish. */
export const DRAIN_MS = 30_000
const TIMEOUT_MS = 5000
const POLL_MS = 25

/** Undefined when nothing answers. Not `fetch`, which may obey a system proxy. */
function ask(server: URL | string, path: string, token?: string): Promise<IncomingMessage | undefined> {
  const headers = token ? { authorization: `Bearer ${token}` } : {}
  const options = { headers, agent: false, signal: AbortSignal.timeout(TIMEOUT_MS) }
  return new Promise((resolve) => get(new URL(path, server), options, resolve).on('error', () => resolve(undefined)))
}

/** Undefined when nothing answers there. */
export async function fetchStatus(server: URL): Promise<Status | undefined> {
  const response = await ask(server, '/api/weaknet/status', process.env.BALLAST_TOKEN)
  if (!response) return undefined
  const body = await json(response).catch(() => undefined)
  if (Object(body).severity) return body as Status
  if (response.statusCode === 401) throw new UserError(runningMessages.needsToken({ origin: server.origin }))
  throw new UserError(runningMessages.notBallast({ origin: server.origin, status: String(response.statusCode) }))
}

/** Why a link is degraded. An older server gives only the English. */
export function causeOfLink({ cause, failure }: Status['upstreams'][number]): Message | undefined {
  return cause ? messageIn(failure ?? { message: cause }, 'message') : undefined
}

async function answersAsItself({ url, id }: ServerRecord): Promise<boolean> {
  const response = await ask(url, '/healthz')
  return response?.destroy().headers[SERVER_ID_HEADER] === id
}

/** The servers of a home, oldest first. */
export async function runningServers(home: string, port?: number): Promise<ServerRecord[]> {
  const records = readRecords(home).filter(({ url }) => port === undefined || url.endsWith(`:${port}`))
  const answers = await Promise.all(records.map(answersAsItself))
  return records.filter((_, index) => answers[index])
}

export function nameOf({ url, command, pid }: Partial<ServerRecord> & { url: string }): Message {
  if (!command || !pid) return verbatim(url)
  return command === 'start'
    ? runningMessages.inBackground({ url, pid })
    : runningMessages.inTerminal({ url, command, pid })
}

/** A signal needs no token: the system lets only the server's own user send it. */
export async function stopServer(home: string, server: ServerRecord): Promise<void> {
  try {
    process.kill(server.pid, 'SIGTERM')
  } catch (cause) {
    throw new UserError(runningMessages.cannotStop({ server: nameOf(server), code: String(errorCode(cause)) }), {
      cause,
    })
  }
  for (const deadline = Date.now() + DRAIN_MS + TIMEOUT_MS; !hasEnded(home, server); await sleep(POLL_MS)) {
    if (Date.now() > deadline) throw new UserError(runningMessages.stillRunning({ server: nameOf(server) }))
  }
  // Windows has no signals, and ends the process before it can tidy up.
  removeServer(home, server.id)
}
