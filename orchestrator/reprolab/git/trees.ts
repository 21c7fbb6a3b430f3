import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { UserError } from '../../../common/errors.ts'
import { anywhere } from '../files.ts'
import { globsOf } from '../runners/index.ts'
import { type Git, nulSeparated } from './git.ts'
import { gitSays } from './messages.ts'

// Everything here works on git's tree objects through an index of its own, so no checkout's index is ever written.

export interface TreeEntry {
  path: string
  mode: string
  object: string
}

/** A path that differs between two trees. `mode` and `object` describe the second one. */
export interface Change extends TreeEntry {
  kind: 'added' | 'modified' | 'deleted'
}

/** Never new work, even where no ignore rule names them. */
const CLUTTER = [...globsOf('caches'), ...globsOf('installed'), '.DS_Store']
const isCache = anywhere(...globsOf('caches').map((name) => `${name}/**`))

export async function withIndexOf<T>(git: Git, tree: string, work: (indexed: Git) => Promise<T>): Promise<T> {
  const index = join(tmpdir(), `reprolab-index-${randomUUID()}`)
  try {
    const indexed = git.withIndex(index)
    await indexed.text(['read-tree', tree])
    return await work(indexed)
  } finally {
    await rm(index, { force: true })
  }
}

/** Files whose edits the checkout's index is told to overlook. Those that a sparse checkout lacks are not deleted. */
async function overlookedFiles(git: Git): Promise<string[]> {
  return (await git.list(['ls-files', '-z', '-v'])).flatMap((line) => {
    const [tag, path] = [line.charAt(0), line.slice(2)]
    const sparse = tag.toUpperCase() === 'S'
    return tag === 'h' || (sparse && existsSync(join(git.folder, path))) ? [path] : []
  })
}

/** The files of a working folder as a tree, untracked ones included. `tracked` says which ignored files count. */
export async function snapshot(git: Git, tracked: string): Promise<string> {
  const suspects = await Promise.all([
    git.list(['diff-index', '-z', '--name-only', '--no-renames', '--ignore-submodules=dirty', tracked, '--']),
    overlookedFiles(git),
    git.list(['ls-files', '-z', '--others', '--exclude-standard', ...CLUTTER.map((name) => `--exclude=${name}`)]),
  ])
  // A trailing slash marks another repository inside this one.
  const paths = suspects.flat().filter((path) => !path.endsWith('/') && !isCache(path))
  return withIndexOf(git, tracked, async (indexed) => {
    await indexed.text(['update-index', '--add', '--remove', '--replace', '-z', '--stdin'], nulSeparated(paths))
    return indexed.text(['write-tree'])
  })
}

export async function listTree(git: Git, tree: string): Promise<TreeEntry[]> {
  return (await git.list(['ls-tree', '-r', '-z', tree])).map((line) => {
    const tab = line.indexOf('\t')
    const [mode = '', , object = ''] = line.slice(0, tab).split(' ')
    return { path: line.slice(tab + 1), mode, object }
  })
}

export async function changesBetween(git: Git, from: string, to: string): Promise<Change[]> {
  const raw = await git.text(['diff-tree', '-r', '-z', '--no-renames', from, to])
  return [...raw.matchAll(/:\d+ (\d+) \w+ (\w+) (\w)\0([^\0]+)\0/g)].map(
    ([, mode = '', object = '', letter, path = '']) => ({
      path,
      mode,
      object,
      kind: letter === 'A' ? 'added' : letter === 'D' ? 'deleted' : 'modified',
    }),
  )
}

export function pathsOf(entries: readonly TreeEntry[]): string[] {
  return entries.map(({ path }) => path)
}

export function withChanges(git: Git, tree: string, changes: readonly Change[]): Promise<string> {
  return withIndexOf(git, tree, async (indexed) => {
    const lines = changes.map(({ mode, object, path }) => `${mode} ${object}\t${path}`)
    await indexed.text(['update-index', '-z', '--index-info'], nulSeparated(lines))
    return indexed.text(['write-tree'])
  })
}

export function diff(git: Git, from: string, to: string, renames: '-M' | '--no-renames' = '-M'): Promise<Buffer> {
  return git.bytes(['diff-tree', '-p', '--binary', '--full-index', renames, from, to])
}

export function applyPatch(git: Git, tree: string, patch: Buffer, flags: readonly string[] = []): Promise<string> {
  return withIndexOf(git, tree, async (indexed) => {
    const apply = ['apply', '--cached', '--whitespace=nowarn', '--no-ignore-whitespace', ...flags]
    const applied = patch.length > 0 ? await indexed.attempt(apply, patch) : undefined
    if (applied && applied.code !== 0) {
      const reason = applied.stderr.toString().trim()
      throw new UserError(gitSays.doesNotApply({ cause: reason }), { code: 'patch_does_not_apply' })
    }
    return indexed.text(['write-tree'])
  })
}

/** Latin-1 text keeps every byte of a file as it is. */
export async function readBytes(git: Git, tree: string, path: string): Promise<string> {
  return (await git.bytes(['cat-file', 'blob', `${tree}:${path}`])).toString('latin1')
}

export function writeBlob(git: Git, latin1: string): Promise<string> {
  return git.text(['hash-object', '-w', '--no-filters', '--stdin'], Buffer.from(latin1, 'latin1'))
}
