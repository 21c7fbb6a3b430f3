import { causeOf, UserError } from '../../common/errors.ts'
import { isRegularFile } from '../../common/files.ts'
import { ballastHome } from '../installation.ts'
import { openInBrowser } from '../process/browser.ts'
import { type ServerRecord, serverFolder } from '../server/registry.ts'
import { nameOf, runningServers } from '../server/running.ts'
import { FILED_CODE_LIFETIME_MS, fileCode, filedScopes } from '../server/sign-in-files.ts'
import type { Scope } from '../server/sign-ins.ts'
import { say } from '../text/language.ts'
import { parseCommandLine } from './command.ts'
import { portFlag } from './location-flags.ts'
import { openMessages, stopMessages } from './server-command-messages.ts'

const MINUTES = FILED_CODE_LIFETIME_MS / 60_000

export const help = `Usage: ballast open [options]

Opens the page of each running server in a browser, signed in. Exits 1 if no server is running.
It also prints an address, and a code for DSH's Settings. Either signs in once, within ${MINUTES} minutes.

  --port N          Only the server on this port
  --print           Only print them, as it does where there is no browser

BROWSER names the browser's command. Any process can read that command line, so the tab that opens can do
everything but run code. For that, the page's Windtunnel section asks for the printed code, or for the token.`

const options = { port: { type: 'string' }, print: { type: 'boolean' } } as const

function newCode(home: string, server: ServerRecord, scope: Scope): string {
  try {
    return fileCode(serverFolder(home, server.id), scope)
  } catch (cause) {
    throw new UserError(openMessages.cannotWrite({ home, why: causeOf(cause) }), { cause })
  }
}

export async function main(argv: string[]): Promise<number> {
  const { flags } = parseCommandLine(argv, options)
  const [home, port] = [ballastHome(), portFlag(flags)]
  const servers = await runningServers(home, port)
  if (servers.length === 0) {
    const problem = port ? stopMessages.noneOnPort({ port }) : stopMessages.none()
    console.error(say(openMessages.startOne({ problem })))
    return 1
  }
  // An agent can read a file, as it can a command line.
  const isToFile = isRegularFile(process.stdout.fd)
  for (const server of servers) {
    const addressWith = (code: string): string => `${server.url}/#code=${code}`
    const isOpen = !flags.print && (await openInBrowser(addressWith(newCode(home, server, 'limited'))))
    const code = newCode(home, server, !isToFile && filedScopes(server.command).includes('full') ? 'full' : 'limited')
    const lines = [
      isOpen ? openMessages.opened({ server: nameOf(server) }) : openMessages.notOpened({ server: nameOf(server) }),
      openMessages.ways({ address: addressWith(code), code, minutes: MINUTES }),
    ]
    console.log(lines.map(say).join('\n'))
  }
  return 0
}
