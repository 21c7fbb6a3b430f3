import type { ServerResponse } from 'node:http'
import { constants, createDeflateRaw } from 'node:zlib'
import type { Flight } from '../../flight/flight.ts'
import type { ReplyLog } from '../../reply/log.ts'
import { frame } from '../wire/frames.ts'
import { type HeadFrame, RELAY_HEADERS, type RelayWait } from '../wire/protocol.ts'

const MAX_FRAME_BYTES = 64 * 1024

export interface Position {
  /** 0 before any head has been read. */
  attempt: number
  from: number
  /** The pause between keep-alives. */
  beatMs: number
}

const json = (value: unknown): Buffer => Buffer.from(JSON.stringify(value))

function waitOf({ job: { attempts, nextAttemptAt } }: Flight): Buffer | undefined {
  const { number = 0, failure } = attempts.at(-1) ?? {}
  if (!failure || nextAttemptAt === null) return undefined
  return json({
    attempt: number,
    message: failure.message,
    waitMs: Math.max(0, nextAttemptAt - Date.now()),
  } satisfies RelayWait)
}

/** Reads a flight's log to a local server, from where that one had got to. Each write is flushed, so no token waits. */
export function feed(flight: Flight, response: ServerResponse, position: Position): void {
  let { attempt, from } = position
  const output = createDeflateRaw({ flush: constants.Z_SYNC_FLUSH })
  // Cut short, a deflate stream still yields what it holds. A proxy in front must neither buffer nor recode it.
  response.writeHead(200, {
    'content-type': 'application/octet-stream',
    'cache-control': 'no-store, no-transform',
    'x-accel-buffering': 'no',
    ...RELAY_HEADERS,
  })
  output.pipe(response)

  const begin = (log: ReplyLog): void => {
    attempt = log.attempt
    from = 0
    output.write(frame('H', json({ attempt, upstream: log.upstream ?? null, ...log.head } as HeadFrame)))
  }

  const pump = (): void => {
    if (output.writableEnded || output.destroyed) return
    const { log } = flight
    if (attempt !== 0 && (log.attempt !== attempt || log.state === 'failed')) {
      const failure = flight.job.attempts.find(({ number }) => number === attempt)?.failure
      output.end(frame('F', Buffer.from(failure?.message ?? 'The attempt failed.')))
      return
    }
    const isComplete = log.state === 'whole' || log.state === 'error'
    if (attempt === 0 && (isComplete || (log.state === 'open' && log.length > 0))) begin(log)
    if (attempt === 0) return
    while (from < log.length && !output.writableNeedDrain) {
      const to = Math.min(log.length, from + MAX_FRAME_BYTES)
      output.write(frame('D', log.read(from, to)))
      from = to
    }
    if (isComplete && from >= log.length) output.end(frame('E'))
  }

  const beat = (): void => {
    if (!output.writableEnded && !output.writableNeedDrain)
      output.write(frame('K', attempt === 0 ? waitOf(flight) : undefined))
  }
  const heartbeat = setInterval(beat, position.beatMs)
  output.on('drain', pump)
  response.once('close', () => {
    clearInterval(heartbeat)
    output.destroy()
    flight.detach(pump, false)
  })
  flight.attach(pump)
  beat()
  pump()
}
