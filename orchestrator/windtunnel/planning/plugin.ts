/** Works out how to put a plugin into DSH. Nothing here imports it. */
import { existsSync, mkdirSync, realpathSync, statSync, symlinkSync } from 'node:fs'
import { dirname, isAbsolute, join, resolve } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { messageOf, UserError } from '../../../common/errors.ts'
import { validate } from '../../../common/validate.ts'
import type { Patch, Row, Subject } from '../cases/case.ts'
import { Patches } from '../cases/schema.ts'
import { markedEncoding, readDocument } from '../support/files.ts'
import { show } from '../support/text.ts'
import { dependenciesOf, packageAround, readManifest } from './manifest.ts'

const ENTRY_FILES = ['index.js', 'index.mjs', 'index.ts', 'src/index.ts']
const PACKAGE_NAME = /^(@[\w~-][\w.~-]*\/)?[\w~-][\w.~-]*$/

export interface Plugin extends Subject {
  /** Its files and folders, for a scanner. A row that names a package has only that name here. */
  code: string[]
  /** Where a change to it shows. */
  sources: string[]
}

const moduleRow = (file: string): Patch[] => [{ insert: [{ name: pathToFileURL(file).href }] }]

/** The probe finds the plugin's rows by id. */
function withIds(patch: readonly Patch[]): Patch[] {
  let rows = 0
  const identify = (row: Row): Row => ({ ...row, id: row.id ?? `windtunnel-plugin-${++rows}` })
  return patch.map((entry) => (entry.insert ? { ...entry, insert: entry.insert.map(identify) } : entry))
}

/** A plugin that DSH cannot read must not pass. */
function requireUtf8(path: string, { bom }: { bom: boolean }): void {
  const encoding = markedEncoding(path)
  if (encoding === undefined || (bom && encoding !== 'UTF-16')) return
  throw new UserError(`DSH cannot read ${path}, which is ${encoding}. Save it as plain UTF-8.`)
}

async function readBundlePatch(file: string): Promise<readonly Patch[]> {
  const { parse } = await import('yaml')
  // DSH's loader evaluates `!!js` scalars, which it holds in this form.
  const customTags = [{ tag: 'tag:yaml.org,2002:js', resolve: (__jsExpr: string) => ({ __jsExpr }) }]
  const document = readDocument<unknown>(file, (text) => parse(text, { customTags }))
  requireUtf8(file, { bom: true })
  return validate(Patches, document, file)
}

async function fromFolder(folder: string, scratch: string): Promise<Plugin> {
  const manifest = readManifest(folder)
  const manifestFile = join(folder, 'package.json')
  // Node skips a BOM here, but DSH does not when it reads a bundle.
  if (existsSync(manifestFile)) requireUtf8(manifestFile, { bom: !manifest.dsh?.bundle })
  const name = manifest.name ?? 'windtunnel-plugin'
  if (!PACKAGE_NAME.test(name)) throw new UserError(`${show(name)}, in ${folder}, is not valid as a package name.`)
  const link = join(scratch, 'node_modules', name)
  mkdirSync(dirname(link), { recursive: true })
  symlinkSync(folder, link, 'junction')

  let patch: readonly Patch[] = [{ insert: [{ name }] }]
  if (manifest.dsh?.bundle) patch = await readBundlePatch(resolve(folder, manifest.dsh.bundle.patch))
  else if ((manifest.main ?? manifest.exports) === undefined) {
    const entry = ENTRY_FILES.map((file) => join(folder, file)).find(existsSync)
    if (!entry) throw new UserError(`${folder} is not a plugin: it has no entry in package.json and no index file.`)
    patch = moduleRow(entry)
  }
  const dependencies = dependenciesOf(manifest)
  return {
    patch: withIds(patch),
    packageName: name,
    neighbours: [scratch],
    dependencies,
    code: [folder],
    sources: [folder],
  }
}

async function fromTarball(file: string, scratch: string): Promise<Plugin> {
  const { extract } = await import('tar')
  const cwd = join(scratch, 'package')
  mkdirSync(cwd, { recursive: true })
  try {
    await extract({ file, cwd, strip: 1, strict: true, preserveOwner: false })
  } catch (error) {
    throw new UserError(`Cannot unpack ${file}: ${messageOf(error)}`)
  }
  if (!existsSync(join(cwd, 'package.json'))) throw new UserError(`${file} holds no package. Make it with npm pack.`)
  const plugin = await fromFolder(cwd, scratch)
  // npm pack leaves the tarball beside the project's node_modules.
  return { ...plugin, neighbours: [...plugin.neighbours, dirname(file)], sources: [file] }
}

export function existingPlugin(path: string): string {
  if (!existsSync(path)) throw new UserError(`There is no plugin at ${path}.`)
  return realpathSync(path)
}

/** A plugin given as a file, a package folder or a tarball. `scratch` is a new folder for it alone. */
export async function pluginAt(path: string, scratch: string): Promise<Plugin> {
  const real = existingPlugin(path)
  if (statSync(real).isDirectory()) return fromFolder(real, scratch)
  if (/\.(tgz|tar|tar\.gz)$/.test(real)) return fromTarball(real, scratch)
  if (!/\.([cm]?js|m?ts)$/.test(real)) throw new UserError(`${path} is not a module, a package folder or a tarball.`)
  return pluginOfPatch(moduleRow(real), dirname(real))
}

/** A plugin given as an overlay, in a case file in `folder`. */
export function pluginOfPatch(patch: readonly Patch[], folder: string): Plugin {
  const code: string[] = []
  const locate = (row: Row): Row => {
    if (row.group && Array.isArray(row.config)) return { ...row, config: row.config.map(locate) }
    const name = row.name.startsWith('file:') ? fileURLToPath(row.name) : row.name
    if (!isAbsolute(name) && !name.startsWith('.')) {
      code.push(name)
      return row
    }
    const file = existingPlugin(resolve(folder, name))
    if (statSync(file).isDirectory()) throw new UserError(`A row cannot name the folder ${file}. Give it as "plugin".`)
    code.push(file)
    return { ...row, name: pathToFileURL(file).href }
  }
  const located = patch.map((entry) => (entry.insert ? { ...entry, insert: entry.insert.map(locate) } : entry))
  const folders = code.filter((name) => isAbsolute(name)).map((file) => dirname(file))
  const dependencies = folders
    .flatMap((one) => packageAround(one) ?? [])
    .flatMap((one) => dependenciesOf(readManifest(one)))
  return { patch: withIds(located), neighbours: [folder], dependencies, code, sources: folders }
}
