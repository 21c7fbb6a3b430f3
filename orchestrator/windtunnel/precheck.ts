import { isAbsolute } from 'node:path'
import { cleanEnvironment } from '../process/environment.ts'
import { runProcess } from '../process/run.ts'
import { splitWords } from '../process/words.ts'
import { UserError } from '../user-error.ts'
import { type Check, check, type Finding, fail } from './check.ts'
import type { Surroundings } from './options.ts'
import { scrub } from './runner/scrub.ts'
import type { Plugin } from './subject.ts'
import { describeExit } from './text.ts'

const LIMIT_MS = 600_000
const MAX_OUTPUT_BYTES = 8192
const PLACEHOLDER = '{}'

interface Scan extends Surroundings {
  command: string
  scratch: string
  signal: AbortSignal
}

async function scan(path: string, { command, cwd, env, signal }: Scan): Promise<Finding | undefined> {
  const words = splitWords(command)
  if (words.length === 0) throw new UserError('The precheck command is empty.')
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

/** Runs the user's scanner on each part of a plugin. */
export async function precheck(plugin: Plugin, options: Scan): Promise<Check[]> {
  const findings: (Finding | undefined)[] = []
  for (const path of plugin.code) {
    if (!isAbsolute(path)) throw new UserError(`The precheck needs a path for ${path}. Give its folder as "plugin".`)
    findings.push(await scan(path, options))
  }
  return scrub(check('L0.precheck', findings), { '<scratch>': options.scratch })
}
