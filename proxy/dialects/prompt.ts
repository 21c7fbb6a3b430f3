import { fieldsOf, isObject, type JsonObject, objectsIn } from '../../common/json.ts'

/** What a request shows the model, in the same shape for every format. */
export interface Prompt {
  model: unknown
  /** The settings for reasoning. */
  effort: JsonObject
  system: unknown[]
  tools: unknown[]
  /** Without the system messages that lead them. */
  messages: JsonObject[]
}

const EFFORT_FIELDS = ['reasoning_effort', 'reasoning', 'thinking', 'output_config']
const isSystem = ({ role }: JsonObject): boolean => role === 'system' || role === 'developer'

/** Clients move Anthropic's cache marks on with every turn, and wrap plain text in a block to carry one. */
function unmarked(holder: JsonObject): JsonObject {
  const { cache_control: _, ...rest } = holder
  if (!Array.isArray(rest.content)) return rest
  const blocks = rest.content.map((block: unknown) => (isObject(block) ? unmarked(block) : block))
  const { type, text } = fieldsOf(blocks[0])
  return { ...rest, content: blocks.length === 1 && type === 'text' ? text : blocks }
}

export function promptOf(request: JsonObject): Prompt {
  const listed = request.messages ?? request.input
  const all = typeof listed === 'string' ? [{ role: 'user', content: listed }] : objectsIn(listed)
  const firstOther = all.findIndex((message) => !isSystem(message))
  const leading = firstOther < 0 ? all : all.slice(0, firstOther)
  const system = [{ content: request.system ?? request.instructions }, ...leading]
  return {
    model: request.model,
    effort: Object.fromEntries(EFFORT_FIELDS.filter((name) => name in request).map((name) => [name, request[name]])),
    system: system.flatMap((message) => unmarked(message).content ?? []),
    tools: objectsIn(request.tools).map(unmarked),
    messages: all.slice(leading.length).map(unmarked),
  }
}

/** Responses lists the model's reasoning and calls as items with no role. */
export function isFromModel({ role, type }: JsonObject): boolean {
  return role === 'assistant' || (role === undefined && /^reasoning$|_call$/.test(String(type)))
}
