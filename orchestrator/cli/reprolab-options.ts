import { resolve } from 'node:path'
import { buffer } from 'node:stream/consumers'
import type * as Schema from 'effect/Schema'
import { readAssignments } from '../../common/assignments.ts'
import { causeOf, UserError } from '../../common/errors.ts'
import { type Message } from '../../common/message.ts'
import { validate } from '../../common/validate.ts'
import { openHome } from '../installation.ts'
import { splitWords } from '../process/words.ts'
import { DEFAULT_CONFIG, withSettings } from '../reprolab/config.ts'
import { readInput } from '../reprolab/files.ts'
import { openRepository } from '../reprolab/git/repository.ts'
import { invalidIn } from '../reprolab/messages.ts'
import { type Places } from '../reprolab/prove.ts'
import { currentRun, findRun, type RunRef } from '../reprolab/runs/directory.ts'
import type { Caller } from '../reprolab/runs/session.ts'
import { say } from '../text/language.ts'
import { oneLine } from '../text/printable.ts'
import { type CommandLine, interruption } from './command.ts'
import { printed } from './reprolab-messages.ts'

const text = { type: 'string' } as const
const texts = { type: 'string', multiple: true } as const
const flag = { type: 'boolean' } as const

export const OPTIONS = {
  json: flag,
  repo: text,
  run: text,
  set: texts,
  base: text,
  head: text,
  patch: text,
  suite: text,
  setup: text,
  cwd: text,
  junit: text,
  'test-path': texts,
  'source-path': texts,
  accept: texts,
  'accept-exit-code': flag,
  ablate: flag,
  mutate: flag,
  strict: flag,
  out: text,
  yes: flag,
}

export type Option = keyof typeof OPTIONS
export type Line = CommandLine<typeof OPTIONS>

/** Reads the command line as a step's request. */
export function requestOf<Request>(schema: Schema.Decoder<Request>, { flags, rest }: Line): Request {
  const config = readAssignments(flags.set ?? [], DEFAULT_CONFIG)
  // Checked apart, since the request's schema has to ignore the flags that are not its own.
  withSettings(DEFAULT_CONFIG, config, '--set')
  const fields = Object.entries({
    ...flags,
    config,
    target: rest.length > 0 ? rest : undefined,
    suite: flags.suite === undefined ? undefined : splitWords(flags.suite),
    setup: flags.setup === undefined ? undefined : splitWords(flags.setup),
    testPaths: flags['test-path'],
    sourcePaths: flags['source-path'],
    acceptExitCode: flags['accept-exit-code'],
  })
  const given = Object.fromEntries(fields.filter(([, value]) => value !== undefined))
  return validate(schema, given, invalidIn.option(), { unknownFields: 'ignore' })
}

export function repoOf({ flags }: Line): string {
  return flags.repo ?? process.cwd()
}

export function placesOf(line: Line): Places {
  const { out } = line.flags
  return { repo: repoOf(line), out: out === undefined ? undefined : resolve(out) }
}

export function patchOf({ flags: { patch } }: Line): Promise<Buffer> | undefined {
  if (patch === undefined) return undefined
  return patch === '-' ? buffer(process.stdin) : readInput(patch)
}

export function terminalCaller(): Caller {
  const progress = (message: Message): void => console.error(oneLine(say(message)))
  let home: string | undefined
  try {
    home = openHome()
  } catch (error) {
    progress(printed.noSettings({ cause: causeOf(error) }))
  }
  return { home, env: process.env, signal: interruption(), progress }
}

/** The run named by --run, or else the current one of the repository. */
export async function runOf(caller: Caller, line: Line): Promise<RunRef> {
  const current = openRepository(repoOf(line), caller.env).then(currentRun)
  if (line.flags.run !== undefined) return findRun(caller.home, line.flags.run, await current.catch(() => undefined))
  const ref = await current
  if (ref) return ref
  throw new UserError(printed.noRun(), {
    code: 'no_run',
    details: { allowed: ['start'] },
  })
}
