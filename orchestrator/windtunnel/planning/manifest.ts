/** What a package.json says about a plugin. */

import { existsSync } from 'node:fs'
import { join } from 'node:path'
import * as Schema from 'effect/Schema'
import { isObject } from '../../../common/json.ts'
import { validate } from '../../../common/validate.ts'
import { readDocument } from '../support/files.ts'

const Table = Schema.optional(Schema.Record(Schema.String, Schema.Unknown))
const Manifest = Schema.Struct({
  name: Schema.optional(Schema.String),
  main: Schema.optional(Schema.Unknown),
  exports: Schema.optional(Schema.Unknown),
  dependencies: Table,
  peerDependencies: Table,
  dsh: Schema.optional(
    Schema.Struct({
      // A list from DSH 0.1.7.
      bundle: Schema.optional(Schema.Struct({ patch: Schema.Union([Schema.String, Schema.Array(Schema.String)]) })),
      client: Schema.optional(Schema.Unknown),
    }),
  ),
})

export type Manifest = typeof Manifest.Type

export function readManifest(folder: string): Manifest {
  const file = join(folder, 'package.json')
  return validate(Manifest, existsSync(file) ? readDocument(file) : {}, file, { unknownFields: 'ignore' })
}

export function dependenciesOf({ dependencies, peerDependencies }: Manifest): string[] {
  return Object.keys({ ...dependencies, ...peerDependencies })
}

function targetOf(value: unknown, conditions: string[]): string | undefined {
  if (!isObject(value)) return typeof value === 'string' ? value : undefined
  const options = Object.entries(value).filter(([condition]) => conditions.includes(condition))
  return options.map(([, inner]) => targetOf(inner, conditions)).find(Boolean)
}

/** The file that the manifest names for a subpath, such as `.` or `./client`. */
export function exportOf({ main, exports }: Manifest, subpath: string, conditions: string[]): string | undefined {
  const hasSubpaths = isObject(exports) && Object.keys(exports).some((key) => key.startsWith('.'))
  return targetOf(hasSubpaths ? exports[subpath] : subpath === '.' && (exports ?? main), conditions)
}

/** The source that a built file such as `lib/a.js` usually comes from, if it exists. */
export function sourceOf(folder: string, built: string): string | undefined {
  const stem = /^(?:\.\/)?(?:lib|dist|build|out)\/(?:src\/)?(.+)\.[cm]?js$/.exec(built)?.[1]
  const candidates = stem
    ? ['ts', 'mts', 'js', 'mjs'].map((extension) => join(folder, 'src', `${stem}.${extension}`))
    : []
  return candidates.find(existsSync)
}

/** A project that merely installs DSH is not one. */
export function isPluginPackage(folder: string): boolean {
  const manifest = readManifest(folder)
  const isPartOfDsh = (name: string): boolean => name.startsWith('@deepseek-ai/') && name !== '@deepseek-ai/dsh'
  return manifest.dsh?.bundle !== undefined || dependenciesOf(manifest).some(isPartOfDsh)
}
