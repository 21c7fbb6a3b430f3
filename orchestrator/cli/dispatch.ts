import { causeOf, UserError } from '../../common/errors.ts'
import { packageVersion } from '../installation.ts'
import { say } from '../text/language.ts'
import { type Command, printJson, splitAtDashes } from './command.ts'
import { commands } from './commands.ts'

function overview(): string {
  const rows = [...commands].map(([name, { summary }]) => `  ${name.padEnd(12)}${summary}`)
  return ['Usage: ballast COMMAND [options]', '', ...rows, '', 'ballast COMMAND --help describes a command.'].join('\n')
}

function load(name: string): Promise<Command> {
  const entry = commands.get(name)
  if (!entry) throw new UserError(`Unknown command ${JSON.stringify(name)}.\n\n${overview()}`)
  return entry.load()
}

function print(text: string): number {
  console.log(text)
  return 0
}

export async function dispatch([name, ...argv]: string[]): Promise<number> {
  const [ownWords] = splitAtDashes(argv)
  try {
    if (name === undefined) throw new UserError(`Name a command.\n\n${overview()}`)
    if (name === '--version' || name === '-v') return print(packageVersion())
    if (['help', '--help', '-h'].includes(name)) return print(argv[0] ? (await load(argv[0])).help : overview())
    const command = await load(name)
    if (ownWords.includes('--help') || ownWords.includes('-h')) return print(command.help)
    return await command.main(argv)
  } catch (error) {
    // Exit 1 is a verdict ("failed", "refuted"), so a crash must not use it.
    const known = error instanceof UserError
    console.error('ballast:', known ? say(causeOf(error)) : error)
    if (ownWords.includes('--json')) printJson(known ? error : { error: { message: String(error), code: 'internal' } })
    return 2
  }
}
