import { UserError } from '../../common/errors.ts'
import { modulePath, openHome } from '../installation.ts'
import { startDetached } from '../process/detached.ts'
import { appendToLog, logFiles } from '../server/log-file.ts'
import { fetchStatus } from '../server/running.ts'
import { oneLine } from '../text/printable.ts'
import type { StartReport } from './background.ts'

export const help = `Usage: ballast start [options]

Starts the server in the background, unless one is running on its port. After "ballast setup", DSH does this itself.
It takes the options of "ballast serve", and works in BALLAST_HOME, so its parameters are no project's.

It prints no token: "ballast page" signs you in, "ballast logs" shows its work, and "ballast stop" ends it.`

export async function main(argv: string[]): Promise<number> {
  const home = openHome()
  process.env.BALLAST_HOME = home
  const errorFile = logFiles(home).current
  const module = modulePath('./background', import.meta.url)
  const report = await startDetached<StartReport>(module, argv, { cwd: home, errorFile })
  if (!report) throw new UserError(`The server ended as it started. ${errorFile} says why.`)
  if ('url' in report) console.log(`Ballast is running at ${report.url}`)
  // The port is the lock: of several starts at once, one gets it, and that is as good for the others.
  else if (report.takenUrl && (await fetchStatus(new URL(report.takenUrl)).catch(() => undefined))) {
    console.log(`Ballast is running at ${report.takenUrl} already`)
  } else {
    appendToLog(home, '-', `Could not start: ${oneLine(report.message)}`)
    throw new UserError(report.message)
  }
  return 0
}
