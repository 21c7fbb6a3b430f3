/** Reads a request to the model, and a tool's result, in the shapes of every release. */
import { fieldsOf, type JsonObject, objectsIn } from '../../../common/json.ts'

export interface Conversation {
  /** The system prompt has the role `system`, and each result of a tool has the role `tool`. */
  messages: { role: string; text: string }[]
  /** The names of the tools on offer. */
  tools: string[]
}

/** Content is a string, or a list of blocks. */
export function textOf(content: unknown): string {
  if (typeof content === 'string') return content
  return objectsIn(content)
    .map(({ text }) => (typeof text === 'string' ? text : ''))
    .join('')
}

/** Chat completions until 0.1.5, and Messages from 0.1.6. A plugin's own adapter may also speak Responses. */
export function readConversation(body: JsonObject): Conversation {
  const system = body.system ?? body.instructions
  const messages = objectsIn(body.messages ?? body.input).flatMap(({ role, content, output }) => {
    if (output !== undefined) return [{ role: 'tool', text: textOf(output) }]
    const results = objectsIn(content).filter(({ type }) => type === 'tool_result')
    return [
      ...results.map((block) => ({ role: 'tool', text: textOf(block.content) })),
      { role: String(role), text: textOf(content) },
    ]
  })
  return {
    messages: system === undefined ? messages : [{ role: 'system', text: textOf(system) }, ...messages],
    tools: objectsIn(body.tools).map((tool) => String(fieldsOf(tool.function).name ?? tool.name)),
  }
}

/** The message of a `tool/result` event wraps the result in a block until 0.1.6, and is the result from 0.1.7. */
export function readToolResult(message: JsonObject): { id: string; isError: boolean; text: string } {
  const { toolCallId, isError, content } = 'toolCallId' in message ? message : fieldsOf(objectsIn(message.content)[0])
  return { id: String(toolCallId), isError: isError === true, text: textOf(content) }
}
