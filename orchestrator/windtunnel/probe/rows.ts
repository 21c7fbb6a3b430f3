import { setImmediate as nextTurn } from 'node:timers/promises'
import { UserError } from '../../../common/errors.ts'
import { booting } from '../runner/messages.ts'
import { writtenStack } from '../support/typescript.ts'
import { type Context, type Entry, FIBER_FAILED, FIBER_PENDING, type Fiber } from './dsh-api.ts'
import type { PluginModules } from './modules.ts'
import type { Loaded, Mounted, ProbeSetup, Thrown, Unmounted } from './protocol.ts'
import type { Registry } from './tools.ts'

interface OwnRow {
  entry: Entry
  disabled: unknown
  config: unknown
}

/** A row and, if it is a group, the rows inside it. */
function withMembers(row: Entry['options']): Entry['options'][] {
  return [row, ...(row.group && Array.isArray(row.config) ? row.config.flatMap(withMembers) : [])]
}

/** The config of a group is its list of rows, so a case's config goes to the first of those. */
function configWith(given: unknown, row: Pick<Entry['options'], 'group' | 'config'>): unknown {
  if (!row.group || !Array.isArray(row.config)) return given ?? row.config
  return row.config.map((member, index) => (index === 0 ? { ...member, config: configWith(given, member) } : member))
}

const isChild = (fiber: Fiber): boolean => fiber.parent.fiber.entry === fiber.entry

function awaitedBy(fibers: Fiber[]): string[] {
  const pending = fibers.filter(({ state }) => state === FIBER_PENDING)
  const names = pending.flatMap(({ inject, ctx }) => Object.keys(inject).filter((name) => ctx.get(name) === undefined))
  return [...new Set(names)]
}

/** Switches the plugin's rows on and off through DSH's loader. It mounts last, so a name clash is its error. */
export class Rows {
  readonly #ctx: Context
  readonly #registry: Registry
  readonly #modules: PluginModules
  readonly #rows: OwnRow[] = []
  /** Cordis only logs an error in a disposer. */
  #logged: Thrown[] = []

  constructor(ctx: Context, registry: Registry, modules: PluginModules) {
    this.#ctx = ctx
    this.#registry = registry
    this.#modules = modules
    ctx.logger.exporter({
      export: ({ type, args, fiber }) => {
        if (type === 'error' && args[0] instanceof Error && this.owns(fiber?.deref())) {
          this.#logged.push(this.describe(args[0]))
        }
      },
    })
  }

  /** Finds the plugin's rows, and resolves to the ids of all rows. */
  async adopt({ rows, packages }: Pick<ProbeSetup, 'rows' | 'packages'>): Promise<string[]> {
    const entries = [...this.#ctx.loader.entries()]
    // A build of one of DSH's own packages takes the place of the original, and inherits its config.
    const originals = entries.filter(
      ({ disabled, options }) => !disabled && packages.some(({ name }) => name === options.name),
    )
    for (const { id, disabled } of rows) {
      const entry = entries.find(({ options }) => options.id === id)
      if (!entry) throw new UserError(booting.notInserted({ row: id }))
      const original = originals.find(({ options }) => options.name === entry.options.name)
      this.#rows.push({ entry, disabled, config: entry.options.config ?? original?.options.config })
    }
    for (const original of originals) await original.update({ disabled: true })
    return entries.map(({ options }) => options.id)
  }

  async load(): Promise<Loaded> {
    const { tree } = this.#ctx.fiber.entry.parent
    const rows = this.#rows.flatMap(({ entry, disabled }) => withMembers({ ...entry.options, disabled }))
    this.#modules.renew(rows.map(({ name }) => name))
    const [error] = await this.#errorsOf(
      rows.filter(({ disabled }) => !disabled).map(async ({ name }) => tree.import(name)),
    )
    return { error, files: this.#modules.ownFiles() }
  }

  async mount(given: unknown): Promise<Mounted> {
    const [error] = await this.#errorsOf(
      this.#rows.map(({ entry, disabled, config }, index) =>
        entry.update({
          disabled: disabled ?? false,
          config: index === 0 ? configWith(given, { group: entry.options.group, config }) : config,
        }),
      ),
    )
    const fibers = await this.#settledFibers()
    const failuresOf = (some: Fiber[]): Promise<Thrown[]> =>
      this.#errorsOf(some.filter(({ state }) => state === FIBER_FAILED).map((fiber) => fiber.await()))
    const [roots, children] = [fibers.filter((fiber) => !isChild(fiber)), fibers.filter(isChild)]
    const { store } = this.#ctx.reflect
    return {
      error: error ?? (await failuresOf(roots))[0],
      missingServices: awaitedBy(roots),
      awaitedServices: awaitedBy(children),
      childErrors: await failuresOf(children),
      tools: this.#registry.globalTools(),
      builtInTools: [...this.#registry.builtIns],
      services: Object.getOwnPropertySymbols(store).flatMap((key) => store[key]?.name ?? []),
    }
  }

  async unmount(): Promise<Unmounted> {
    this.#logged = []
    const fibers = this.fibers()
    const errors = await this.#errorsOf(this.#rows.toReversed().map(({ entry }) => entry.update({ disabled: true })))
    // From DSH 0.1.7, `update` does not wait for the disposers.
    await Promise.allSettled(fibers.flatMap(({ inertia }) => inertia ?? []))
    await this.#settledFibers()
    return {
      errors: [...errors, ...this.#logged],
      remainingTools: this.#registry.globalTools().map(({ name }) => name),
    }
  }

  describe(error: unknown): Thrown {
    if (!(error instanceof Error)) return { name: 'Error', message: String(error), stack: '' }
    if (error.cause !== undefined && / loader entry /.test(error.message)) return this.describe(error.cause)
    // A group reports the errors of its members, and those of its own attempt to undo them, as one.
    if (error instanceof AggregateError && error.message.startsWith('loader ')) return this.describe(error.errors[0])
    return { name: error.name, message: error.message, stack: this.#modules.ownFrames(writtenStack(error)) }
  }

  async #errorsOf(attempts: Promise<unknown>[]): Promise<Thrown[]> {
    const outcomes = await Promise.allSettled(attempts)
    return outcomes.flatMap((outcome) => (outcome.status === 'rejected' ? [this.describe(outcome.reason)] : []))
  }

  owns(fiber: Fiber | undefined): boolean {
    if (!fiber?.entry) return false
    return this.#rows.some(({ entry }) => entry === fiber.entry) || this.owns(fiber.parent.fiber)
  }

  fibers(): Fiber[] {
    return [...this.#ctx.registry.values()].flatMap(({ fibers }) => [...fibers]).filter((fiber) => this.owns(fiber))
  }

  /** The plugin's fibers, once none is starting or stopping. A child may start further children. */
  async #settledFibers(): Promise<Fiber[]> {
    await nextTurn()
    const own = this.fibers()
    const busy = own.flatMap(({ inertia }) => inertia ?? [])
    return busy.length === 0 ? own : Promise.allSettled(busy).then(() => this.#settledFibers())
  }
}
