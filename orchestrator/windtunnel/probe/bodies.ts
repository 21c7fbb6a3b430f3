/** Wraps `defineTool`, so that the probe can stop a call after DSH has validated it and before the tool's body runs. */
import type { Execution, ToolDefinition } from './dsh-api.ts'

/** What the author passed to `defineTool`, by the `execute` that it made. */
const declarations = new WeakMap<object, ToolDefinition>()
const seals = new WeakMap<Execution, () => never>()

export function observed(defineTool: (options: ToolDefinition) => ToolDefinition): typeof defineTool {
  return (options) => {
    const body = options.execute
    const execute: typeof body = (args, execution) => (seals.get(execution) ?? body)(args, execution)
    const definition = defineTool(Object.setPrototypeOf({ ...options, execute }, options))
    declarations.set(definition.execute, options)
    return definition
  }
}

export function declarationOf(definition: ToolDefinition): ToolDefinition | undefined {
  return declarations.get(definition.execute)
}

/** Calls `stop` in place of the body: after validation where DSH does that, and otherwise now. */
export function seal(execution: Execution, definition: ToolDefinition, stop: () => never): void {
  if (!declarationOf(definition)) stop()
  seals.set(execution, stop)
}
