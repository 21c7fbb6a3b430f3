import { type ChildProcess, spawn } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import open from 'open'
import { splitWords } from './words.ts'

/** A launcher that finds no browser ends at once. One that runs for longer is the browser itself. */
const FAILURE_WAIT_MS = 1000

async function hasStarted(child: ChildProcess): Promise<boolean> {
  if (child.exitCode !== null) return child.exitCode === 0
  const ended = new Promise<boolean>((resolve) => {
    child.once('error', () => resolve(false)).once('exit', (code) => resolve(code === 0))
  })
  child.ref()
  const isUp = await Promise.race([ended, sleep(FAILURE_WAIT_MS, true, { ref: false })])
  child.unref()
  return isUp
}

/** A path with spaces needs no quotes. `%s` stands for the address, which otherwise comes last. */
function startCommand(command: string, address: string): ChildProcess {
  const words = existsSync(command) ? [command] : splitWords(command)
  const [file = '', ...args] = command.includes('%s') ? words : [...words, '%s']
  const filled = args.map((word) => word.replaceAll('%s', address))
  return spawn(file, filled, { detached: true, stdio: 'ignore' })
}

/** Without a display, xdg-open would start a text browser where nobody sees it. */
function hasDesktop(env: NodeJS.ProcessEnv): boolean {
  if (process.platform === 'darwin' || process.platform === 'win32') return !env.SSH_CONNECTION
  return Boolean(env.DISPLAY || env.WAYLAND_DISPLAY || env.WSL_DISTRO_NAME)
}

/**
 * Says whether a browser was started: the first that works of those in BROWSER, or else the system's.
 * Every process on the machine can see the address, in the browser's command line.
 */
export async function openInBrowser(address: string): Promise<boolean> {
  const commands = (process.env.BROWSER ?? '').split(delimiter).filter((command) => command.trim())
  if (commands.length === 0) return hasDesktop(process.env) && open(address).then(hasStarted, () => false)
  for (const command of commands) {
    if (command !== 'none' && (await hasStarted(startCommand(command, address)))) return true
  }
  return false
}
