import { UserError } from '../../common/errors.ts'
import { modulePath, openHome } from '../installation.ts'
import { startDetached } from '../process/detached.ts'
import { appendToLog, logFiles } from '../server/log-file.ts'
import { fetchStatus } from '../server/running.ts'
import { say } from '../text/language.ts'
import { oneLine } from '../text/printable.ts'
import type { StartFailure, StartReport } from './background.ts'
import { printJson } from './command.ts'
import { startMessages } from './server-command-messages.ts'

export const help = `Usage: ballast start [options]

Starts the server in the background, unless one is running on its port. After "ballast setup", DSH does this itself.
It takes the options of "ballast serve", and works in BALLAST_HOME, so its parameters are no project's.
With --json it prints { url }, or the error.

It prints no token: "ballast open" signs you in, "ballast logs" shows its work, and "ballast stop" ends it.`

/** The port is the lock: of several starts at once, one gets it, and that is as good for the others. */
async function winnerOfPort(home: string, { takenUrl, message }: StartFailure): Promise<string> {
  if (takenUrl && (await fetchStatus(new URL(takenUrl)).catch(() => undefined))) return takenUrl
  appendToLog(home, '-', `Could not start: ${oneLine(message.en)}`)
  throw new UserError(message)
}

export async function main(argv: string[]): Promise<number> {
  const home = openHome()
  process.env.BALLAST_HOME = home
  const errorFile = logFiles(home).current
  const module = modulePath('./background', import.meta.url)
  const report = await startDetached<StartReport>(
    module,
    argv.filter((word) => word !== '--json'),
    { cwd: home, errorFile },
  )
  if (!report) throw new UserError(startMessages.ended({ file: errorFile }))
  const url = 'url' in report ? report.url : await winnerOfPort(home, report)
  if (argv.includes('--json')) printJson({ url })
  else console.log(say(('url' in report ? startMessages.running : startMessages.runningAlready)({ url })))
  return 0
}
