import { cp, mkdir, mkdtemp } from 'node:fs/promises'
import { join, posix } from 'node:path'
import { UserError } from '../../../common/errors.ts'
import { pathWithin } from '../../../common/files.ts'
import type { Config } from '../config.ts'
import { removeFolder } from '../files.ts'
import type { Repository } from '../git/repository.ts'
import type { Entry } from '../git/trees.ts'
import type { Attempt, Plan, Side } from '../records.ts'
import { REPORTERS_FOLDER } from '../runners/reporter-environment.ts'
import { scrubberFor } from '../secrets.ts'
import { Bench, type Observation } from './bench.ts'
import { checkOut, linkVirtualEnvironments } from './clean-tree.ts'
import { Dependencies } from './dependencies.ts'
import { type TreeLayout, treeEnvironment } from './environment.ts'
import { Redactor } from './redactor.ts'

export interface LabOptions {
  repository: Repository
  baseline: string
  plan: Plan
  config: Config
  env: NodeJS.ProcessEnv
  outputFolder: string
  /** An empty folder outside the repository, which the caller removes. */
  scratch: string
  treeId: string
  signal: AbortSignal
  onAttempt(attempt: Attempt): void
}

export class SetupFailure extends Error {
  readonly observation: Observation

  constructor(observation: Observation) {
    super('The set-up command failed.')
    this.observation = observation
  }
}

function foldersWith(entries: Entry[], names: RegExp): string[] {
  const manifests = entries.filter(({ path }) => names.test(posix.basename(path)))
  // A fixture's manifest describes no project.
  const folders = manifests.map(({ path }) => posix.dirname(path)).filter((path) => !/(^|\/)fixtures\//.test(path))
  return [...new Set(['.', ...folders])]
}

/** Makes the clean trees in which gates run, one at a time. */
export class Lab {
  readonly #options: LabOptions
  readonly #dependencies: Dependencies
  readonly #attempts: Attempt[] = []

  constructor(options: LabOptions) {
    if (pathWithin(options.repository.root, options.scratch) !== undefined) {
      throw new UserError(
        'Gates must run outside the checkout, but it holds the temporary folder. Set TMPDIR to another.',
      )
    }
    this.#options = options
    this.#dependencies = new Dependencies(options.repository.root, join(options.scratch, 'modules'))
  }

  /** The attempts since the last call. */
  takeAttempts(): Attempt[] {
    return this.#attempts.splice(0)
  }

  async inTree<T>(side: Side, content: string, work: (bench: Bench) => Promise<T>): Promise<T> {
    const { repository, baseline, plan, scratch, signal } = this.#options
    signal.throwIfAborted()
    // The name gives a test no hint of which side it is on.
    const room = await mkdtemp(join(scratch, 't'))
    const [tree, temp] = [join(room, 'tree'), join(room, 'tmp')]
    await mkdir(temp)
    const entries = await checkOut(repository, baseline, content, tree)
    const lent = await this.#dependencies.lend(tree, foldersWith(entries, /^package\.json$/), signal)
    const pythonProjects = foldersWith(entries, /^(pyproject\.toml|setup\.py|setup\.cfg)$/)
    // A set-up command may install packages, which must not land in the user's own environment.
    if (!plan.setup) await linkVirtualEnvironments(repository.root, tree, pythonProjects)
    const layout = { checkout: repository.root, tree, temp, cwd: join(tree, plan.cwd), pythonProjects }
    const bench = await this.#openBench(side, room, layout)

    if (plan.setup) {
      const setup = await bench.run('setup', plan.setup)
      if (setup.attempt.exitCode !== 0 || setup.attempt.timedOut) throw new SetupFailure(setup)
    }
    const result = await work(bench)
    this.#dependencies.takeBack(tree, lent)
    // A test may leave read-only folders behind, which is no reason to lose its result.
    await removeFolder(room).catch(() => {})
    return result
  }

  async #openBench(side: Side, room: string, layout: TreeLayout): Promise<Bench> {
    const { env, config, plan } = this.#options
    // A copy, so that Python writes no bytecode into Ballast's installation.
    const reporters = join(room, 'reporters')
    await cp(REPORTERS_FOLDER, reporters, { recursive: true })
    return new Bench({
      ...this.#options,
      side,
      layout,
      reporters,
      junit: plan.junit,
      env: treeEnvironment(env, config.allowEnv, layout),
      redactor: new Redactor(scrubberFor(env), layout),
      onAttempt: (attempt) => {
        this.#attempts.push(attempt)
        this.#options.onAttempt(attempt)
      },
    })
  }
}
