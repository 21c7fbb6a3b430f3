import { statSync } from 'node:fs'
import { isAbsolute, sep } from 'node:path'
import * as Effect from 'effect/Effect'
import { UserError } from '../../../common/errors.ts'
import { pathWithin } from '../../../common/files.ts'
import { cleanEnvironment } from '../../process/environment.ts'
import { runProcess } from '../../process/run.ts'
import { splitWords } from '../../process/words.ts'
import { type Check, type CheckFinding, check, fail } from '../check.ts'
import type { Surroundings } from '../options.ts'
import { packageAround } from '../support/files.ts'
import { scrub } from '../support/scrub.ts'
import { describeExit } from '../support/text.ts'
import { isPluginPackage } from './manifest.ts'
import { scanning } from './messages.ts'
import type { Plugin } from './plugin.ts'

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
): Promise<CheckFinding | undefined> {
  const argv = words.includes(PLACEHOLDER)
    ? words.map((word) => (word === PLACEHOLDER ? path : word))
    : [...words, path]
  const limits = { timeoutMs: LIMIT_MS, maxOutputBytes: MAX_OUTPUT_BYTES }
  const result = await runProcess(argv, { cwd, env: cleanEnvironment(env), signal, ...limits })
  if (result.startError) throw new UserError(scanning.didNotRun({ exit: describeExit(result) }))
  if (result.timedOut) throw new UserError(scanning.tooSlow({ seconds: LIMIT_MS / 1000 }))
  if (result.code === 0) return undefined
  const output = `${result.stdout.toString()}${result.stderr.toString()}`.trim()
  return fail(scanning.refused({ exit: describeExit(result), path }), output)
}

/** A module of a plugin's package, or of an installed one, is scanned with the rest of that package. */
export function packageToScan(file: string): string | undefined {
  const folder = packageAround(file)
  return folder && (folder.split(sep).includes('node_modules') || isPluginPackage(folder)) ? folder : undefined
}

/** The user's scanner, and what it has said so far. It sees nothing twice. */
export class Precheck {
  readonly #words: string[]
  readonly #place: Place
  /** A refusal or `undefined`, by file or folder. */
  readonly #verdicts = new Map<string, CheckFinding | undefined>()

  constructor(command: string, place: Place) {
    this.#words = splitWords(command)
    this.#place = place
    if (this.#words.length === 0) throw new UserError(scanning.empty())
  }

  get accepted(): string[] {
    return [...this.#verdicts].flatMap(([path, refusal]) => (refusal ? [] : [path]))
  }

  /** Why a file or folder may not be loaded, if it may not. */
  refusalOf(path: string): Effect.Effect<CheckFinding | undefined> {
    return Effect.promise(async (signal) => {
      if (!isAbsolute(path)) throw new UserError(scanning.needsPath({ name: path }))
      const target = statSync(path).isDirectory() ? path : (packageToScan(path) ?? path)
      const known = this.knownRefusalOf(path)
      if (known || this.#verdicts.has(target)) return known
      this.#verdicts.set(target, await scan(target, this.#words, this.#place, signal))
      return this.#verdicts.get(target)
    })
  }

  /** Whatever lies in a refused folder is refused. */
  knownRefusalOf(path: string): CheckFinding | undefined {
    return [...this.#verdicts].find(([scanned, refusal]) => refusal && pathWithin(scanned, path) !== undefined)?.[1]
  }

  check({ code }: Plugin): Effect.Effect<Check[]> {
    const folders = { '<scratch>': this.#place.scratch, '.': this.#place.cwd }
    const refusals = Effect.forEach(code, (path) => this.refusalOf(path))
    return Effect.map(refusals, (findings) => scrub(check('L0.precheck', findings), folders))
  }
}
