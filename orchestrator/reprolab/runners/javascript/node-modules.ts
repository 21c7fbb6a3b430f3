import { constants, type Dirent, existsSync } from 'node:fs'
import * as fs from 'node:fs/promises'
import { dirname, join, relative, resolve } from 'node:path'
import { causeOf, UserError } from '../../../../common/errors.ts'
import { decodeText, pathWithin } from '../../../../common/files.ts'
import { fieldsOf, type JsonObject, parseJson } from '../../../../common/json.ts'
import { runProcess } from '../../../process/run.ts'
import { ifPresent, removeFolder, sha256 } from '../../files.ts'
import { fileSays } from '../../messages.ts'
import { projectFolders, type TreeLayout } from '../runner.ts'

const CACHES = ['.cache', '.vite', '.vite-temp', '.vitest']
/** Without EXCL, Node truncates each new file, and ext4 then writes it to disk at once: four times slower. */
const COPY_MODE = constants.COPYFILE_EXCL | constants.COPYFILE_FICLONE
/** Few enough that the proxy's own file and DNS work does not queue behind them. */
const FOLDERS_AT_ONCE = 8

/** Visits everything below a node_modules folder but its caches, parents first. */
async function walk(root: string, visit: (path: string, entry: Dirent) => Promise<unknown>): Promise<void> {
  const folders = ['']
  async function visitFolder(folder: string): Promise<void> {
    for (const entry of await fs.readdir(join(root, folder), { withFileTypes: true })) {
      const path = join(folder, entry.name)
      if (CACHES.includes(path)) continue
      await visit(path, entry)
      if (entry.isDirectory()) folders.push(path)
    }
  }
  while (folders.length > 0) {
    const level = folders.splice(0).values()
    const visits = Array.from({ length: FOLDERS_AT_ONCE }, async () => {
      for (const folder of level) await visitFolder(folder)
    })
    // After a failure, nothing may go on writing while the tree is deleted.
    await Promise.all(visits).finally(() => Promise.allSettled(visits))
  }
}

/** A link that led into the checkout, as a workspace's does, leads into the tree. */
async function copyModules({ checkout, tree }: TreeLayout, place: string, signal: AbortSignal): Promise<void> {
  const source = await fs.realpath(join(checkout, place))
  const destination = join(tree, place)

  async function twinOf(target: string): Promise<string | undefined> {
    const inModules = pathWithin(source, target)
    if (inModules !== undefined) return join(destination, inModules)
    const inCheckout = pathWithin(checkout, await fs.realpath(target).catch(() => target))
    return inCheckout === undefined ? undefined : join(tree, inCheckout)
  }

  async function copyLink(from: string, to: string): Promise<void> {
    const target = resolve(dirname(from), await fs.readlink(from))
    const twin = await twinOf(target)
    // Windows lets any user make a junction, and other systems ignore the type.
    const type = (await fs.stat(target).catch(() => undefined))?.isDirectory() ? 'junction' : 'file'
    await fs.symlink(twin === undefined ? target : relative(dirname(to), twin) || '.', to, type)
  }

  await fs.mkdir(destination, { recursive: true })
  await walk(source, async (path, entry) => {
    const [from, to] = [join(source, path), join(destination, path)]
    signal.throwIfAborted()
    if (entry.isDirectory()) await fs.mkdir(to)
    else if (entry.isSymbolicLink()) await copyLink(from, to)
    else if (entry.isFile()) await fs.copyFile(from, to, COPY_MODE)
  }).catch((cause: unknown) => {
    throw new UserError(fileSays.notCopied({ place, cause: causeOf(cause) }), { code: 'copy_failed', cause })
  })
}

const listing = async (folder: string): Promise<string> =>
  (await fs.readdir(folder))
    .filter((name) => !CACHES.includes(name))
    .sort()
    .join('/')

/**
 * Whether nothing has changed since the copy's stamp was written, going by ctime, which no program can set back.
 * Moving the copy changes its own ctime, so the stamp lists what is at its top.
 */
async function isUntouched(copy: string): Promise<boolean> {
  if (!existsSync(copy)) return false
  for (const cache of CACHES) await removeFolder(join(copy, cache))
  // Eight times quicker than asking Node about each file. Without `find`, the folder is copied again.
  const find = ['find', copy, '-mindepth', '1', '-cnewer', `${copy}.stamp`]
  const { code, stdout } = await runProcess(find, { env: { PATH: process.env.PATH }, staysInGroup: true })
  return code === 0 && stdout.length === 0 && (await listing(copy)) === (await fs.readFile(`${copy}.stamp`, 'utf8'))
}

/**
 * Gives a tree its own copies of the checkout's node_modules folders. Copying is the slow part of a gate, so the
 * function that it resolves to sets them aside, and the next tree takes those that no test has written to.
 */
export async function provideModules(layout: TreeLayout, signal: AbortSignal): Promise<() => Promise<void>> {
  const { checkout, tree, shared, paths } = layout
  const aside = (place: string): string => join(shared, `modules-${sha256(place)}`)
  const places = projectFolders(paths, ['package.json'])
    .map((folder) => join(folder, 'node_modules'))
    .filter((place) => existsSync(join(checkout, place)) && !existsSync(join(tree, place)))
  for (const place of places) {
    if (await isUntouched(aside(place))) await fs.rename(aside(place), join(tree, place))
    else {
      await removeFolder(aside(place))
      await copyModules(layout, place, signal)
      await fs.writeFile(`${aside(place)}.stamp`, await listing(join(tree, place)))
    }
  }
  return async () => {
    // A junction holds the absolute path of its tree.
    for (const place of process.platform === 'win32' ? [] : places) {
      if ((await ifPresent(fs.lstat(join(tree, place))))?.isDirectory())
        await fs.rename(join(tree, place), aside(place))
    }
  }
}

/** The direct dependencies only. The lock file speaks for the others. */
export async function installed(folder: string): Promise<[string, string][]> {
  const read = async (place: string): Promise<JsonObject> =>
    fieldsOf(parseJson(await fs.readFile(join(folder, place, 'package.json')).then(decodeText, () => '')))
  const { dependencies, devDependencies } = await read('.')
  const found: [string, string][] = []
  for (const name of Object.keys({ ...fieldsOf(dependencies), ...fieldsOf(devDependencies) })) {
    const { version } = await read(`node_modules/${name}`)
    if (typeof version === 'string') found.push([`node_modules/${name}`, version])
  }
  return found
}
