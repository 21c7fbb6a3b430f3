import { cpSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { openHome, packageRoot } from '../installation.ts'
import { runInForeground } from '../process/foreground.ts'
import { joinWords } from '../process/words.ts'
import { UserError } from '../user-error.ts'
import { parseCommandLine } from './command.ts'

export const help = `Usage: ballast plugin install [options]

Adds Ballast's plugin to a DSH profile: a status label, a Settings section, and the windtunnel and reprolab tools.
Run it again after upgrading Ballast. DSH needs pnpm for this.

  --profile NAME    The DSH profile (default web)
  --dsh BIN         The dsh program (default: the one on PATH)

To remove it: dsh plugin --profile web remove dsh-plugin-ballast`

const options = { profile: { type: 'string', default: 'web' }, dsh: { type: 'string', default: 'dsh' } } as const

/** A profile remembers where each plugin came from, and Ballast's own folder may be a cache that npx will empty. */
function lastingCopy(): string {
  const folder = join(openHome(), 'dsh-plugin')
  try {
    rmSync(folder, { recursive: true, force: true })
    cpSync(join(packageRoot, 'dsh-plugin'), folder, { recursive: true })
  } catch (error) {
    throw new UserError(`Cannot copy the plugin to ${folder} (${(error as Error).message}).`)
  }
  return folder
}

/** `file:` has pnpm copy the folder, not link to it. On Windows, DSH puts the words into a shell as they are. */
function packageSpec(folder: string): string {
  return process.platform === 'win32' ? `"file:${folder}"` : `file:${folder}`
}

export async function main(argv: string[]): Promise<number> {
  const { flags, positionals } = parseCommandLine(argv, options, { positionals: true })
  const { profile, dsh } = flags
  if (positionals.join(' ') !== 'install') throw new UserError('The only plugin command is: ballast plugin install')
  if (!/^\w[\w.-]*$/.test(profile)) throw new UserError(`${JSON.stringify(profile)} is not the name of a profile.`)
  if (dsh === '') throw new UserError('--dsh must not be empty.')

  const command = [dsh, 'plugin', '--profile', profile, 'add', packageSpec(lastingCopy())]
  const code = await runInForeground(command, process.env)
  if (code !== 0) throw new UserError(`The plugin was not installed: ${joinWords(command)} exited with ${code}.`)
  const launch = profile === 'web' ? [dsh, 'web'] : [dsh, '--profile', profile]
  console.log(`\nThe plugin is in DSH's ${profile} profile. Start DSH anew with: ballast run -- ${joinWords(launch)}`)
  return 0
}
