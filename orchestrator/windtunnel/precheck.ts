import { isAbsolute } from 'node:path'
import * as Effect from 'effect/Effect'
import { cleanEnvironment } from '../process/environment.ts'
import { runProcess } from '../process/run.ts'
import { splitWords } from '../process/words.ts'
import { UserError } from '../user-error.ts'
import { type Check, check, type Finding, fail } from './check.ts'
import type { Surroundings } from './options.ts'
import { scrub } from './scrub.ts'
import type { Plugin } from './subject.ts'
import { describeExit } from './text.ts'

const LIMIT_MS = 600_000
const MAX_OUTPUT_BYTES = 8192
const PLACEHOLDER = '{}'

interface Place extends Surroundings {
  scratch: string
}

async function scan(
  path: string,
  words: string[],
  { cwd, env }: Place,
  signal: AbortSignal,
): Promise<Finding | undefined> {
  if (!isAbsolute(path)) throw new UserError(`The precheck needs a path for ${path}. Give its folder as "plugin".`)
  const argv = words.includes(PLACEHOLDER)
    ? words.map((word) => (word === PLACEHOLDER ? path : word))
    : [...words, path]
  const limits = { timeoutMs: LIMIT_MS, maxOutputBytes: MAX_OUTPUT_BYTES }
  const result = await runProcess(argv, { cwd, env: cleanEnvironment(env), signal, ...limits })
  if (result.startError) throw new UserError(`The precheck ${describeExit(result)}, so nothing was loaded.`)
  if (result.timedOut) throw new UserError(`The precheck took over ${LIMIT_MS / 1000} s, so nothing was loaded.`)
  if (result.code === 0) return undefined
  const output = `${result.stdout.toString()}${result.stderr.toString()}`.trim()
  return fail(`The scanner ${describeExit(result)} for ${path}, so it was not loaded. Deal with its findings.`, output)
}

/** Runs the user's scanner, if there is one, on each part of each plugin. */
export function precheck(
  plugins: readonly Plugin[],
  command: string | undefined,
  place: Place,
): Effect.Effect<Map<Plugin, Check[]>> {
  return Effect.gen(function* () {
    const scans = new Map<Plugin, Check[]>()
    if (command === undefined) return scans
    const words = splitWords(command)
    if (words.length === 0) throw new UserError('The precheck command is empty.')
    for (const plugin of plugins) {
      const findings = yield* Effect.forEach(plugin.code, (path) =>
        Effect.promise((signal) => scan(path, words, place, signal)),
      )
      scans.set(plugin, scrub(check('L0.precheck', findings), { '<scratch>': place.scratch, '.': place.cwd }))
    }
    return scans
  })
}
