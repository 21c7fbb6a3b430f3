import { isRegularFile } from '../../common/files.ts'
import { joinWords } from '../process/words.ts'
import type { RunningServer } from '../server/server.ts'
import { printable } from '../text/printable.ts'
import { interruption, parseCommandLine } from './command.ts'
import { lineWriter } from './line-writer.ts'
import { serveUntil, startLoggedServer } from './logged-server.ts'
import { serverFlags, serverFlagsHelp, serverOptions } from './server-flags.ts'
import { finishTape, tapeFlags, tapeFlagsHelp, tapeFrom } from './tape-flags.ts'

export const help = `Usage: ballast serve [options]

Starts the server, and prints the address of its page and the line that points DSH at it.

${serverFlagsHelp}
${tapeFlagsHelp}

BALLAST_TOKEN sets the token for the routes that change things; without it one is made and printed.
BALLAST_HOME is where the cache, run history and config.json live.`

/** A token that the user set is never printed, since the output may end in a file. The shell fills it in. */
function assignment({ url, baseUrl, token, access }: RunningServer, isOwnToken: boolean): string {
  const isWindows = process.platform === 'win32'
  if (access.isLocal || !isOwnToken)
    return isWindows ? `$env:DEEPSEEK_BASE_URL='${baseUrl}';` : `DEEPSEEK_BASE_URL=${joinWords([baseUrl])}`
  const variable = isWindows ? '$env:BALLAST_TOKEN' : '$BALLAST_TOKEN'
  const filling = /[/?#%\\]/.test(token) ? '<BALLAST_TOKEN, percent-encoded>' : variable
  const value = `"${url}/t/${filling}/v1"`
  return isWindows ? `$env:DEEPSEEK_BASE_URL=${value};` : `DEEPSEEK_BASE_URL=${value}`
}

function banner(server: RunningServer, replay: string | undefined, warn: (message: string) => void): string {
  const { url, token, access, weaknet } = server
  const { upstream, relay } = weaknet.status()
  const isOwnToken = Boolean(process.env.BALLAST_TOKEN?.trim())
  const isToFile = isRegularFile(process.stdout.fd)
  if (isToFile && !isOwnToken)
    warn('The token is printed to a file, where an agent can read it. Set BALLAST_TOKEN, and it is not printed.')
  // Whoever sets the token keeps it out of the log, and a code in a file would be as good as the token.
  const isLogged = isOwnToken && isToFile
  return [
    `Ballast is listening on ${url}`,
    replay ? `Replaying: ${replay}` : relay ? `Relay: ${relay.url}` : `Upstream: ${upstream}`,
    `Token: ${isOwnToken ? '(from BALLAST_TOKEN)' : token}`,
    `Page: ${isLogged ? `${url}/` : `${access.signInUrl(url)} (signs in once)`}`,
    '',
    'Point DSH at it:',
    `  ${assignment(server, isOwnToken)} dsh web`,
    '',
  ].join('\n')
}

export async function main(argv: string[]): Promise<number> {
  const { flags } = parseCommandLine(argv, { ...serverFlags, ...tapeFlags })
  const options = serverOptions(flags)
  const [print, printError] = [lineWriter(process.stdout), lineWriter(process.stderr)]
  const tape = await tapeFrom(flags, { repeats: true, tell: (text) => printError(`ballast: ${printable(text)}`) })
  const stop = interruption()
  const warn = (message: string): void => printError(`warning: ${message}`)
  const server = await startLoggedServer({
    ...options,
    tape,
    command: 'serve',
    warn,
    echo: (line) => print(`${new Date().toTimeString().slice(0, 8)} ${line}`),
  })
  print(banner(server, flags.replay, warn))
  await serveUntil(stop, server)
  await finishTape(tape)
  return 0
}
