import { hash } from 'node:crypto'
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { create } from 'tar'
import { UserError } from '../../common/errors.ts'
import { dshHome } from '../doctor/dsh-files.ts'
import { packageRoot } from '../installation.ts'
import { runInForeground } from '../process/foreground.ts'
import { joinWords } from '../process/words.ts'
import { parseCommandLine } from './command.ts'

export const help = `Usage: ballast plugin install [options]

Adds Ballast's plugin to a DSH profile: a status label, a Settings section, and the windtunnel and reprolab tools.
Run it again after upgrading Ballast. DSH needs pnpm for this.

  --profile NAME    The DSH profile (default web)
  --dsh BIN         The dsh program (default: the one on PATH)

To remove it: dsh plugin --profile web remove dsh-plugin-ballast`

const options = { profile: { type: 'string', default: 'web' }, dsh: { type: 'string', default: 'dsh' } } as const

/**
 * pnpm fails in a profile once the source of any of its plugins is gone, so the tarball is kept in DSH's own home.
 * It is named by its content, since pnpm would not read a name that it knows again.
 */
async function packPlugin(): Promise<string> {
  const cwd = join(packageRoot, 'dsh-plugin')
  const reproducible = { portable: true, noMtime: true }
  const bytes = await create({ cwd, prefix: 'package', gzip: true, ...reproducible }, readdirSync(cwd)).concat()
  const tarball = join(dshHome(process.env), 'ballast', `plugin-${hash('sha256', bytes).slice(0, 12)}.tgz`)
  try {
    mkdirSync(dirname(tarball), { recursive: true, mode: 0o700 })
    writeFileSync(tarball, bytes)
  } catch (error) {
    throw new UserError(`Cannot write ${tarball} (${(error as Error).message}). Check DSH_HOME.`)
  }
  return tarball
}

/** On Windows, DSH puts its arguments into a shell as they are. */
function forDsh(path: string): string {
  return process.platform === 'win32' ? `"${path}"` : path
}

export async function main(argv: string[]): Promise<number> {
  const { flags, positionals } = parseCommandLine(argv, options, { positionals: true })
  const { profile, dsh } = flags
  if (positionals.join(' ') !== 'install') throw new UserError('The only plugin command is: ballast plugin install')
  if (!/^\w[\w.-]*$/.test(profile)) throw new UserError(`${JSON.stringify(profile)} is not the name of a profile.`)
  if (dsh === '') throw new UserError('--dsh must not be empty.')

  const command = [dsh, 'plugin', '--profile', profile, 'add', forDsh(await packPlugin())]
  const code = await runInForeground(command, process.env)
  if (code !== 0) throw new UserError(`The plugin was not installed: ${joinWords(command)} exited with ${code}.`)
  const launch = profile === 'web' ? [dsh, 'web'] : [dsh, '--profile', profile]
  console.log(`\nThe plugin is in DSH's ${profile} profile. Start DSH anew with: ballast run -- ${joinWords(launch)}`)
  return 0
}
