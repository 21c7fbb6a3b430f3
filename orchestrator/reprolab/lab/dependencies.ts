import * as fs from 'node:fs'
import { dirname, join, relative, resolve } from 'node:path'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { UserError } from '../../../common/errors.ts'
import { pathWithin } from '../../../common/files.ts'
import { removeFolder, sha256 } from '../files.ts'

const CACHES = new Set(['.cache', '.vite', '.vite-temp', '.vitest'])

/**
 * Visits everything below a node_modules folder but its caches, parents first. Over thousands of small files
 * synchronous calls are several times faster, and a pause before each folder keeps the server answering.
 */
async function walk(root: string, visit: (path: string, entry: fs.Dirent) => void): Promise<void> {
  const folders = ['']
  for (const folder of folders) {
    await nextTurn()
    for (const entry of fs.readdirSync(join(root, folder), { withFileTypes: true })) {
      const path = join(folder, entry.name)
      if (CACHES.has(path)) continue
      visit(path, entry)
      if (entry.isDirectory()) folders.push(path)
    }
  }
}

/** Changes whenever anything in the folder does, since no program can set a file's ctime back. */
async function fingerprint(folder: string): Promise<string> {
  const marks: string[] = []
  await walk(folder, (path) => marks.push(`${path}:${fs.lstatSync(join(folder, path)).ctimeMs}`))
  return sha256(marks.sort().join('\0'))
}

/** Copies a node_modules folder. A link that led into the checkout, as a workspace's does, leads into the tree. */
async function copyModules(checkout: string, tree: string, place: string, signal: AbortSignal): Promise<void> {
  const source = fs.realpathSync.native(join(checkout, place))
  const destination = join(tree, place)

  function twinOf(target: string): string | undefined {
    const inModules = pathWithin(source, target)
    if (inModules !== undefined) return join(destination, inModules)
    const inCheckout = pathWithin(checkout, fs.existsSync(target) ? fs.realpathSync.native(target) : target)
    return inCheckout === undefined ? undefined : join(tree, inCheckout)
  }

  function copyLink(from: string, to: string): void {
    const target = resolve(dirname(from), fs.readlinkSync(from))
    const twin = twinOf(target)
    // Windows lets any user make a junction, and other systems ignore the type.
    const type = fs.existsSync(target) && fs.statSync(target).isDirectory() ? 'junction' : 'file'
    fs.symlinkSync(twin === undefined ? target : relative(dirname(to), twin) || '.', to, type)
  }

  fs.mkdirSync(destination, { recursive: true })
  await walk(source, (path, entry) => {
    const [from, to] = [join(source, path), join(destination, path)]
    signal.throwIfAborted()
    if (entry.isDirectory()) fs.mkdirSync(to)
    else if (entry.isSymbolicLink()) copyLink(from, to)
    else if (entry.isFile()) fs.copyFileSync(from, to, fs.constants.COPYFILE_FICLONE)
  }).catch(({ message }: Error) => {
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
      .filter((place) => fs.existsSync(join(this.#checkout, place)) && !fs.existsSync(join(tree, place)))
    for (const place of places) {
      if (await this.#isReusable(place)) fs.renameSync(this.#shelved(place), join(tree, place))
      else {
        await copyModules(this.#checkout, tree, place, signal)
        this.#fingerprints.set(place, await fingerprint(join(tree, place)))
      }
    }
    return places
  }

  takeBack(tree: string, places: readonly string[]): void {
    // A junction holds the absolute path of its tree.
    if (process.platform === 'win32') return
    fs.mkdirSync(this.#shelf, { recursive: true })
    for (const place of places) {
      const copy = join(tree, place)
      if (fs.lstatSync(copy, { throwIfNoEntry: false })?.isDirectory()) fs.renameSync(copy, this.#shelved(place))
    }
  }

  async #isReusable(place: string): Promise<boolean> {
    const copy = this.#shelved(place)
    if (!fs.existsSync(copy)) return false
    for (const cache of CACHES) await removeFolder(join(copy, cache))
    if ((await fingerprint(copy)) === this.#fingerprints.get(place)) return true
    await removeFolder(copy)
    return false
  }

  #shelved(place: string): string {
    return join(this.#shelf, sha256(place))
  }
}
