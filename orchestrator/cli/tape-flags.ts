import { UserError } from '../../common/errors.ts'
import { openTape, type Tape, type TapeOptions } from '../../proxy/index.ts'
import { dshHome } from '../dsh/home.ts'
import { readRecord } from '../dsh/setup/record.ts'
import { printable } from '../text/printable.ts'
import type { CommandLine } from './command.ts'

export const tapeFlags = {
  record: { type: 'string' },
  replay: { type: 'string' },
  strict: { type: 'boolean', default: false },
} as const

export const tapeFlagsHelp = `  --record DIR        Record every reply on a tape in DIR (see docs/tapes.md)
  --replay DIR        Answer from that tape alone, with no key and no network. The agent's tools really run.
  --strict            With --replay: refuse a request whose prompt or tool results have drifted`

/** DSH does not start without a key. */
export function withStandInKey(env: NodeJS.ProcessEnv, tape: Tape | undefined): NodeJS.ProcessEnv {
  return tape?.source && !env.DEEPSEEK_API_KEY?.trim() ? { ...env, DEEPSEEK_API_KEY: 'no-key' } : env
}

/** A DSH that was set up ignores DEEPSEEK_BASE_URL. It would pass the tape by, and pay for a task that should be free. */
export function checkReachesTape(serverUrl: string, env: NodeJS.ProcessEnv): void {
  const edit = readRecord(dshHome(env))?.edits.findLast(({ keys }) => keys.at(-1) === 'baseURL')
  const port = URL.parse(String(edit?.value))?.port
  if (port === undefined || port === new URL(serverUrl).port) return
  throw new UserError(
    `After "ballast setup", DSH sends its requests to port ${port}, and would pass the tape by. ` +
      `Run "ballast stop" and give --port ${port}, or set DSH_HOME to another folder.`,
  )
}

export function printTapeNews(text: string): void {
  console.error(`ballast: ${printable(text)}`)
}

export async function tapeFrom(
  { record, replay, strict, relay }: CommandLine<typeof tapeFlags>['flags'] & { relay?: string | undefined },
  use: Pick<TapeOptions, 'repeats' | 'tell'>,
): Promise<Tape | undefined> {
  const folder = record ?? replay
  if (record !== undefined && replay !== undefined) throw new UserError('Give --record or --replay, not both.')
  if (strict && replay === undefined) throw new UserError('--strict goes with --replay.')
  if (replay !== undefined && relay !== undefined) throw new UserError('--replay uses no network, so no --relay.')
  if (folder === undefined) return undefined
  if (folder.trim() === '') throw new UserError(`--${record === undefined ? 'replay' : 'record'} needs a folder.`)
  const mode = record === undefined ? (strict ? 'strict' : 'replay') : 'record'
  return openTape({ mode, folder, cwd: process.cwd(), env: process.env, ...use })
}

/** Prints how it went, and says whether that was well. */
export async function finishTape(tape: Tape | undefined): Promise<boolean> {
  if (!tape) return true
  const { isGood, summary } = await tape.finish()
  printTapeNews(summary)
  return isGood
}
