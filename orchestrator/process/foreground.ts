import { constants } from 'node:os'
import { isatty } from 'node:tty'
import { execa } from 'execa'
import { UserError } from '../../common/errors.ts'

/** Gives the terminal to a program, and resolves to its exit code as a shell would report it. */
export async function runInForeground(argv: readonly string[], env: NodeJS.ProcessEnv): Promise<number> {
  const [file = '', ...args] = argv
  const child = execa(file, args, {
    env,
    extendEnv: false,
    stdio: 'inherit',
    reject: false,
    cleanup: false,
    forceKillAfterDelay: false,
  })
  const forward = (signal: NodeJS.Signals): void => {
    // A terminal sends Ctrl-C to the child too, and a second one often means "quit without cleaning up".
    if (signal !== 'SIGINT' || ![0, 1, 2].some(isatty)) child.kill(signal)
  }
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const
  for (const signal of signals) process.on(signal, forward)
  const { exitCode, signal, code } = await child
  for (const name of signals) process.off(name, forward)

  if (exitCode !== undefined) return exitCode
  if (signal !== undefined) return 128 + constants.signals[signal]
  throw new UserError(
    `Cannot run ${JSON.stringify(file)}: ${code === 'ENOENT' ? 'it is not installed, or not on PATH' : code}.`,
  )
}
