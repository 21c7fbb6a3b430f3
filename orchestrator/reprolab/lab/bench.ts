import { randomBytes } from 'node:crypto'
import { existsSync } from 'node:fs'
import { mkdtemp, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { decodeText, writeAtomically } from '../../../common/files.ts'
import { runProcess } from '../../process/run.ts'
import type { Config } from '../config.ts'
import type { Argv, Attempt, Side } from '../records.ts'
import { collectResults, junitFiles } from '../runners/collect.ts'
import { UNPAIRED_REPORTER, withReporters } from '../runners/reporter-environment.ts'
import type { Results, TestStatus } from '../runners/results.ts'
import type { TreeLayout } from './environment.ts'
import { OutputLog } from './output-log.ts'
import { type Redactor, withoutStackFrames } from './redactor.ts'

const EXCERPT_LINES = 30
const EXCERPT_LENGTH = 4000

/** Everything that one run of a command showed. */
export interface Observation {
  attempt: Attempt
  results: Results | undefined
  startError: string | undefined
  /** The end of the output. */
  excerpt: string
}

export interface BenchOptions {
  side: Side
  layout: TreeLayout
  env: NodeJS.ProcessEnv
  config: Config
  junit: string | undefined
  redactor: Redactor
  reporters: string
  outputFolder: string
  treeId: string
  signal: AbortSignal
  onAttempt(attempt: Attempt): void
}

function excerptOf(tail: Buffer): string {
  const lines = withoutStackFrames(tail.toString()).trim().split('\n')
  return lines.slice(-EXCERPT_LINES).join('\n').slice(-EXCERPT_LENGTH).toWellFormed()
}

function countsOf({ tests }: Results): Record<TestStatus, number> {
  const counts = { passed: 0, failed: 0, errored: 0, skipped: 0 }
  for (const { status } of tests) counts[status] += 1
  return counts
}

/** Runs commands in one clean tree. */
export class Bench {
  readonly #options: BenchOptions
  #spareDestination = false

  constructor(options: BenchOptions) {
    this.#options = options
  }

  async run(command: Attempt['command'], argv: Argv): Promise<Observation> {
    let seen = await this.#observe(command, argv)
    if (!this.#spareDestination && seen.excerpt.includes(UNPAIRED_REPORTER)) {
      this.#spareDestination = true
      seen = await this.#observe(command, argv)
    }
    this.#options.onAttempt(seen.attempt)
    return seen
  }

  async #observe(command: Attempt['command'], argv: Argv): Promise<Observation> {
    const { side, layout, env, config, junit, redactor, reporters, treeId, signal } = this.#options
    const cwd = command === 'setup' ? layout.tree : layout.cwd
    const eventsFolder = await mkdtemp(join(layout.tree, '..', 'events-'))
    // Only a file that this very attempt writes may count.
    for (const stale of await junitFiles(cwd, junit)) await rm(stale, { force: true })

    const reporting = { ...layout, reporters, eventsFolder, spareDestination: this.#spareDestination }
    const log = new OutputLog(config, () => redactor.lineByLine())
    const exit = await runProcess(argv, {
      cwd,
      env: command === 'setup' ? env : withReporters(env, reporting),
      timeoutMs: config.timeoutMs,
      graceMs: config.graceMs,
      maxOutputBytes: config.spillMaxBytes,
      treeId,
      signal,
      onOutput: (chunk, stream) => log.push(chunk, stream),
    })
    signal.throwIfAborted()

    const sources = { eventsFolder, junitFiles: await junitFiles(cwd, junit), stdout: decodeText(exit.stdout) }
    const raw = command === 'setup' ? undefined : await collectResults(sources)
    const results = raw && redactor.results(raw)
    const output = log.end()
    const attempt: Attempt = {
      side,
      command,
      exitCode: exit.code ?? null,
      signal: exit.signal ?? null,
      timedOut: exit.timedOut,
      durationMs: exit.durationMs,
      runners: results?.runners ?? [],
      ...(results && { counts: countsOf(results) }),
      ...(await this.#save(`${side}-${command}-${randomBytes(4).toString('hex')}`, output)),
      droppedBytes: output.droppedBytes,
    }
    const startError = exit.startError && (existsSync(cwd) ? exit.startError : `there is no folder ${cwd}`)
    return {
      attempt,
      results,
      startError: startError && redactor.message(startError),
      excerpt: excerptOf(output.tail),
    }
  }

  async #save(
    name: string,
    { tail, spill }: { tail: Buffer; spill: Buffer },
  ): Promise<Pick<Attempt, 'output' | 'spill'>> {
    const names = { output: `${name}.log`, spill: `${name}.spill.log` }
    await writeAtomically(join(this.#options.outputFolder, names.output), tail)
    if (spill.length === 0) return { output: names.output }
    await writeAtomically(join(this.#options.outputFolder, names.spill), spill)
    return names
  }
}
