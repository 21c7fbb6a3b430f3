import { ballastHome } from '../installation.ts'
import { DRAIN_MS, nameOf, runningServers, stopServer } from '../server/running.ts'
import { say } from '../text/language.ts'
import { parseCommandLine } from './command.ts'
import { portFlag } from './location-flags.ts'
import { stopMessages } from './server-command-messages.ts'

export const help = `Usage: ballast stop [--port N]

Stops every running server of BALLAST_HOME, or the one on a port. Requests under way get ${DRAIN_MS / 1000} s to finish,
except on Windows. Stopping a "ballast run" ends its command too.
A DSH that is set up starts a new server at its next request.`

export async function main(argv: string[]): Promise<number> {
  const port = portFlag(parseCommandLine(argv, { port: { type: 'string' } }).flags)
  const home = ballastHome()
  const servers = await runningServers(home, port)
  if (servers.length === 0) console.log(say(port ? stopMessages.noneOnPort({ port }) : stopMessages.none()))
  const stops = servers.map(async (server) => {
    await stopServer(home, server)
    console.log(say(stopMessages.stopped({ server: nameOf(server) })))
  })
  await Promise.all(stops)
  return 0
}
