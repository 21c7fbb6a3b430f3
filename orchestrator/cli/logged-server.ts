/** What `serve`, `start` and `run` share. */
import { once } from 'node:events'
import { packageVersion } from '../installation.ts'
import { appendToLog } from '../server/log-file.ts'
import { DRAIN_MS } from '../server/running.ts'
import { type RunningServer, type ServerOptions, startServer } from '../server/server.ts'
import { oneLine } from '../text/printable.ts'
import { logActivity } from './activity-log.ts'
import { interruption } from './command.ts'

export interface LoggedServer extends RunningServer {
  log(line: string): void
}

/** Starts a server that writes to the home's log. `echo` gets the lines about its work too. */
export async function startLoggedServer({
  echo,
  ...options
}: ServerOptions &
  Required<Pick<ServerOptions, 'command'>> & { echo?: (line: string) => void }): Promise<LoggedServer> {
  // The port, which each line names, is known only after the first warnings.
  const early: string[] = []
  let record = (line: string): void => void early.push(line)
  const warn = (message: string): void => {
    record(`warning: ${oneLine(message)}`)
    options.warn(message)
  }
  const server = await startServer({ ...options, warn })
  record = (line) => appendToLog(server.home, new URL(server.url).port, line)
  const { upstream, relay } = server.weaknet.status()
  const way = `${server.url} -> ${relay?.url ?? upstream}`
  record(`Started by "ballast ${options.command}": ${way} (version ${packageVersion()}, process ${process.pid})`)
  for (const line of early) record(line)

  const log = (line: string): void => {
    record(line)
    echo?.(line)
  }
  logActivity(server.weaknet, log)
  return { ...server, log, close: (deadline) => server.close(deadline).then(() => record('Stopped')) }
}

export async function serveUntil(stop: AbortSignal, server: LoggedServer): Promise<void> {
  if (!stop.aborted) await once(stop, 'abort')
  // A second signal must not kill us, which would leave flights running at a relay.
  const deadline = AbortSignal.any([interruption(), AbortSignal.timeout(DRAIN_MS)])
  const open = server.weaknet.activity.activeCount
  if (open > 0)
    server.log(`Stopping: ${open} under way, with ${DRAIN_MS / 1000} s to finish. Repeat the signal to stop at once.`)
  await server.close(deadline)
}
