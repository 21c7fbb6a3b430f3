/** Notices what the plugin adds to DSH, and watches its listeners at work. */
import { fieldsOf } from '../../../common/json.ts'
import type { Context, Fiber } from './dsh-api.ts'
import type { PluginModules } from './modules.ts'
import type { Contribution, ListenerFault } from './protocol.ts'
import type { Rows } from './rows.ts'

/** `caller` is the fiber whose context the service was reached through. */
type Interceptor = (args: unknown[], original: (args: unknown[]) => unknown, caller: Fiber) => unknown

const field = (name: string) => (first: unknown) => fieldsOf(first)[name]

/** The methods that register something, and how to get its names from the first argument. */
const REGISTRATIONS: [
  service: string,
  method: string,
  kind: Contribution['kind'],
  names: (first: unknown) => unknown,
][] = [
  ['commands', 'register', 'command', (first) => `/${String(fieldsOf(first).name)}`],
  ['llm', 'registerAdapter', 'adapter', (providers) => providers],
  ['webServer', 'register', 'route', field('path')],
  ['webServer', 'registerUpgrade', 'other', (first) => `WebSocket ${String(fieldsOf(first).path)}`],
  ['settings', 'register', 'settings', (namespace) => namespace],
  ['systemPrompt', 'section', 'prompt', field('name')],
  ['systemPrompt', 'context', 'prompt', field('name')],
]

/** Cordis labels any other registration with its call, such as `skills.register()`. */
const OTHER_REGISTRATION = /^(?!ctx\.|tools\.(?:register|guard)\(|llm\.registerConfigurable)(\w+\.\w+)\(/

/** Replaces a method on the prototype, where the footprint does not look. */
function intercept(service: unknown, method: string, interceptor: Interceptor): void {
  const prototype = service ? Object.getPrototypeOf(service) : {}
  const original = prototype[method]
  if (typeof original !== 'function') return
  prototype[method] = function (this: { ctx: Context }, ...args: unknown[]) {
    return interceptor(args, (given) => original.apply(this, given), this.ctx.fiber)
  }
}

interface Reporter {
  contributed(contribution: Contribution): void
  listenerFailed(fault: ListenerFault): void
}

export class Contributions {
  readonly #ctx: Context
  readonly #rows: Rows
  readonly #reporter: Reporter
  /** A listener may run or throw thousands of times, and is reported once. */
  readonly #reported = new Set<string>()

  constructor(ctx: Context, rows: Rows, reporter: Reporter) {
    this.#ctx = ctx
    this.#rows = rows
    this.#reporter = reporter
  }

  install(modules: PluginModules): void {
    // A plugin may also register on an agent's context, whose fiber is not the plugin's.
    const isCalling = (): boolean => modules.caller(undefined, /[\\/]@deepseek-ai[\\/]cordis[\\/]/) !== undefined
    for (const [service, method, kind, namesOf] of REGISTRATIONS) {
      intercept(this.#ctx.get(service), method, (args, original, caller) => {
        const result = original(args)
        if (this.#rows.owns(caller) || isCalling())
          for (const name of [namesOf(args[0])].flat()) this.note(kind, String(name))
        return result
      })
    }
    intercept(this.#ctx.events, 'on', ([event, listener, ...options], original) => {
      const isWatched = typeof event === 'string' && !event.startsWith('internal/') && isCalling()
      return original([event, isWatched ? this.#watched(event, listener) : listener, ...options])
    })
    intercept(this.#ctx.tools, 'guard', ([guard], original) =>
      original([isCalling() ? this.#watched('tools.guard', guard) : guard]),
    )
  }

  reset(): void {
    this.#reported.clear()
  }

  note(kind: Contribution['kind'], name: string, exercised: Contribution['exercised'] = 'none'): void {
    if (this.#isNew(kind, name, exercised)) this.#reporter.contributed({ kind, name, exercised })
  }

  /** Adds what only the state after mounting shows. */
  survey(): void {
    const fibers = this.#rows.fibers()
    const { store } = this.#ctx.reflect
    for (const { name, value, fiber } of Object.getOwnPropertySymbols(store).flatMap((key) => store[key] ?? [])) {
      if (!fibers.includes(fiber)) continue
      const { namespace } = fieldsOf(fieldsOf(value).typertRemote)
      if (typeof namespace === 'string') this.note('route', `/api/${namespace}`)
      else this.note('service', name, fibers.some((other) => name in other.inject) ? 'checked' : 'none')
    }
    for (const { label } of fibers.flatMap((fiber) => fiber.getEffects())) {
      const call = OTHER_REGISTRATION.exec(label)?.[1]
      if (call && !REGISTRATIONS.some(([service, method]) => call === `${service}.${method}`)) this.note('other', call)
    }
  }

  #isNew(...facts: unknown[]): boolean {
    const { size } = this.#reported
    return this.#reported.add(JSON.stringify(facts)).size > size
  }

  /** The listener, which behaves as before and is reported when it runs, throws or refuses a call. */
  #watched(event: string, listener: unknown): unknown {
    if (typeof listener !== 'function') return listener
    this.note('hook', event)
    const report = (fault: Omit<ListenerFault, 'event'>): void => {
      if (this.#isNew(event, fault.error?.message)) this.#reporter.listenerFailed({ event, ...fault })
    }
    const apply = (target: Function, self: unknown, args: unknown[]): unknown => {
      this.note('hook', event, 'ran')
      const next = args.at(-1)
      const canIntercept = typeof next === 'function' || event === 'tools.guard'
      let isPassingOn = false
      const passOn = (error: unknown): never => {
        isPassingOn = true
        throw error
      }
      const threw = (error: unknown): never => {
        if (!isPassingOn) report({ canIntercept, error: this.#rows.describe(error) })
        throw error
      }
      const returned = (value: unknown): unknown => {
        const refuses = event === 'tools.guard' ? value : ['deny', 'block'].includes(fieldsOf(value).kind as string)
        if (refuses) report({ canIntercept })
        return value
      }
      if (typeof next !== 'function') return settle(() => Reflect.apply(target, self, args), threw, returned)
      // An error that comes out of `next` is not this listener's.
      const watchedNext = (...rest: unknown[]): unknown => settle(() => next(...rest), passOn)
      return settle(() => Reflect.apply(target, self, args.with(-1, watchedNext)), threw, returned)
    }
    return new Proxy(listener, { apply })
  }
}

/** Follows work to its end without making it asynchronous, if it is not. */
function settle(work: () => unknown, threw: (error: unknown) => never, returned = (value: unknown) => value): unknown {
  try {
    const result = work()
    return result instanceof Promise ? result.then(returned, threw) : returned(result)
  } catch (error) {
    return threw(error)
  }
}
