/** What a package.json says about a plugin. */
import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import * as Schema from 'effect/Schema'
import { validate } from '../../../common/validate.ts'
import { readDocument } from '../support/files.ts'

const Table = Schema.optional(Schema.Record(Schema.String, Schema.Unknown))
const Manifest = Schema.Struct({
  name: Schema.optional(Schema.String),
  main: Schema.optional(Schema.Unknown),
  exports: Schema.optional(Schema.Unknown),
  dependencies: Table,
  peerDependencies: Table,
  dsh: Schema.optional(Schema.Struct({ bundle: Schema.optional(Schema.Struct({ patch: Schema.String })) })),
})

type Manifest = typeof Manifest.Type

export function readManifest(folder: string): Manifest {
  const file = join(folder, 'package.json')
  return validate(Manifest, existsSync(file) ? readDocument(file) : {}, file, { unknownFields: 'ignore' })
}

export function dependenciesOf({ dependencies, peerDependencies }: Manifest): string[] {
  return Object.keys({ ...dependencies, ...peerDependencies })
}

/** The folder of the package that a path is, or lies in. */
export function packageAround(path: string): string | undefined {
  if (existsSync(join(path, 'package.json'))) return path
  return dirname(path) === path ? undefined : packageAround(dirname(path))
}

/** A project that merely installs DSH is not one. */
export function isPluginPackage(folder: string): boolean {
  const manifest = readManifest(folder)
  const isPartOfDsh = (name: string): boolean => name.startsWith('@deepseek-ai/') && name !== '@deepseek-ai/dsh'
  return manifest.dsh?.bundle !== undefined || dependenciesOf(manifest).some(isPartOfDsh)
}
