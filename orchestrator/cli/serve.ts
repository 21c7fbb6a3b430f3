import { fstatSync } from 'node:fs'
import { joinWords } from '../process/words.ts'
import type { RunningServer } from '../server/server.ts'
import { interruption, parseCommandLine } from './command.ts'
import { serveUntil, startLoggedServer } from './logged-server.ts'
import { serverFlags, serverFlagsHelp, serverOptions } from './server-flags.ts'
import { finishTape, printTapeNews, tapeFlags, tapeFlagsHelp, tapeFrom } from './tape-flags.ts'

export const help = `Usage: ballast serve [options]

Starts the server, and prints the address of its page and the line that points DSH at it.

${serverFlagsHelp}
${tapeFlagsHelp}

BALLAST_TOKEN sets the token for the routes that change things; without it one is made and printed.
BALLAST_HOME is where the cache, run history and config.json live.`

function banner({ url, baseUrl, token, access, weaknet }: RunningServer, replay: string | undefined): string {
  const { upstream, relay } = weaknet.status()
  const isOwnToken = Boolean(process.env.BALLAST_TOKEN?.trim())
  // Whoever sets the token keeps it out of the log, and a code in a file would be as good as the token.
  const isLogged = isOwnToken && fstatSync(process.stdout.fd).isFile()
  const assignment =
    process.platform === 'win32' ? `$env:DEEPSEEK_BASE_URL='${baseUrl}';` : `DEEPSEEK_BASE_URL=${joinWords([baseUrl])}`
  return [
    `Ballast is listening on ${url}`,
    replay ? `Replaying: ${replay}` : relay ? `Relay: ${relay.url}` : `Upstream: ${upstream}`,
    `Token: ${isOwnToken ? '(from BALLAST_TOKEN)' : token}`,
    `Page: ${isLogged ? `${url}/` : `${access.signInUrl(url)} (signs in once)`}`,
    '',
    'Point DSH at it:',
    `  ${assignment} dsh web`,
    '',
  ].join('\n')
}

export async function main(argv: string[]): Promise<number> {
  const { flags } = parseCommandLine(argv, { ...serverFlags, ...tapeFlags })
  const options = serverOptions(flags)
  const tape = await tapeFrom(flags, { repeats: true, tell: printTapeNews })
  const stop = interruption()
  // A closed terminal or pipe ends the log, not the requests.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {})
  const server = await startLoggedServer({
    ...options,
    tape,
    command: 'serve',
    warn: (message) => console.error(`warning: ${message}`),
    echo: (line) => void process.stdout.write(`${new Date().toTimeString().slice(0, 8)} ${line}\n`),
  })
  console.log(banner(server, flags.replay))
  await serveUntil(stop, server)
  await finishTape(tape)
  return 0
}
