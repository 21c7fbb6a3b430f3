import { copyFile, mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { ifPresent } from '../files.ts'
import type { Git } from './git.ts'
import type { Repository } from './repository.ts'
import { listTree, type TreeEntry, withIndexOf } from './trees.ts'
import { isWorktree } from './worktrees.ts'

const SUBMODULE_MODE = '160000'
const SHA256_LENGTH = 64

/** Submodules come from the checkout's own clones of them. One that it lacks stays empty. */
async function fillSubmodules(git: Git, entries: TreeEntry[], folder: string): Promise<void> {
  for (const { path, object } of entries.filter(({ mode }) => mode === SUBMODULE_MODE)) {
    const clone = git.at(join(git.folder, path))
    if (!isWorktree(clone.folder) || (await clone.attempt(['cat-file', '-e', object])).code !== 0) continue
    const prefix = `--prefix=${join(folder, path)}/`
    await withIndexOf(clone, object, (indexed) => indexed.text(['checkout-index', '--all', '--force', prefix]))
    await fillSubmodules(clone, await listTree(clone, object), join(folder, path))
  }
}

/**
 * Writes a tree into a new repository that only borrows the user's objects. Unlike a worktree it shares no settings,
 * branches or stash that a test could change, and leaves no registration behind after a crash.
 */
export async function checkOut(
  repository: Repository,
  baseline: string,
  tree: string,
  folder: string,
): Promise<TreeEntry[]> {
  const git = repository.git.at(folder)
  const gitDir = join(folder, '.git')
  await mkdir(folder, { recursive: true })
  await git.text(['init', '--template=', `--object-format=${baseline.length === SHA256_LENGTH ? 'sha256' : 'sha1'}`])
  await writeFile(join(gitDir, 'objects/info/alternates'), `${join(repository.commonDir, 'objects')}\n`)
  await writeFile(join(gitDir, 'HEAD'), `${baseline}\n`)
  await ifPresent(copyFile(join(repository.commonDir, 'shallow'), join(gitDir, 'shallow')))
  const [entries] = await Promise.all([listTree(git, tree), git.text(['read-tree', '--reset', '-u', tree])])
  await fillSubmodules(repository.git, entries, folder)
  return entries
}
