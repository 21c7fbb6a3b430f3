import type { JsonObject } from '../../common/json.ts'
import type { Params } from './definitions.ts'
import { loadParams, type ParamsFile, saveParams } from './file.ts'
import type { ParamsChange } from './shapes.ts'
import { defaultParams, paramKeys, validParams } from './validation.ts'

/** Read `current` at each use, and a change takes effect at once. */
export interface LiveParams {
  readonly current: Params
  onChange(listener: (previous: Params) => void): void
}

export class ParamStore implements LiveParams {
  current: Params
  readonly #file: ParamsFile
  readonly #overrides: Partial<Params>
  readonly #warn: (message: string) => void
  readonly #listeners: ((previous: Params) => void)[] = []
  #unsaved: JsonObject = {}
  #lastSave: Promise<unknown> = Promise.resolve()

  /** `overrides` win over the file and are never saved. */
  constructor(file: ParamsFile, overrides: Partial<Params>, warn: (message: string) => void) {
    this.#file = file
    this.#overrides = overrides
    this.#warn = warn
    this.current = { ...defaultParams, ...loadParams(file, warn), ...overrides }
  }

  onChange(listener: (previous: Params) => void): void {
    this.#listeners.push(listener)
  }

  /** Applies all of the fields, or throws and applies none. */
  change(fields: JsonObject): Promise<ParamsChange> {
    const changes = validParams(fields)
    return this.#apply({ ...this.current, ...changes }, changes)
  }

  reset(): Promise<ParamsChange> {
    const removals = Object.fromEntries(paramKeys.map((key) => [key, undefined]))
    return this.#apply({ ...defaultParams, ...this.#overrides }, removals)
  }

  #apply(params: Params, edits: JsonObject): Promise<ParamsChange> {
    const previous = this.current
    this.current = params
    for (const listener of this.#listeners) listener(previous)
    // One save at a time, since each reads the file that the last one wrote.
    const saving = this.#lastSave.then(() => this.#save(params, previous, edits))
    this.#lastSave = saving
    return saving
  }

  async #save(params: Params, previous: Params, edits: JsonObject): Promise<ParamsChange> {
    this.#unsaved = { ...this.#unsaved, ...edits }
    try {
      if (params.persistParams) {
        await saveParams(this.#file.path, this.#unsaved)
        this.#unsaved = {}
      } else if (previous.persistParams) {
        // Otherwise the switch itself would be forgotten.
        await saveParams(this.#file.path, { persistParams: false })
      }
      return { params, saved: params.persistParams }
    } catch (error) {
      const warning = `The change is in force but was not saved: ${(error as Error).message}`
      this.#warn(warning)
      return { params, saved: false, warning }
    }
  }
}
