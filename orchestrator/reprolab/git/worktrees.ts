import { existsSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { UserError } from '../../../common/errors.ts'
import { removeFolder } from '../files.ts'
import { type Git, nulSeparated } from './git.ts'
import { gitSays } from './messages.ts'
import { changesBetween, pathsOf, snapshot, withIndexOf } from './trees.ts'

export async function addWorktree(git: Git, folder: string, commit: string): Promise<void> {
  await git.text(['worktree', 'add', '--quiet', '--detach', '--no-checkout', folder, commit])
  await (await git.at(folder).withoutFilters()).text(['reset', '--quiet', '--hard', '--no-recurse-submodules'])
}

/** Works on a tree that is half made or already deleted. Never prunes, which would touch the user's own worktrees. */
export async function removeWorktree(git: Git, folder: string): Promise<void> {
  await removeFolder(folder)
  await git.attempt(['worktree', 'remove', '--force', '--force', folder])
}

export function isWorktree(folder: string): boolean {
  return existsSync(join(folder, '.git'))
}

export async function snapshotWorktree(git: Git, folder: string, tracked: string): Promise<string> {
  // Without this check git would climb to the user's checkout and take that for the worktree.
  if (isWorktree(folder)) return snapshot(await git.at(folder).withoutFilters(), tracked)
  throw new UserError(gitSays.noWorktree({ folder }), {
    code: 'missing_worktree',
    status: 409,
  })
}

/** Brings a worktree from one tree to another, except for the files that someone has edited there. */
export async function followTree(git: Git, folder: string, from: string, to: string): Promise<void> {
  const edits = await changesBetween(git, from, await snapshotWorktree(git, folder, from))
  const edited = new Set(pathsOf(edits))
  const changes = (await changesBetween(git, from, to)).filter(({ path }) => !edited.has(path))
  const written = pathsOf(changes.filter(({ kind }) => kind !== 'deleted'))
  for (const { kind, path } of changes) if (kind === 'deleted') await rm(join(folder, path), { force: true })
  if (written.length === 0) return
  await withIndexOf(await git.at(folder).withoutFilters(), to, (indexed) =>
    indexed.text(['checkout-index', '--force', '-z', '--stdin'], nulSeparated(written)),
  )
}
