/** Reads a package's bundle patch, and installs the package as `dsh plugin add` would get it from a registry. */

import { existsSync } from 'node:fs'
import { cp, mkdir, symlink } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { UserError } from '../../../common/errors.ts'
import { fieldsOf } from '../../../common/json.ts'
import { validate } from '../../../common/validate.ts'
import type { Patch, Row } from '../cases/case.ts'
import { Patches } from '../cases/patch-schema.ts'
import type { PluginPackage } from '../cases/subject.ts'
import { markedEncoding, readDocument } from '../support/files.ts'
import { exportOf, type Manifest, sourceOf } from './manifest.ts'
import { badPlugin } from './messages.ts'

/** A plugin that DSH cannot read must not pass. */
export function requireUtf8(path: string, { bom }: { bom: boolean }): void {
  const encoding = markedEncoding(path)
  if (encoding === undefined || (bom && encoding === 'bom')) return
  throw new UserError(badPlugin[encoding]({ file: path }))
}

async function readPatchFile(file: string): Promise<readonly Patch[]> {
  const { parse } = await import('yaml')
  // DSH's loader evaluates `!!js` scalars, which it holds in this form.
  const customTags = [{ tag: 'tag:yaml.org,2002:js', resolve: (__jsExpr: string) => ({ __jsExpr }) }]
  const document = readDocument<unknown>(file, (text) => parse(text, { customTags }))
  requireUtf8(file, { bom: true })
  return validate(Patches, document, file)
}

export function patchFilesOf(manifest: Manifest, folder: string): string[] {
  return [manifest.dsh?.bundle?.patch ?? []].flat().map((file) => join(folder, file))
}

export async function readBundlePatch(manifest: Manifest, folder: string): Promise<Patch[]> {
  return (await Promise.all(patchFilesOf(manifest, folder).map(readPatchFile))).flat()
}

/** Changes each inserted row, and each row inside a group. */
export function mapRows(patch: readonly Patch[], change: (row: Row) => Row): Patch[] {
  const visit = (row: Row): Row =>
    row.group && Array.isArray(row.config) ? { ...row, config: row.config.map(visit) } : change(row)
  return patch.map((entry) => (entry.insert ? { ...entry, insert: entry.insert.map(visit) } : entry))
}

/** For a row that names this package or one of its exports: the file, and the source that it is built from. */
export function filesOfRow({ name }: Row, manifest: Manifest, folder: string): { built?: string; source?: string } {
  const own = manifest.name
  const subpath = own && (name === own || name.startsWith(`${own}/`)) && `.${name.slice(own.length)}`
  const target = subpath && exportOf(manifest, subpath, ['node', 'import', 'default'])
  return target ? { built: join(folder, target), source: sourceOf(folder, target) } : {}
}

export function clientOf(manifest: Manifest, folder: string): PluginPackage['client'] {
  if (fieldsOf(manifest.dsh?.client).platform !== 'web') return undefined
  const file = exportOf(manifest, './client', ['default'])
  const exportsManifest = ['./package.json', './*'].some((subpath) => subpath in fieldsOf(manifest.exports))
  return { file: file && join(folder, file), exportsManifest }
}

export async function link(target: string, path: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true })
  await symlink(target, path, 'junction')
}

/** Copies the files that `npm pack` would take. No script runs, and the dependencies stay where they are. */
export async function copyPublished(source: string, copy: string): Promise<void> {
  const { default: packlist } = await import('npm-packlist')
  // In place of the tree that npm would build, which matters for bundled dependencies alone.
  const tree = {
    path: source,
    package: readDocument(join(source, 'package.json')),
    isProjectRoot: true,
    edgesOut: new Map(),
  }
  for (const file of await packlist(tree as unknown as Parameters<typeof packlist>[0]))
    await cp(join(source, file), join(copy, file))
  if (existsSync(join(source, 'node_modules'))) await link(join(source, 'node_modules'), join(copy, 'node_modules'))
}
