import { mkdirSync, readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { extname, join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { causeOf, UserError } from '../common/errors.ts'
import { runningMessages } from './server/running-messages.ts'

const moduleExtension = extname(import.meta.filename)

/** The folder that holds package.json: one level up in a checkout, two from dist/. */
export const packageRoot: string = resolve(import.meta.dirname, moduleExtension === '.ts' ? '..' : '../..')

export function packageVersion(): string {
  return (JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8')) as { version: string }).version
}

/** The path of one of our modules, given without its extension, which is .ts in a checkout and .js in the package. */
export function modulePath(relativePath: string, from: string): string {
  return fileURLToPath(new URL(relativePath + moduleExtension, from))
}

function userStateFolder(env: NodeJS.ProcessEnv): string {
  if (process.platform === 'win32') return env.LOCALAPPDATA || join(homedir(), 'AppData', 'Local')
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support')
  return env.XDG_STATE_HOME || join(homedir(), '.local', 'state')
}

export function ballastHome(env: NodeJS.ProcessEnv = process.env): string {
  return resolve(env.BALLAST_HOME || join(userStateFolder(env), 'ballast'))
}

/** Creates `BALLAST_HOME` if need be. It holds model output, so only its owner may enter. */
export function openHome(env: NodeJS.ProcessEnv = process.env): string {
  const home = ballastHome(env)
  try {
    mkdirSync(home, { recursive: true, mode: 0o700 })
  } catch (error) {
    throw new UserError(runningMessages.cannotCreateHome({ home, why: causeOf(error) }))
  }
  return home
}
