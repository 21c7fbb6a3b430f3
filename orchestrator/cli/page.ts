import { ballastHome } from '../installation.ts'
import { serverFolder } from '../server/registry.ts'
import { nameOf, runningServers } from '../server/running.ts'
import { FILED_CODE_LIFETIME_MS, fileCode } from '../server/sign-in-files.ts'
import { parseCommandLine } from './command.ts'
import { portFlag } from './location-flags.ts'

const LIFETIME = `${FILED_CODE_LIFETIME_MS / 60_000} minutes`

export const help = `Usage: ballast page [--port N]

Prints an address that signs one browser tab in to the page of a server in the background, once and within ${LIFETIME}.
Exits 1 if no server is running.`

export async function main(argv: string[]): Promise<number> {
  const port = portFlag(parseCommandLine(argv, { port: { type: 'string' } }).flags)
  const home = ballastHome()
  const servers = await runningServers(home, port)
  if (servers.length === 0) console.error('No Ballast is running. Start DSH, or run: ballast start')
  for (const server of servers) {
    if (server.command === 'start') {
      const code = fileCode(serverFolder(home, server.id))
      console.log(`${server.url}/#code=${code}\nThat signs in once. In DSH's Settings, paste this instead: ${code}`)
    } else console.log(`${nameOf(server)}: sign in with the address or the token that it printed.`)
  }
  return servers.length > 0 ? 0 : 1
}
