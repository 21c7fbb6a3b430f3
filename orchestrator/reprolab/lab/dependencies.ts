import { constants, existsSync } from 'node:fs'
import { copyFile, lstat, mkdir, readdir, readlink, realpath, rename, stat, symlink } from 'node:fs/promises'
import { dirname, join, relative, resolve } from 'node:path'
import { UserError } from '../../user-error.ts'
import { ifPresent, pathWithin, removeFolder, sha256 } from '../files.ts'

const CACHES = new Set(['.cache', '.vite', '.vite-temp', '.vitest'])

// Folders are walked one at a time: a flood of file operations would hold up the server's other work.

/** Changes whenever anything in the folder does, since no program can set a file's ctime back. */
async function fingerprint(folder: string): Promise<string> {
  const entries = await readdir(folder, { withFileTypes: true })
  const files = entries.filter((entry) => !entry.isDirectory())
  const marks = await Promise.all(files.map(async ({ name }) => `${name}:${(await lstat(join(folder, name))).ctimeMs}`))
  for (const entry of entries) {
    if (entry.isDirectory()) marks.push(`${entry.name}:${await fingerprint(join(folder, entry.name))}`)
  }
  return sha256(marks.sort().join('/'))
}

/** Copies a node_modules folder. A link that led into the checkout, as a workspace's does, leads into the tree. */
async function copyModules(checkout: string, tree: string, place: string, signal: AbortSignal): Promise<void> {
  const source = await realpath(join(checkout, place))
  const destination = join(tree, place)

  async function copyLink(from: string, to: string): Promise<void> {
    const target = resolve(dirname(from), await readlink(from))
    const inModules = pathWithin(source, target)
    const inCheckout = pathWithin(checkout, target) ?? pathWithin(checkout, await realpath(target).catch(() => target))
    const twin = inModules === undefined ? join(tree, inCheckout ?? '') : join(destination, inModules)
    const link = inModules === undefined && inCheckout === undefined ? target : relative(dirname(to), twin) || '.'
    // Windows lets any user make a junction, and other systems ignore the type.
    const isFolder = (await stat(target).catch(() => undefined))?.isDirectory()
    await symlink(link, to, isFolder ? 'junction' : 'file')
  }

  async function copyFolder(from: string, to: string): Promise<void> {
    signal.throwIfAborted()
    await mkdir(to, { recursive: true })
    const entries = await readdir(from, { withFileTypes: true })
    const wanted = entries.filter(({ name }) => from !== source || !CACHES.has(name))
    const copies = wanted.map(async (entry) => {
      const paths = [join(from, entry.name), join(to, entry.name)] as const
      if (entry.isSymbolicLink()) await copyLink(...paths)
      else if (entry.isFile()) await copyFile(...paths, constants.COPYFILE_FICLONE)
    })
    await Promise.all(copies)
    for (const entry of wanted) if (entry.isDirectory()) await copyFolder(join(from, entry.name), join(to, entry.name))
  }

  await copyFolder(source, destination).catch(({ message }: Error) => {
    throw new UserError(`Cannot copy ${place} into a clean tree: ${message}`, { code: 'copy_failed' })
  })
}

/**
 * Lends copies of the checkout's node_modules folders to one tree after another.
 * Copying is the slow part of a gate, so a copy that comes back untouched is moved on to the next tree.
 */
export class Dependencies {
  readonly #checkout: string
  readonly #shelf: string
  readonly #fingerprints = new Map<string, string>()

  constructor(checkout: string, shelf: string) {
    this.#checkout = checkout
    this.#shelf = shelf
  }

  /** Resolves to the places that it filled. */
  async lend(tree: string, packageFolders: readonly string[], signal: AbortSignal): Promise<string[]> {
    const places = packageFolders
      .map((folder) => join(folder, 'node_modules'))
      .filter((place) => existsSync(join(this.#checkout, place)) && !existsSync(join(tree, place)))
    for (const place of places) {
      if (await this.#isReusable(place)) await rename(this.#shelved(place), join(tree, place))
      else {
        await copyModules(this.#checkout, tree, place, signal)
        this.#fingerprints.set(place, await fingerprint(join(tree, place)))
      }
    }
    return places
  }

  async takeBack(tree: string, places: readonly string[]): Promise<void> {
    // A junction holds the absolute path of its tree.
    if (process.platform === 'win32') return
    await mkdir(this.#shelf, { recursive: true })
    for (const place of places) {
      const copy = join(tree, place)
      if ((await ifPresent(lstat(copy)))?.isDirectory()) await rename(copy, this.#shelved(place))
    }
  }

  async #isReusable(place: string): Promise<boolean> {
    const copy = this.#shelved(place)
    if (!existsSync(copy)) return false
    for (const cache of CACHES) await removeFolder(join(copy, cache))
    if ((await fingerprint(copy)) === this.#fingerprints.get(place)) return true
    await removeFolder(copy)
    return false
  }

  #shelved(place: string): string {
    return join(this.#shelf, sha256(place))
  }
}
