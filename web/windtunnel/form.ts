// What the form for a new run holds, and the options that it stands for.
import type { Run } from '../api/shapes.ts'
import { Store } from '../lib/store.ts'

type Options = Run['options']

export type TextField = 'paths' | 'plugin' | 'config' | 'filter' | 'dsh' | 'timeoutMs' | 'disableRows'

export interface Form extends Record<TextField, string> {
  profile: '' | NonNullable<Options['profile']>
  update: boolean
  /** Those of an earlier run that have no field. To drop a precheck would load what it refused. */
  others: Omit<Options, TextField | 'profile' | 'update'>
}

function formOf(options: Options): Form {
  const { paths = [], plugin = '', config, filter = '', dsh = [], timeoutMs, disableRows = [], ...rest } = options
  const { profile = '', update = false, ...others } = rest
  return {
    paths: paths.join('\n'),
    plugin,
    config: JSON.stringify(config) ?? '',
    filter,
    dsh: [dsh].flat().join('\n'),
    timeoutMs: String(timeoutMs ?? ''),
    disableRows: disableRows.join(' '),
    profile,
    update,
    others,
  }
}

/** Outlasts the form, since the next run is usually the same again. */
export const form = new Store(formOf({}))

/** Snapshots are never updated unless the box is ticked anew. */
export function fillForm(options: Options): void {
  form.set({ ...formOf(options), update: false })
}

const given = (text: string): string | undefined => text.trim() || undefined

function listIn(text: string, separator: RegExp): string[] | undefined {
  const items = text.split(separator).flatMap((item) => given(item) ?? [])
  return items.length > 0 ? items : undefined
}

/** Throws a `SyntaxError` if the config is not JSON. */
export function optionsOf(typed: Form): Options {
  const plugin = given(typed.plugin)
  const { snapshot, ...others } = typed.others
  return {
    ...others,
    paths: listIn(typed.paths, /\n/),
    filter: given(typed.filter),
    dsh: listIn(typed.dsh, /\n/),
    timeoutMs: given(typed.timeoutMs) ? Number(typed.timeoutMs) : undefined,
    update: typed.update || undefined,
    ...(plugin && {
      plugin,
      snapshot,
      config: given(typed.config) && JSON.parse(typed.config),
      profile: typed.profile || undefined,
      disableRows: listIn(typed.disableRows, /[\s,，、]/),
    }),
  }
}
