import { type ParseArgsOptionsConfig, parseArgs } from 'node:util'
import { UserError } from '../../common/errors.ts'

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

export function parseCommandLine<const Options extends ParseArgsOptionsConfig>(
  argv: string[],
  options: Options,
  accepts: { positionals?: boolean; rest?: boolean } = {},
): CommandLine<Options> {
  const [args, rest] = splitAtDashes(argv)
  if (rest.length > 0 && !accepts.rest) throw new UserError(`Unexpected words after --: ${rest.join(' ')}`)
  try {
    const { values, positionals } = parseArgs({ args, options, allowPositionals: accepts.positionals ?? false })
    return { flags: values as Flags<Options>, positionals, rest }
  } catch (error) {
    // Node's later sentences suggest `--`, which means something else here.
    throw new UserError(`${(error as Error).message.split(/\.\s/)[0]}. Try --help.`)
  }
}

export function integerFlag(name: string, text: string, min: number, max: number): number {
  const value = /^\d+$/.test(text) ? Number(text) : Number.NaN
  if (value >= min && value <= max) return value
  throw new UserError(`--${name} must be a whole number from ${min} to ${max}, not ${JSON.stringify(text)}.`)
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
