import * as Schema from 'effect/Schema'
import * as Struct from 'effect/Struct'
import { UserError } from '../../common/errors.ts'
import { Config } from './config.ts'
import { Argv, InnerPath, type Plan, Sha256, Text, Texts } from './records.ts'

// What each step takes. The routes validate their bodies with these, and the command line its flags.

const optional = <S extends Schema.Top>(schema: S, description: string): Schema.optionalKey<S['Rebuild']> =>
  Schema.optionalKey(schema.annotate({ description }))

const config = optional(Config.mapFields(Struct.map(Schema.optionalKey)), 'Settings, which the run then keeps')
const repo = optional(Text, "A folder of the checkout. Default: the server's working folder")
const patch = optional(Text, 'A unified diff, to use instead of the worktree')
const suite = optional(Argv, 'The command that runs the whole suite')
const acceptExitCode = optional(Schema.Boolean, 'Accept an exit code as evidence where a command gives no test results')
const accept = optional(Texts, 'Old tests, by name, that the test patch may remove, rename or skip')
const ablate = optional(Schema.Boolean, 'Revert each hunk of the fix in turn, to find those the test does not need')
const commandsHash = optional(Sha256, 'Refuse the step unless commands.hash of the run is still this one')

const planFields = {
  target: Argv.annotate({ description: 'The command that runs the test for the bug' }),
  suite,
  setup: optional(Argv, 'A command that prepares each clean tree, such as a build'),
  cwd: optional(InnerPath, 'Where the target and the suite run, from the top of the repository'),
  junit: optional(InnerPath, 'A glob, from cwd, for the JUnit XML that the commands write'),
  testPaths: optional(Texts, 'Globs for files that are tests, whatever their names suggest'),
  sourcePaths: optional(Texts, 'Globs for files that are production code, whatever their names suggest'),
}

export const StartRequest = Schema.Struct({
  repo,
  base: optional(Text, 'The commit with the bug. Default: HEAD'),
  config,
})
export const SetTestRequest = Schema.Struct({ ...planFields, patch, acceptExitCode, config })
export const VerifyRedRequest = Schema.Struct({ acceptExitCode, commandsHash, config })
export const SetFixRequest = Schema.Struct({ patch })
export const VerifyGreenRequest = Schema.Struct({ ablate, commandsHash, config })
export const VerifyRegressionRequest = Schema.Struct({ suite, accept, acceptExitCode, commandsHash, config })
export const EmptyRequest = Schema.Record(Text, Schema.Never)

export const ProveRequest = Schema.Struct({
  repo,
  base: Text.annotate({ description: 'The commit with the bug' }),
  head: optional(Text, 'The commit with the test and the fix. Default: the working tree'),
  ...planFields,
  suite: Argv.annotate({ description: 'The command that runs the whole suite' }),
  accept,
  acceptExitCode,
  ablate,
  config,
})

export const ReplayOptions = Schema.Struct({ ablate, config })
export const ReplayRequest = Schema.Struct({
  repo,
  report: Schema.Record(Text, Schema.Unknown).annotate({ description: 'The content of a report.json' }),
  yes: optional(Schema.Boolean, "Agree to run the report's commands and code"),
  ...ReplayOptions.fields,
})

/** A patch from a file need not be text. */
export type WithPatchBytes<Request> = Omit<Request, 'patch'> & { patch?: string | Buffer | undefined }

/** Validates what the command line gathered. Flags that were not given are left out. */
export function checkRequest<T>(schema: Schema.Decoder<T>, fields: Record<string, unknown>): T {
  try {
    const given = Object.entries(fields).filter(([, value]) => value !== undefined)
    return Schema.decodeUnknownSync(schema)(Object.fromEntries(given), { errors: 'all' })
  } catch (error) {
    throw new UserError(`Invalid option: ${(error as Error).message}`)
  }
}

export function planOf(request: Schema.Struct.Type<typeof planFields>): Plan {
  const { target, suite, setup, junit, cwd = '', testPaths = [], sourcePaths = [] } = request
  return {
    target,
    ...(suite && { suite }),
    ...(setup && { setup }),
    cwd,
    ...(junit && { junit }),
    testPaths,
    sourcePaths,
  }
}
