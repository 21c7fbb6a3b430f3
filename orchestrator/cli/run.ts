import { existsSync } from 'node:fs'
import { UserError } from '../../common/errors.ts'
import { dshHome, setupRecordFile } from '../dsh/home.ts'
import { runInForeground } from '../process/foreground.ts'
import { say } from '../text/language.ts'
import { parseCommandLine } from './command.ts'
import { commandMessages } from './command-messages.ts'
import { startLoggedServer } from './logged-server.ts'
import { commentOnWaits } from './run-commentary.ts'
import { serverFlags, serverFlagsHelp, serverOptions } from './server-flags.ts'
import {
  checkReachesTape,
  finishTape,
  printTapeNews,
  tapeFlags,
  tapeFlagsHelp,
  tapeFrom,
  withStandInKey,
} from './tape-flags.ts'

export const help = `Usage: ballast run [options] -- COMMAND...

Starts a server of its own, runs COMMAND through it, and exits with COMMAND's code.
COMMAND gets DEEPSEEK_BASE_URL, BALLAST_URL and BALLAST_TOKEN. Example: ballast run -- dsh web

${serverFlagsHelp}
${tapeFlagsHelp}`

function noRequestCame(): string {
  const reason = existsSync(setupRecordFile(dshHome(process.env)))
    ? 'After "ballast setup", DSH has a server of its own and needs no "ballast run". See "ballast status".'
    : 'If DSH did use a model, a baseURL in its settings took it past Ballast. "ballast doctor" names the file.'
  return `ballast: no request came through this server.\n${reason}`
}

/** A system proxy must not get the command's requests to us. */
function bypassingProxy(env: NodeJS.ProcessEnv, host: string): NodeJS.ProcessEnv {
  if (!Object.keys(env).some((name) => /^(https?|all)_proxy$/i.test(name))) return {}
  const list = [env.no_proxy || env.NO_PROXY, host].filter(Boolean).join(',')
  return { NO_PROXY: list, no_proxy: list }
}

export async function main(argv: string[]): Promise<number> {
  const {
    flags,
    positionals,
    rest: command,
  } = parseCommandLine(argv, { ...serverFlags, ...tapeFlags }, { positionals: true, rest: true })
  if (command.length === 0 || positionals.length > 0)
    throw new UserError('Put the command after --, as in: ballast run -- dsh web')

  // The terminal belongs to the command, so warnings wait until it has ended.
  const warnings = new Set<string>()
  const flushWarnings = (): void => {
    for (const message of warnings) console.error(`ballast: warning: ${message}`)
    warnings.clear()
  }
  const tapeNews: string[] = []
  const tape = await tapeFrom(flags, { repeats: false, tell: (text) => tapeNews.push(text) })
  const server = await startLoggedServer({
    ...serverOptions(flags),
    tape,
    command: 'run',
    orAnyPort: flags.port === undefined,
    warn: (message) => warnings.add(message),
  })
  let hasServed = false
  server.weaknet.activity.once('request', () => {
    hasServed = true
  })
  let code: number
  // A command that draws on the terminal must not be written over. DSH's headless and web profiles draw nothing.
  const mayDraw = process.stderr.isTTY && !command.some((word) => /(^|=)(headless|web)$/.test(word))
  const sumUp = commentOnWaits(server.weaknet, mayDraw, (line) => console.error(`ballast: ${line}`))
  try {
    if (tape) checkReachesTape(server.url, process.env)
    flushWarnings()
    if (process.stderr.isTTY) {
      const { upstream, relay } = server.weaknet.status()
      console.error(`ballast: ${server.url} -> ${flags.replay ?? relay?.url ?? upstream}`)
      console.error(`ballast: page: ${server.access.signInUrl(server.url)} (signs in once)`)
      // For any further tab, and for the page inside DSH's Settings.
      if (!process.env.BALLAST_TOKEN?.trim()) console.error(`ballast: token: ${server.token}`)
    } else {
      // A pipe may end in a file, which an agent can read, so it gets no secret.
      console.error(`ballast: ${say(commandMessages.howToSignIn({ url: server.url, port: new URL(server.url).port }))}`)
    }
    code = await runInForeground(command, {
      ...withStandInKey(process.env, tape),
      ...bypassingProxy(process.env, new URL(server.url).hostname),
      DEEPSEEK_BASE_URL: server.baseUrl,
      BALLAST_URL: server.url,
      BALLAST_TOKEN: server.token,
    })
    if (!hasServed && server.weaknet.activity.activeCount === 0) console.error(noRequestCame())
  } finally {
    sumUp()
    await server.close()
    flushWarnings()
  }
  for (const text of tapeNews) printTapeNews(text)
  const isTapeGood = await finishTape(tape)
  return code || (isTapeGood ? 0 : 1)
}
