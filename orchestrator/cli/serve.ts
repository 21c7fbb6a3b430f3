import { once } from 'node:events'
import { fstatSync } from 'node:fs'
import { joinWords } from '../process/words.ts'
import { type RunningServer, startServer } from '../server/server.ts'
import { logActivity } from './activity-log.ts'
import { interruption, parseCommandLine } from './command.ts'
import { collectGarbageOften } from './memory.ts'
import { serverFlags, serverFlagsHelp, serverOptions } from './server-flags.ts'

const DRAIN_MS = 30_000

export const help = `Usage: ballast serve [options]

Starts the server, and prints the address of its page and the line that points DSH at it.

${serverFlagsHelp}

BALLAST_TOKEN sets the token for the routes that change things; without it one is made and printed.
BALLAST_HOME is where the cache, run history and config.json live.`

function banner({ url, baseUrl, token, access, weaknet }: RunningServer): string {
  const { upstream, relay } = weaknet.status()
  const isOwnToken = Boolean(process.env.BALLAST_TOKEN?.trim())
  // Whoever sets the token keeps it out of the log, and a code in a file would be as good as the token.
  const isLogged = isOwnToken && fstatSync(process.stdout.fd).isFile()
  const assignment =
    process.platform === 'win32' ? `$env:DEEPSEEK_BASE_URL='${baseUrl}';` : `DEEPSEEK_BASE_URL=${joinWords([baseUrl])}`
  return [
    `Ballast is listening on ${url}`,
    relay ? `Relay: ${relay.url}` : `Upstream: ${upstream}`,
    `Token: ${isOwnToken ? '(from BALLAST_TOKEN)' : token}`,
    `Page: ${isLogged ? `${url}/` : `${access.signInUrl(url)} (signs in once)`}`,
    '',
    'Point DSH at it:',
    `  ${assignment} dsh web`,
    '',
  ].join('\n')
}

export async function main(argv: string[]): Promise<number> {
  collectGarbageOften()
  const options = serverOptions(parseCommandLine(argv, serverFlags).flags)
  const stop = once(interruption(), 'abort')
  // A closed terminal or pipe ends the log, not the requests.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {})
  const server = await startServer({ ...options, warn: (message) => console.error(`warning: ${message}`) })
  const log = (line: string): void => void process.stdout.write(`${new Date().toTimeString().slice(0, 8)} ${line}\n`)
  console.log(banner(server))
  logActivity(server.weaknet, log)

  await stop
  // A second signal must not kill us, which would leave flights running at a relay.
  const deadline = AbortSignal.any([interruption(), AbortSignal.timeout(DRAIN_MS)])
  const open = server.weaknet.activity.activeCount
  if (open > 0)
    log(`Stopping: ${open} under way, with ${DRAIN_MS / 1000} s to finish. Repeat the signal to stop at once.`)
  await server.close(deadline)
  return 0
}
