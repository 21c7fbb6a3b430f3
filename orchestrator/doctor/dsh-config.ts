import { join } from 'node:path'
import { isObject } from '../../common/json.ts'
import { readYaml, UnreadableFile, valueAt } from './dsh-files.ts'

export interface Setting {
  value: unknown
  file: string
}

/** A file's config for each row of DSH that it names. */
interface Layer {
  file: string
  configs: Map<unknown, unknown>
}

function patchLayer(file: string): Layer {
  const patches = readYaml(file)
  if (patches === undefined) return { file, configs: new Map() }
  if (!Array.isArray(patches) || !patches.every(isObject)) {
    throw new UnreadableFile(`${file} must hold a list of patches, each a map, or [] for none.`)
  }
  return { file, configs: new Map(patches.filter((row) => 'config' in row).map(({ id, config }) => [id, config])) }
}

function settingsLayer(file: string): Layer {
  const sections = readYaml(file) ?? {}
  if (!isObject(sections)) throw new UnreadableFile(`${file} must hold a map.`)
  return { file, configs: new Map(Object.entries(sections)) }
}

/** Of the plugins that the user added. DSH's own bundles lie elsewhere, and set no provider URL. */
function bundlePatchFiles(profileFolder: string): string[] {
  const bundles = valueAt(readYaml(join(profileFolder, 'package.json')), ['dsh', 'profile', 'bundles'])
  return (Array.isArray(bundles) ? bundles : []).flatMap((name) => {
    const folder = join(profileFolder, 'node_modules', String(name))
    const patch = valueAt(readYaml(join(folder, 'package.json')), ['dsh', 'bundle', 'patch'])
    return typeof patch === 'string' ? [join(folder, patch)] : []
  })
}

/** A DSH profile's configuration, read from its files without starting DSH. Throws `UnreadableFile`. */
export class DshConfig {
  readonly #settings: Layer
  /** Lowest first. */
  readonly #patches: Layer[]

  constructor(home: string, profile: string) {
    const profileFolder = join(home, 'profiles', profile)
    const ownPatchFiles = [profileFolder, home].map((folder) => join(folder, 'cordis.patch.yml'))
    this.#settings = settingsLayer(join(home, 'settings.yaml'))
    this.#patches = [...bundlePatchFiles(profileFolder), ...ownPatchFiles].map(patchLayer)
  }

  /** What each file that counts says under some keys of a row, the one in force first. */
  lookUp(row: string, ...keys: string[]): Setting[] {
    // settings.yaml is merged over the patches, but a patch replaces the whole config of those before it.
    const lastPatch = this.#patches.findLast(({ configs }) => configs.has(row))
    return [this.#settings, ...(lastPatch ? [lastPatch] : [])]
      .map(({ file, configs }) => ({ file, value: valueAt(configs.get(row), keys) }))
      .filter(({ value }) => value != null)
  }
}
