import { type ParseArgsOptionsConfig, parseArgs } from 'node:util'
import { errorCode, messageOf, UserError } from '../../common/errors.ts'
import type { Message } from '../../common/message.ts'
import { commandMessages } from './command-messages.ts'

/** What each module in the command table exports. */
export interface Command {
  help: string
  /** Takes the words after the command's name, and resolves to the exit code. */
  main(argv: string[]): Promise<number>
}

type Flags<Options extends ParseArgsOptionsConfig> = ReturnType<typeof parseArgs<{ options: Options }>>['values']

export interface CommandLine<Options extends ParseArgsOptionsConfig> {
  flags: Flags<Options>
  positionals: string[]
  /** The words after `--`, untouched. */
  rest: string[]
}

export function splitAtDashes(argv: string[]): [own: string[], rest: string[]] {
  const dashes = argv.indexOf('--')
  return dashes < 0 ? [argv, []] : [argv.slice(0, dashes), argv.slice(dashes + 1)]
}

function describeMistake(error: unknown): Message {
  // Node's later sentences suggest `--`, which means something else here.
  const [problem = ''] = messageOf(error).split(/\.\s/)
  const word = /'(.*)'/s.exec(problem)?.[1]
  if (word && errorCode(error) === 'ERR_PARSE_ARGS_UNKNOWN_OPTION') return commandMessages.unknownOption({ word })
  if (word && errorCode(error) === 'ERR_PARSE_ARGS_UNEXPECTED_POSITIONAL')
    return commandMessages.unexpectedArgument({ word })
  return commandMessages.badOption({ problem })
}

export function parseCommandLine<const Options extends ParseArgsOptionsConfig>(
  argv: string[],
  options: Options,
  accepts: { positionals?: boolean; rest?: boolean } = {},
): CommandLine<Options> {
  const [args, rest] = splitAtDashes(argv)
  if (rest.length > 0 && !accepts.rest) throw new UserError(commandMessages.afterDashes({ words: rest.join(' ') }))
  try {
    const { values, positionals } = parseArgs({ args, options, allowPositionals: accepts.positionals ?? false })
    return { flags: values as Flags<Options>, positionals, rest }
  } catch (error) {
    throw new UserError(describeMistake(error))
  }
}

export function integerFlag(name: string, text: string, min: number, max: number): number {
  const value = /^\d+$/.test(text) ? Number(text) : Number.NaN
  if (value >= min && value <= max) return value
  throw new UserError(commandMessages.notInRange({ name, min, max, given: JSON.stringify(text) }))
}

export function printJson(document: unknown): void {
  console.log(JSON.stringify(document, null, 2))
}

/** Aborts at the first SIGINT, SIGTERM or SIGHUP, so that a command can clean up. Repeating the signal kills it. */
export function interruption(): AbortSignal {
  const controller = new AbortController()
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(name, () => controller.abort(name))
  return controller.signal
}
