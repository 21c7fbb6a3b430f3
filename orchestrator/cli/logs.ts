import { readFile } from 'node:fs/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import { errorCode, messageOf, UserError } from '../../common/errors.ts'
import { ballastHome } from '../installation.ts'
import { logFiles } from '../server/log-file.ts'
import { integerFlag, interruption, parseCommandLine } from './command.ts'
import { portFlag } from './location-flags.ts'

const POLL_MS = 500

export const help = `Usage: ballast logs [options]

Shows the last lines that the servers of BALLAST_HOME wrote, running or not. Each line names its server's port.
The file is BALLAST_HOME/server.log, which keeps its last 2 to 4 MiB.

  --port N          Only the server on this port
  -n, --lines N     How many lines (default 100)
  -f, --follow      Go on showing new lines, until Ctrl-C`

const options = {
  port: { type: 'string' },
  lines: { type: 'string', short: 'n', default: '100' },
  follow: { type: 'boolean', short: 'f' },
} as const

/** Up to the last whole line. */
async function readLog(file: string): Promise<string> {
  const text = await readFile(file, 'utf8').catch((cause) => {
    if (errorCode(cause) === 'ENOENT') return ''
    throw new UserError(`${file} cannot be read: ${messageOf(cause)}`, { cause })
  })
  return text.slice(0, text.lastIndexOf('\n') + 1)
}

export async function main(argv: string[]): Promise<number> {
  const { flags } = parseCommandLine(argv, options)
  const [port, count] = [portFlag(flags), integerFlag('lines', flags.lines, 1, 1_000_000)]
  const { current, previous } = logFiles(ballastHome())
  const linesOf = (text: string): string[] =>
    text.split('\n').filter((line) => (port ? line.split(' ')[2] === `[${port}]` : line !== ''))

  let seen = await readLog(current)
  const lines = linesOf((await readLog(previous)) + seen).slice(-count)
  if (lines.length > 0) console.log(lines.join('\n'))
  else console.error(`Nothing has been logged${port ? ` for port ${port}` : ''} in ${current}.`)

  if (!flags.follow) return 0
  for (const stop = interruption(); !stop.aborted; await sleep(POLL_MS)) {
    const text = await readLog(current)
    const whole = text.startsWith(seen) ? text : (await readLog(previous)) + text
    for (const line of linesOf(whole.startsWith(seen) ? whole.slice(seen.length) : text)) console.log(line)
    seen = text
  }
  return 0
}
