import { UserError } from '../../common/errors.ts'
import { checkProfileName, dshHome } from '../dsh/home.ts'
import { addCommand, packPlugin } from '../dsh/plugin.ts'
import { runInForeground } from '../process/foreground.ts'
import { joinWords } from '../process/words.ts'
import { parseCommandLine } from './command.ts'
import { dshFlag } from './dsh-flag.ts'

export const help = `Usage: ballast plugin install [options]

Adds Ballast's plugin to a DSH profile: a status label, a Settings section, and the windtunnel and reprolab tools.
It is for use with "ballast run", and changes no provider; "ballast setup" installs the plugin itself.
Run it again after upgrading Ballast. DSH needs pnpm for this.

  --profile NAME    The DSH profile (default web)
  --dsh BIN         The dsh program (default: the one on PATH)

To remove it: dsh plugin --profile web remove dsh-plugin-ballast`

const options = { profile: { type: 'string', default: 'web' }, dsh: { type: 'string' } } as const

export async function main(argv: string[]): Promise<number> {
  const { flags, positionals } = parseCommandLine(argv, options, { positionals: true })
  if (positionals.join(' ') !== 'install') throw new UserError('The only plugin command is: ballast plugin install')
  const profile = checkProfileName(flags.profile)
  const { bin, env } = dshFlag(flags.dsh)

  const command = addCommand(bin, profile, await packPlugin(dshHome(env)))
  const code = await runInForeground(command, env)
  if (code !== 0) throw new UserError(`The plugin was not installed: ${joinWords(command)} exited with ${code}.`)
  const launch = profile === 'web' ? [bin, 'web'] : [bin, '--profile', profile]
  console.log(`\nThe plugin is in DSH's ${profile} profile. Start DSH anew with: ballast run -- ${joinWords(launch)}`)
  return 0
}
