import { randomBytes } from 'node:crypto'
import { existsSync } from 'node:fs'
import { glob, mkdtemp, readFile, realpath, rm } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { decodeText, writeAtomically } from '../../../common/files.ts'
import { runProcess } from '../../process/run.ts'
import type { Config } from '../config.ts'
import type { Argv, Attempt, Plan, Side } from '../records.ts'
import { readResults } from '../runners/index.ts'
import type { Observation, Results } from '../runners/results.ts'
import type { Preparation, TreeLayout } from '../runners/runner.ts'
import { scrubberFor } from '../secrets.ts'
import { treeEnvironment } from './environment.ts'
import { OutputLog } from './output-log.ts'
import { Redactor, withoutStackFrames } from './redactor.ts'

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

function excerptOf(tail: Buffer): string {
  const lines = withoutStackFrames(tail.toString()).trim().split('\n')
  return lines.slice(-EXCERPT_LINES).join('\n').slice(-EXCERPT_LENGTH).toWellFormed()
}

function countsOf({ tests }: Results): NonNullable<Attempt['counts']> {
  const counts = { passed: 0, failed: 0, errored: 0, skipped: 0 }
  for (const { status } of tests) counts[status] += 1
  return counts
}

/** Leaves out what the pattern reaches through a link, since these files may be deleted. */
async function filesMatching(cwd: string, pattern: string | undefined): Promise<string[]> {
  const paths: string[] = []
  for await (const entry of pattern ? glob(pattern, { cwd, withFileTypes: true }) : []) {
    const path = resolve(cwd, entry.parentPath, entry.name)
    if (entry.isFile() && (await realpath(path)) === path) paths.push(path)
  }
  return paths.sort()
}

async function readMatching(cwd: string, pattern: string | undefined): Promise<string[]> {
  const texts: string[] = []
  for (const path of await filesMatching(cwd, pattern)) texts.push(decodeText(await readFile(path)))
  return texts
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

  async run(command: Attempt['command'], argv: Argv): Promise<Observation> {
    const seen = await this.#observe(command, argv)
    if (this.#preparations.some((it) => it.shouldRetry?.(seen.excerpt))) return this.run(command, argv)
    this.#options.onAttempt(seen.attempt)
    return seen
  }

  async #observe(command: Attempt['command'], argv: Argv): Promise<Observation> {
    const { plan, config, treeId, signal } = this.#options
    const [layout, isTest] = [this.#layout, command !== 'setup']
    const cwd = isTest ? layout.cwd : layout.tree
    const events = await mkdtemp(join(layout.tree, '..', 'events-'))
    // Only a file that this very attempt writes may count.
    for (const stale of await filesMatching(cwd, plan.junit)) await rm(stale, { force: true })

    const env = treeEnvironment(this.#options.env, config.allowEnv, layout, this.#preparations)
    if (isTest) Object.assign(env, ...this.#preparations.map((it) => it.reporting?.(env)), { REPROLAB_EVENTS: events })
    const redactor = new Redactor(scrubberFor(this.#options.env), layout)
    const log = new OutputLog(config, () => redactor.lineByLine())
    const exit = await runProcess(argv, {
      cwd,
      env,
      timeoutMs: config.timeoutMs,
      graceMs: config.graceMs,
      maxOutputBytes: config.spillMaxBytes,
      treeId,
      signal,
      onOutput: (chunk, stream) => log.push(chunk, stream),
    })
    signal.throwIfAborted()

    const [eventLogs, junitFiles] = [await readMatching(events, '*.jsonl'), await readMatching(cwd, plan.junit)]
    const raw = isTest ? readResults({ eventLogs, junitFiles, stdout: decodeText(exit.stdout) }) : undefined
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
    const startError = exit.startError && (existsSync(cwd) ? exit.startError : `there is no folder ${cwd}`)
    return { attempt, results, startError: startError && redactor.message(startError), excerpt: excerptOf(tail) }
  }

  async #save(name: string, content: Buffer): Promise<string> {
    await writeAtomically(join(this.#options.outputFolder, name), content)
    return name
  }
}
