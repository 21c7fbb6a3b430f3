import { randomBytes } from 'node:crypto'
import { existsSync } from 'node:fs'
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises'
import { join, relative, sep } from 'node:path'
import { decodeText } from '../../../common/files.ts'
import { type RunResult, runProcess } from '../../process/run.ts'
import type { Config } from '../config.ts'
import type { Argv, Attempt, Plan, Side } from '../records.ts'
import { readResults } from '../runners/index.ts'
import { type Observation, type Results, settleUnfinished } from '../runners/results.ts'
import type { Coverage, MissedLines, Preparation, TreeLayout } from '../runners/runner.ts'
import { scrubberFor } from '../secrets.ts'
import { treeEnvironment } from './environment.ts'
import { OutputLog } from './output-log.ts'
import { Redactor, withoutStackFrames } from './redactor.ts'
import { filesMatching, readAll } from './result-files.ts'

const EXCERPT_LINES = 30
const EXCERPT_LENGTH = 4000

/** What all the trees of one step have in common. */
export interface TreeOptions {
  plan: Plan
  config: Config
  env: NodeJS.ProcessEnv
  outputFolder: string
  /** Marks every process, so that the next step can end those that a killed one leaves. */
  treeId: string
  signal: AbortSignal
  onAttempt(attempt: Attempt): void
}

interface Extras {
  coverage?: Coverage
  timeoutMs?: number
}

function excerptOf(tail: Buffer): string {
  const lines = withoutStackFrames(tail.toString()).trim().split('\n')
  return lines.slice(-EXCERPT_LINES).join('\n').slice(-EXCERPT_LENGTH).toWellFormed()
}

function countsOf({ tests }: Results): NonNullable<Attempt['counts']> {
  const counts = { passed: 0, failed: 0, errored: 0, skipped: 0 }
  for (const { status } of tests) counts[status === 'timed-out' || status === 'crashed' ? 'failed' : status] += 1
  return counts
}

/** A tree that is ready to run commands. */
export class CleanTree {
  readonly #side: Side
  readonly #layout: TreeLayout
  readonly #preparations: Preparation[]
  readonly #options: TreeOptions

  constructor(side: Side, layout: TreeLayout, preparations: Preparation[], options: TreeOptions) {
    this.#side = side
    this.#layout = layout
    this.#preparations = preparations
    this.#options = options
  }

  async run(command: Attempt['command'], argv: Argv, extras: Extras = {}): Promise<Observation> {
    const seen = await this.#observe(command, argv, extras)
    if (this.#preparations.some((it) => it.shouldRetry?.(seen.excerpt))) return this.run(command, argv, extras)
    this.#options.onAttempt(seen.attempt)
    return seen
  }

  /** Runs a command once more, if one of its runners can tell which lines of `files` it reaches. */
  async missedLines(argv: Argv, files: string[], runners: readonly string[]): Promise<MissedLines> {
    const folder = await mkdtemp(join(this.#layout.tree, '..', 'coverage-'))
    const coverage = this.#preparations.map((it) => it.coverage?.({ folder, files, runners })).find(Boolean)
    if (!coverage) return new Map()
    const { attempt, results } = await this.run('coverage', argv, { coverage })
    // Measuring can itself break a test, which then stops short.
    return results?.complete && attempt.counts?.passed && !attempt.counts.failed ? coverage.read() : new Map()
  }

  async #observe(command: Attempt['command'], argv: Argv, { coverage, timeoutMs }: Extras): Promise<Observation> {
    const { plan, config, treeId, signal } = this.#options
    const [layout, isTest] = [this.#layout, command !== 'setup']
    const cwd = isTest ? layout.cwd : layout.tree
    const events = await mkdtemp(join(layout.tree, '..', 'events-'))
    // Only a file that this very attempt writes may count.
    const stale = [
      await filesMatching(cwd, plan.junit),
      ...(await Promise.all(this.#preparations.map((it) => this.#resultFiles(it)))),
    ]
    for (const path of stale.flat()) await rm(path, { force: true })

    const env = treeEnvironment(this.#options.env, config.allowEnv, layout, this.#preparations)
    if (command !== 'setup')
      Object.assign(env, ...this.#preparations.map((it) => it.reporting?.(env, command)), { REPROLAB_EVENTS: events })
    Object.assign(env, coverage?.variables(env))
    const redactor = new Redactor(scrubberFor(this.#options.env), layout)
    const log = new OutputLog(config, () => redactor.lineByLine())
    const adapted = this.#preparations.reduce((words, it) => it.adapt?.(words) ?? words, argv)
    const exit = await runProcess(adapted, {
      cwd,
      env,
      timeoutMs: Math.min(config.timeoutMs, timeoutMs ?? config.timeoutMs),
      graceMs: config.graceMs,
      maxOutputBytes: config.spillMaxBytes,
      treeId,
      signal,
      onOutput: (chunk, stream) => log.push(chunk, stream),
    })
    signal.throwIfAborted()

    const raw = isTest ? await this.#read(exit, events) : undefined
    const results = raw && redactor.results(raw)
    const { tail, spill, droppedBytes } = log.end()
    const name = `${this.#side}-${command}-${randomBytes(4).toString('hex')}`
    const attempt: Attempt = {
      side: this.#side,
      command,
      exitCode: exit.code ?? null,
      signal: exit.signal ?? null,
      timedOut: exit.timedOut,
      durationMs: exit.durationMs,
      runners: results?.runners ?? [],
      ...(results && { counts: countsOf(results) }),
      output: await this.#save(`${name}.log`, tail),
      ...(spill.length > 0 && { spill: await this.#save(`${name}.spill.log`, spill) }),
      droppedBytes,
    }
    const startError = exit.startError && redactor.message(exit.startError)
    const missingFolder = startError && !existsSync(cwd) ? plan.cwd : undefined
    return { attempt, results, startError, missingFolder, excerpt: excerptOf(tail) }
  }

  /** A file of that name that the repository holds is a fixture, or forged. */
  async #resultFiles({ resultFiles }: Preparation): Promise<string[]> {
    const { tree, paths } = this.#layout
    const found = await filesMatching(tree, resultFiles)
    return found.filter((path) => !paths.includes(relative(tree, path).replaceAll(sep, '/')))
  }

  async #read(exit: RunResult, events: string): Promise<Results | undefined> {
    const [stdout, stderr] = [decodeText(exit.stdout), decodeText(exit.stderr)]
    const parsed: Results[] = []
    for (const preparation of this.#preparations) {
      const own = preparation.read?.({ stdout, stderr, files: await readAll(await this.#resultFiles(preparation)) })
      // Where the start of the output is gone, so are its tests.
      if (own) parsed.push({ ...own, complete: own.complete && (!exit.truncated || Boolean(preparation.resultFiles)) })
    }
    const junitFiles = await readAll(await filesMatching(this.#layout.cwd, this.#options.plan.junit))
    const eventLogs = await readAll(await filesMatching(events, '*.jsonl'))
    const results = await readResults({ junitFiles, eventLogs, parsed, stdout })
    return (
      results && settleUnfinished(results, { timedOut: exit.timedOut, succeeded: exit.code === 0 && !exit.timedOut })
    )
  }

  async #save(name: string, content: Buffer): Promise<string> {
    await mkdir(this.#options.outputFolder, { recursive: true })
    await writeFile(join(this.#options.outputFolder, name), content)
    return name
  }
}
