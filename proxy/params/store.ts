import type { JsonObject } from '../json.ts'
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

  /** Applies all of the fields, or throws `InvalidParams` and applies none. */
  change(fields: JsonObject): ParamsChange {
    const changes = validParams(fields)
    return this.#apply({ ...this.current, ...changes }, changes)
  }

  reset(): ParamsChange {
    const removals = Object.fromEntries(paramKeys.map((key) => [key, undefined]))
    return this.#apply({ ...defaultParams, ...this.#overrides }, removals)
  }

  #apply(params: Params, edits: JsonObject): ParamsChange {
    const previous = this.current
    this.current = params
    this.#unsaved = { ...this.#unsaved, ...edits }
    for (const listener of this.#listeners) listener(previous)
    try {
      if (params.persistParams) {
        saveParams(this.#file.path, this.#unsaved)
        this.#unsaved = {}
      } else if (previous.persistParams) {
        // Otherwise the switch itself would be forgotten.
        saveParams(this.#file.path, { persistParams: false })
      }
      return { params, saved: params.persistParams }
    } catch (error) {
      const warning = `The change is in force but was not saved: ${(error as Error).message}`
      this.#warn(warning)
      return { params, saved: false, warning }
    }
  }
}
