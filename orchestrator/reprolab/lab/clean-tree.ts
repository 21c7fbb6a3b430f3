import { existsSync } from 'node:fs'
import { copyFile, mkdir, symlink, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { ifPresent } from '../files.ts'
import type { Git } from '../git/git.ts'
import type { Repository } from '../git/repository.ts'
import { type Entry, listTree, withIndexOf } from '../git/trees.ts'
import { isWorktree } from '../git/worktrees.ts'

const SUBMODULE_MODE = '160000'
const SHA256_LENGTH = 64

/** Submodules come from the checkout's own clones of them. One that it lacks stays empty. */
async function fillSubmodules(git: Git, entries: Entry[], folder: string): Promise<void> {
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
): Promise<Entry[]> {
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

/** A virtual environment cannot be copied, since its scripts hold its path. A link lets `.venv/bin/pytest` work. */
export async function linkVirtualEnvironments(checkout: string, tree: string, folders: string[]): Promise<void> {
  for (const place of folders.flatMap((folder) => [join(folder, '.venv'), join(folder, 'venv')])) {
    if (!existsSync(join(checkout, place, 'pyvenv.cfg')) || existsSync(join(tree, place))) continue
    await symlink(join(checkout, place), join(tree, place), 'junction')
  }
}
