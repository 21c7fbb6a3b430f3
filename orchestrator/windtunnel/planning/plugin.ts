/** Works out how to put a plugin into DSH. Nothing here imports it. */

import { existsSync, mkdirSync, realpathSync, statSync } from 'node:fs'
import { dirname, isAbsolute, join, resolve } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { causeOf, UserError } from '../../../common/errors.ts'
import type { Patch, Row } from '../cases/case.ts'
import { type PluginPackage, rowsOf, type Subject } from '../cases/subject.ts'
import { packageAround } from '../support/files.ts'
import { show } from '../support/text.ts'
import {
  clientOf,
  copyPublished,
  filesOfRow,
  link,
  mapRows,
  patchFilesOf,
  readBundlePatch,
  requireUtf8,
} from './bundle.ts'
import { dependenciesOf, readManifest } from './manifest.ts'
import { badPlugin } from './messages.ts'

const ENTRY_FILES = ['index.js', 'index.mjs', 'index.ts', 'src/index.ts']
const PACKAGE_NAME = /^(@[\w~-][\w.~-]*\/)?[\w~-][\w.~-]*$/

export interface Plugin extends Subject {
  /** Its files and folders, for a scanner. A row that names a package has only that name here. */
  code: string[]
  /** Where a change to it shows. */
  sources: string[]
}

const moduleRow = (file: string, options = {}): Patch[] => [
  { insert: [{ ...options, name: pathToFileURL(file).href }] },
]

/** Makes one plugin of one or several. The probe finds rows by id, so each gets one. */
export function joinPlugins(plugins: Plugin[]): Plugin {
  let rows = 0
  const identify = (row: Row): Row => ({ ...row, id: row.id ?? `windtunnel-plugin-${++rows}` })
  const all = <Field extends keyof Plugin>(field: Field) =>
    plugins.flatMap<unknown>((one) => one[field]) as Plugin[Field]
  return {
    patch: all('patch').map((entry) => (entry.insert ? { ...entry, insert: entry.insert.map(identify) } : entry)),
    packages: all('packages'),
    neighbours: all('neighbours'),
    dependencies: all('dependencies'),
    code: all('code'),
    sources: all('sources'),
  }
}

async function fromFolder(source: string, scratch: string, isPacked = false): Promise<Plugin> {
  const manifest = readManifest(source)
  const manifestFile = join(source, 'package.json')
  // Node skips a BOM here, but DSH does not when it reads a bundle.
  if (existsSync(manifestFile)) requireUtf8(manifestFile, { bom: !manifest.dsh?.bundle })
  const name = manifest.name ?? 'windtunnel-plugin'
  if (!PACKAGE_NAME.test(name)) throw new UserError(badPlugin.name({ name: show(name), folder: source }))

  const hasEntry = (manifest.dsh?.bundle ?? manifest.main ?? manifest.exports) !== undefined
  const index = hasEntry ? undefined : ENTRY_FILES.map((file) => join(source, file)).find(existsSync)
  if (!hasEntry && !index) throw new UserError(badPlugin.noEntry({ folder: source }))
  const usual = index ? moduleRow(index) : [{ insert: [{ name }] }]
  let unbuilt = false
  const patch = mapRows(manifest.dsh?.bundle ? await readBundlePatch(manifest, source) : usual, (row) => {
    const files = filesOfRow(row, manifest, source)
    if (isPacked || !files.source || existsSync(files.built ?? '')) return row
    unbuilt = true
    return { ...row, name: pathToFileURL(files.source).href }
  })

  const folder = isPacked || unbuilt || index || !manifest.name ? source : join(scratch, 'package')
  if (folder !== source) {
    await copyPublished(source, folder).catch((cause: unknown) => {
      throw new UserError(badPlugin.cannotInstall({ folder: source, why: causeOf(cause) }), { cause })
    })
  }
  await link(folder, join(scratch, 'node_modules', name))
  const peers = Object.entries(manifest.peerDependencies ?? {}).filter(([peer]) => peer.startsWith('@deepseek-ai/'))
  const installed: PluginPackage = {
    name,
    source,
    folder,
    unbuilt,
    peers: Object.fromEntries(peers.map(([peer, range]) => [peer, String(range)])),
    patchFiles: patchFilesOf(manifest, folder),
    client: clientOf(manifest, folder),
  }
  const dependencies = dependenciesOf(manifest)
  return {
    patch,
    packages: [installed],
    neighbours: [scratch, source],
    dependencies,
    code: [source],
    sources: [source],
  }
}

/** A module that is a bundle's entry, or the source of it, gets the config and the services of its row. */
async function fromModule(file: string): Promise<Plugin> {
  const folder = packageAround(file) ?? dirname(file)
  const manifest = readManifest(folder)
  const isNamed = (row: Row): boolean => Object.values(filesOfRow(row, manifest, folder)).includes(file)
  const patch = await readBundlePatch(manifest, folder).catch(() => [])
  const { config, inject }: Partial<Row> = rowsOf({ patch }).find(isNamed) ?? {}
  return pluginOfPatch(moduleRow(file, { config, inject }), dirname(file))
}

async function fromTarball(file: string, scratch: string): Promise<Plugin> {
  const { extract } = await import('tar')
  const cwd = join(scratch, 'package')
  mkdirSync(cwd, { recursive: true })
  try {
    await extract({ file, cwd, strip: 1, strict: true, preserveOwner: false })
  } catch (error) {
    throw new UserError(badPlugin.cannotUnpack({ file, why: causeOf(error) }))
  }
  if (!existsSync(join(cwd, 'package.json'))) throw new UserError(badPlugin.noPackage({ file }))
  const plugin = await fromFolder(cwd, scratch, true)
  // npm pack leaves the tarball beside the project's node_modules.
  return { ...plugin, neighbours: [...plugin.neighbours, dirname(file)], sources: [file] }
}

export function existingPlugin(path: string): string {
  if (!existsSync(path)) throw new UserError(badPlugin.absent({ path }))
  return realpathSync(path)
}

/** A plugin given as a file, a package folder or a tarball. `scratch` is a new folder for it alone. */
export async function pluginAt(path: string, scratch: string): Promise<Plugin> {
  const real = existingPlugin(path)
  if (statSync(real).isDirectory()) return fromFolder(real, scratch)
  if (/\.(tgz|tar|tar\.gz)$/.test(real)) return fromTarball(real, scratch)
  if (!/\.([cm]?js|m?ts)$/.test(real)) throw new UserError(badPlugin.wrongKind({ path }))
  return fromModule(real)
}

/** A plugin given as an overlay, in a case file in `folder`. */
export function pluginOfPatch(patch: readonly Patch[], folder: string): Plugin {
  const code: string[] = []
  const locate = (row: Row): Row => {
    const name = row.name.startsWith('file:') ? fileURLToPath(row.name) : row.name
    if (!isAbsolute(name) && !name.startsWith('.')) {
      code.push(name)
      return row
    }
    const file = existingPlugin(resolve(folder, name))
    if (statSync(file).isDirectory()) throw new UserError(badPlugin.rowIsFolder({ folder: file }))
    code.push(file)
    return { ...row, name: pathToFileURL(file).href }
  }
  const located = mapRows(patch, locate)
  const folders = code.filter((name) => isAbsolute(name)).map((file) => dirname(file))
  const dependencies = folders
    .flatMap((one) => packageAround(one) ?? [])
    .flatMap((one) => dependenciesOf(readManifest(one)))
  return { patch: located, packages: [], neighbours: [folder], dependencies, code, sources: folders }
}
