import { isObject } from '../../common/json.ts'
import { bundlePatches } from './bundles.ts'
import { UnreadableFile } from './files.ts'
import { homePatch, profilePatch, settingsFile } from './home.ts'
import { dshFileMessages } from './messages.ts'
import { readYaml, valueAt } from './yaml-file.ts'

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
    throw new UnreadableFile(dshFileMessages.notPatches({ file }))
  }
  return { file, configs: new Map(patches.filter((row) => 'config' in row).map(({ id, config }) => [id, config])) }
}

function settingsLayer(file: string): Layer {
  const sections = readYaml(file) ?? {}
  if (!isObject(sections)) throw new UnreadableFile(dshFileMessages.notMap({ file }))
  return { file, configs: new Map(Object.entries(sections)) }
}

/** A DSH profile's configuration, read from its files without starting DSH. Throws `UnreadableFile`. */
export class DshConfig {
  readonly #settings: Layer
  /** Lowest first, as are the user's. */
  readonly #bundles: Layer[]
  readonly #usersPatches: Layer[]
  readonly #profilePatch: string

  constructor(home: string, profile: string) {
    this.#profilePatch = profilePatch(home, profile)
    this.#settings = settingsLayer(settingsFile(home))
    this.#bundles = bundlePatches(home, profile).map(patchLayer)
    this.#usersPatches = [this.#profilePatch, homePatch(home)].map(patchLayer)
  }

  /** What each file that counts says under some keys of a row, the one in force first. */
  lookUp(row: string, ...keys: string[]): Setting[] {
    // settings.yaml is merged over the patches, but a patch replaces the whole config of those before it.
    const lastPatch = [...this.#bundles, ...this.#usersPatches].findLast(({ configs }) => configs.has(row))
    return [this.#settings, ...(lastPatch ? [lastPatch] : [])]
      .map(({ file, configs }) => ({ file, value: valueAt(configs.get(row), keys) }))
      .filter(({ value }) => value != null)
  }

  /** The config that plugins give a row, which a new patch has to repeat. */
  inherited(row: string): unknown {
    return this.#bundles.findLast(({ configs }) => configs.has(row))?.configs.get(row) ?? {}
  }

  /** The user's file in which a value for these keys would be in force: a patch, unless only settings.yaml will do. */
  fileFor(row: string, keys: string[]): string {
    const { file } = this.#settings
    const parent = keys.slice(0, -1)
    const isOnlyInSettings = parent.length > 0 && this.lookUp(row, ...parent).every((found) => found.file === file)
    if (isOnlyInSettings || this.lookUp(row, ...keys)[0]?.file === file) return file
    return this.#usersPatches.findLast(({ configs }) => configs.has(row))?.file ?? this.#profilePatch
  }
}
