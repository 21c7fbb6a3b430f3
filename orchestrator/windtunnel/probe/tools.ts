import { messageOf } from '../../../common/errors.ts'
import { exampleOf } from '../support/json-schema.ts'
import { show } from '../support/text.ts'
import { declarationOf } from './bodies.ts'
import type { Agent, Context, ToolDefinition, ToolResult } from './dsh-api.ts'
import type { Catalogue, HookOutcome, Hooks, Tool, ToolSchema } from './protocol.ts'

function tryHook(owner: object, name: keyof Hooks, ...args: unknown[]): HookOutcome | undefined {
  const hook: unknown = Reflect.get(owner, name)
  if (hook === undefined) return undefined
  if (typeof hook !== 'function') return { notFunction: show(hook) }
  try {
    const returned: unknown = hook.apply(owner, args)
    if (!(returned instanceof Promise)) return JSON.parse(JSON.stringify({ returned }))
    returned.catch(() => {})
    return { promised: true }
  } catch (error) {
    return { threw: messageOf(error) }
  }
}

/** Calls the hooks that a headless DSH ignores, or whose faults it swallows. By DSH's contract they are pure. */
export function tryHooks(definition: ToolDefinition, args: unknown, result: ToolResult): Hooks {
  const { isError, content, meta, value } = result
  const declared = declarationOf(definition)
  // defineTool wraps whatever it is given in a function, even `true`.
  const ownerOf = (name: keyof Hooks & keyof ToolDefinition): object =>
    declared?.[name] && typeof declared[name] !== 'function' ? declared : definition
  return {
    render: isError ? undefined : tryHook(definition.output, 'render', args, value),
    presentationMeta: isError ? undefined : tryHook(definition.output, 'presentationMeta', args, value),
    presentCall: tryHook(ownerOf('presentCall'), 'presentCall', args),
    presentResult: tryHook(ownerOf('presentResult'), 'presentResult', args, { isError, content, meta }),
    isConcurrencySafe: tryHook(ownerOf('isConcurrencySafe'), 'isConcurrencySafe', args),
  }
}

function tryHooksOnExamples(definition: ToolDefinition): Hooks {
  const args = exampleOf(definition.parameters)
  const value = exampleOf(definition.output.schema)
  const [content, meta] = (['render', 'presentationMeta'] as const).map((name) => {
    const outcome = tryHook(definition.output, name, args, value)
    return outcome && 'returned' in outcome ? outcome.returned : undefined
  })
  return tryHooks(definition, args, { isError: false, value, content: content ?? [], meta })
}

function schemaOf({ name, description, parameters, output, timeoutMs }: ToolDefinition): ToolSchema {
  return { name, description, parameters, output: output.schema, timeoutMs }
}

function inspectTool(definition: ToolDefinition): Tool {
  const hasBody = typeof (declarationOf(definition) ?? definition).execute === 'function'
  return { ...schemaOf(definition), hasBody, hooks: tryHooksOnExamples(definition) }
}

/** Tells the plugin's tools from DSH's own in the real registry. */
export class Registry {
  readonly #ctx: Context
  /** Some profiles give each agent its own built-in tools, so these are gathered from sessions as well. */
  readonly builtIns = new Set<string>()
  #globalBuiltIns: Set<string> | undefined

  constructor(ctx: Context) {
    this.#ctx = ctx
  }

  /** Everything seen until now is built in. */
  markBuiltIns(): void {
    this.#globalBuiltIns = new Set(this.#ctx.tools.schemas().map(({ name }) => name))
  }

  own(name: string, agent: Agent | undefined): ToolDefinition | undefined {
    return this.builtIns.has(name) ? undefined : this.#ctx.tools.get(name, agent)
  }

  /** The tools that the plugin has registered for every agent. */
  globalTools(): ToolSchema[] {
    try {
      return this.#definitions(undefined, this.#globalBuiltIns).map(schemaOf)
    } catch {
      // A schema is not JSON, which `catalogue` reports.
      return []
    }
  }

  catalogue(agent: Agent): Catalogue {
    try {
      const definitions = this.#definitions(agent, this.builtIns)
      if (this.#globalBuiltIns) return { tools: definitions.map(inspectTool) }
      // This is the self-check's session, which has no plugin under test yet.
      for (const { name } of definitions) this.builtIns.add(name)
      return { tools: [] }
    } catch (error) {
      return { tools: [], error: messageOf(error) }
    }
  }

  #definitions(agent: Agent | undefined, except: Set<string> | undefined): ToolDefinition[] {
    const { tools } = this.#ctx
    return tools.schemas(agent).flatMap(({ name }) => (except?.has(name) ? [] : (tools.get(name, agent) ?? [])))
  }
}
