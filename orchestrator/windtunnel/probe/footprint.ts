import { setTimeout as sleep } from 'node:timers/promises'
import { isProxy } from 'node:util/types'
import type { Context } from './dsh-api.ts'
import type { PluginModules } from './modules.ts'
import type { Leak } from './protocol.ts'
import { type Resource, trackResources } from './resources.ts'
import { readState, type State } from './state.ts'

/** Closing takes a moment, above all for a child process. Counted in polls, so that a busy machine waits longer. */
const SETTLE_POLLS = 25
const POLL_MS = 20

/** A method that was put back by assignment comes back bound, or wrapped by Cordis. It works as before. */
const looksRestored = (value: unknown): boolean =>
  typeof value === 'function' && (isProxy(value) || value.name.startsWith('bound '))

/** Registries, polyfills and flags. */
const isUsualForLibraries = ({ kind, change }: Leak): boolean =>
  kind === 'globals' || (change === 'added' && kind !== 'handles')

function differences(before: State, after: State): Leak[] {
  return [...new Map([...before, ...after])].flatMap(([name, { kind, value }]): Leak[] => {
    if (!after.has(name)) return kind === 'handles' ? [] : [{ kind, name, change: 'removed', harmless: false }]
    if (before.has(name) && Object.is(before.get(name)?.value, value)) return []
    return [{ kind, name, change: before.has(name) ? 'changed' : 'added', harmless: looksRestored(value) }]
  })
}

function leakOf({ kind, name, origin }: Resource, harmless: boolean): Leak {
  return { kind, name, change: 'added', origin: origin.location, harmless }
}

/** What the plugin leaves behind in this process. */
export class Footprint {
  readonly #ctx: Context
  readonly #modules: PluginModules
  #clean: State | undefined
  #resources: Resource[] = []
  /** What dependencies set up as they were imported. That happens once in a process, but is true of every case. */
  readonly #libraryLeaks: Leak[] = []

  constructor(ctx: Context, modules: PluginModules) {
    this.#ctx = ctx
    this.#modules = modules
  }

  mark(): void {
    if (!this.#clean) trackResources(this.#modules, (resource) => this.#resources.push(resource))
    this.#clean = readState(this.#ctx)
    this.#resources = []
  }

  /** Excuses what libraries do at import: it cannot pile up, and the plugin's author cannot undo it. */
  async duringImport<Result>(load: () => Promise<Result>): Promise<Result> {
    const before = readState(this.#ctx)
    const earlier = this.#resources.length
    const result = await load()
    const after = readState(this.#ctx)
    for (const leak of differences(before, after)) {
      const now = after.get(leak.name)
      if (!now || !isUsualForLibraries(leak) || this.#modules.mentions(now.key.replace(/^Symbol\((.*)\)$/, '$1')))
        continue
      this.#libraryLeaks.push({ ...leak, harmless: true })
      this.#clean?.set(leak.name, now)
    }
    for (const resource of this.#resources.splice(earlier)) {
      if (resource.origin.owner === 'plugin' || resource.keepsProcessAlive()) this.#resources.push(resource)
      else if (resource.isOpen()) this.#libraryLeaks.push(leakOf(resource, true))
    }
    return result
  }

  async leaks(): Promise<{ leaks: Leak[]; clean: boolean }> {
    let found = this.#present()
    const mayClose = ({ kind }: Leak): boolean => kind === 'timers' || kind === 'handles'
    for (let polls = 0; polls < SETTLE_POLLS && found.some(mayClose); polls++) {
      await sleep(POLL_MS)
      found = this.#present()
    }
    const distinct = new Map([...this.#libraryLeaks, ...found].map((leak) => [`${leak.name} ${leak.origin}`, leak]))
    return { leaks: [...distinct.values()], clean: found.length === 0 }
  }

  #present(): Leak[] {
    const open = this.#resources.filter((resource) => resource.isOpen())
    return [...differences(this.#clean ?? new Map(), readState(this.#ctx)), ...open.map((one) => leakOf(one, false))]
  }
}
