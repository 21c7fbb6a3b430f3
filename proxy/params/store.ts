import { isDeepStrictEqual } from 'node:util'
import { causeOf } from '../../common/errors.ts'
import type { JsonObject } from '../../common/json.ts'
import { joined, localize, type Message } from '../../common/message.ts'
import type { ParamKey, Params } from './definitions.ts'
import { loadParams, type ParamsFile, PERSONAL_KEYS, saveParams } from './file.ts'
import { paramWarnings } from './messages.ts'
import type { ParamsChange } from './shapes.ts'
import { defaultParams, paramKeys, validParams, warnOfUnknownCodes } from './validation.ts'

/** Read `current` at each use, and a change takes effect at once. */
export interface LiveParams {
  readonly current: Params
  /** Whether the user gave this value. Some defaults give way to what Ballast observes; a given value never does. */
  isSet(key: keyof Params): boolean
  onChange(listener: (previous: Params) => void): void
}

/** Parameters that never change. */
export function fixedParams(given: Partial<Params>): LiveParams {
  return { current: { ...defaultParams, ...given }, isSet: (key) => key in given, onChange: () => {} }
}

export class ParamStore implements LiveParams {
  current: Params
  readonly #file: ParamsFile
  readonly #overrides: Partial<Params>
  readonly #warn: (message: string) => void
  readonly #listeners: ((previous: Params) => void)[] = []
  #given: Partial<Params>
  #unsaved: JsonObject = {}
  #lastSave: Promise<unknown> = Promise.resolve()

  /** `overrides` win over the file and are never saved. */
  constructor(file: ParamsFile, overrides: Partial<Params>, warn: (message: string) => void) {
    this.#file = file
    this.#overrides = overrides
    this.#warn = warn
    this.#given = { ...loadParams(file, warn), ...overrides }
    this.current = { ...defaultParams, ...this.#given }
    const unknownCodes = warnOfUnknownCodes(this.#given)
    if (unknownCodes) warn(unknownCodes.en)
  }

  isSet(key: keyof Params): boolean {
    return key in this.#given
  }

  onChange(listener: (previous: Params) => void): void {
    this.#listeners.push(listener)
  }

  /** Applies all of the fields, or throws and applies none. */
  change(fields: JsonObject): Promise<ParamsChange> {
    const changes = validParams(fields)
    return this.#apply({ ...this.#given, ...changes }, changes)
  }

  reset(): Promise<ParamsChange> {
    const removals = Object.fromEntries(paramKeys.map((key) => [key, undefined]))
    return this.#apply(this.#overrides, removals)
  }

  #apply(given: Partial<Params>, edits: Partial<Params>): Promise<ParamsChange> {
    const previous = this.current
    const params = { ...defaultParams, ...given }
    this.#given = given
    this.current = params
    for (const listener of this.#listeners) listener(previous)
    // One save at a time, since each reads the file that the last one wrote.
    const saving = this.#lastSave.then(() => this.#save(params, previous, edits))
    this.#lastSave = saving
    return saving
  }

  async #save(params: Params, previous: Params, edits: Partial<Params>): Promise<ParamsChange> {
    this.#unsaved = { ...this.#unsaved, ...edits }
    try {
      if (params.persistParams) {
        await saveParams(this.#file.path, this.#unsaved)
        this.#unsaved = {}
      } else if (previous.persistParams) {
        // Otherwise the switch itself would be forgotten.
        await saveParams(this.#file.path, { persistParams: false })
      }
    } catch (error) {
      const warning = paramWarnings.notSaved({ cause: causeOf(error) })
      this.#warn(warning.en)
      return { params, saved: false, ...localize({ warning }) }
    }
    const ignored = params.persistParams ? await this.#whyIgnoredAtStart(edits) : []
    const warnings = [...ignored, warnOfUnknownCodes(edits)].filter((warning) => warning !== undefined)
    const saved = params.persistParams && ignored.length === 0
    return warnings.length > 0 ? { params, saved, ...localize({ warning: joined(...warnings) }) } : { params, saved }
  }

  async #whyIgnoredAtStart(edits: Partial<Params>): Promise<Message[]> {
    const edited = paramKeys.filter((key) => edits[key] !== undefined)
    const differsFrom = (values: Partial<Params>) => (key: ParamKey) => !isDeepStrictEqual(edits[key], values[key])
    const overridden = edited.filter((key) => key in this.#overrides).filter(differsFrom(this.#overrides))
    const personal = edited
      .filter((key) => PERSONAL_KEYS.includes(key) && !(key in this.#overrides))
      .filter(differsFrom(defaultParams))
    const isTracked = personal.length > 0 && (await this.#file.isTrackedNow?.())
    return [
      ...(overridden.length > 0 ? [paramWarnings.overridden({ keys: overridden })] : []),
      ...(isTracked ? [paramWarnings.tracked({ path: this.#file.path, keys: personal })] : []),
    ]
  }
}
