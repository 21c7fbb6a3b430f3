import type { Patch, Row } from './case.ts'

/** A package of the plugin under test. */
export interface PluginPackage {
  name: string
  /** The author's folder. */
  source: string
  /** What DSH loads: a copy of the files that would be published, unless that is `source` itself. */
  folder: string
  /** Its ranges for DSH's packages. */
  peers: Record<string, string>
  /** The bundle's patch files, inside `folder`. */
  patchFiles: string[]
  /** Its entry has not been built, so its rows name the source instead. */
  unbuilt: boolean
  /** Present if it declares a browser half. `file` is its `./client` export. */
  client?: { file?: string; exportsManifest: boolean }
}

/** The plugin under test, ready to be put into DSH. */
export interface Subject {
  /** Every inserted row has an id. */
  patch: Patch[]
  packages: PluginPackage[]
  /** Folders from which its packages resolve. */
  neighbours: string[]
  /** The packages that it declares it needs. */
  dependencies: string[]
}

export function rowsOf({ patch }: Pick<Subject, 'patch'>): Row[] {
  return patch.flatMap(({ insert = [] }) => insert)
}

/** The packages whose browser half `dsh web` would serve. */
export function browserHalves({ packages }: Subject): string[] {
  return packages.flatMap(({ name, client, unbuilt }) => (client && !unbuilt ? [name] : []))
}
