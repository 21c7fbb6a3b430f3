/** The process that `ballast start` leaves running. It reports how its start went, and prints nothing. */
import { causeOf, UserError } from '../../common/errors.ts'
import type { Message } from '../../common/message.ts'
import { interruption, parseCommandLine } from './command.ts'
import { collectGarbageOften } from './memory.ts'

export type StartFailure = { message: Message; takenUrl: string | undefined }
export type StartReport = { url: string } | StartFailure

// The callback swallows the error of a starter that has gone.
const report = (message: StartReport): unknown => process.send?.(message, () => {})

collectGarbageOften()
const { serveUntil, startLoggedServer } = await import('./logged-server.ts')
const { serverFlags, serverOptions } = await import('./server-flags.ts')

try {
  const stop = interruption()
  const options = serverOptions(parseCommandLine(process.argv.slice(2), serverFlags).flags)
  const server = await startLoggedServer({ ...options, command: 'start', warn: () => {} })
  report({ url: server.url })
  await serveUntil(stop, server)
} catch (error) {
  if (!(error instanceof UserError)) throw error
  report({ message: causeOf(error), takenUrl: error.details.takenUrl as string | undefined })
  process.exitCode = 2
}
