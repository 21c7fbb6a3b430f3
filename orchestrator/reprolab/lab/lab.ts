import { cp, mkdir, mkdtemp } from 'node:fs/promises'
import { join } from 'node:path'
import { UserError } from '../../../common/errors.ts'
import { pathWithin } from '../../../common/files.ts'
import { removeFolder } from '../files.ts'
import { checkOut } from '../git/check-out.ts'
import type { Repository } from '../git/repository.ts'
import { pathsOf } from '../git/trees.ts'
import { fileSays } from '../messages.ts'
import type { Side } from '../records.ts'
import { RUNNERS } from '../runners/index.ts'
import type { Observation } from '../runners/results.ts'
import type { Preparation } from '../runners/runner.ts'
import { CleanTree, type TreeOptions } from './clean-tree.ts'

export interface LabOptions extends TreeOptions {
  repository: Repository
  baseline: string
  /** An empty folder outside the repository, which the caller removes. */
  scratch: string
}

/** Checks out `content`, a tree id, into a new folder, and deletes that after `work`. */
export type InCleanTree = <T>(side: Side, content: string, work: (tree: CleanTree) => Promise<T>) => Promise<T>

export class SetupFailure extends Error {
  readonly observation: Observation

  constructor(observation: Observation) {
    super('The set-up command failed.')
    this.observation = observation
  }
}

/** Makes the clean trees in which gates run, one at a time. */
export function cleanTrees(options: LabOptions): InCleanTree {
  const { repository, baseline, plan, scratch, signal } = options
  if (pathWithin(repository.root, scratch) !== undefined) {
    throw new UserError(fileSays.tempInCheckout())
  }
  const conditions = { hasSetup: Boolean(plan.setup), timeoutMs: options.config.timeoutMs, signal }
  return async (side, content, work) => {
    signal.throwIfAborted()
    // A random name, so that a test cannot tell which side it is on.
    const parent = await mkdtemp(join(scratch, 't'))
    const [tree, temp, reporters] = [join(parent, 'tree'), join(parent, 'tmp'), join(parent, 'reporters')]
    await mkdir(temp)
    const [entries] = await Promise.all([
      checkOut(repository, baseline, content, tree),
      // A copy, so that Python writes no bytecode into Ballast's installation.
      cp(join(import.meta.dirname, '../runners/reporters'), reporters, { recursive: true }),
    ])
    const paths = pathsOf(entries)
    const layout = {
      checkout: repository.root,
      tree,
      cwd: join(tree, plan.cwd),
      temp,
      reporters,
      shared: scratch,
      paths,
    }
    const preparations: Preparation[] = []
    for (const runner of RUNNERS) preparations.push((await runner.prepare?.(layout, conditions)) ?? {})
    const cleanTree = new CleanTree(side, layout, preparations, options)

    const setup = plan.setup && (await cleanTree.run('setup', plan.setup))
    if (setup && (setup.attempt.exitCode !== 0 || setup.attempt.timedOut)) throw new SetupFailure(setup)
    const result = await work(cleanTree)
    for (const preparation of preparations) await preparation.finish?.()
    // A test may leave read-only folders behind, which is no reason to lose its result.
    await removeFolder(parent).catch(() => {})
    return result
  }
}
