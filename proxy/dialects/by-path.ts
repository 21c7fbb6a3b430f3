import { anthropic } from './anthropic.ts'
import { chat } from './chat.ts'
import type { Dialect } from './dialect.ts'
import { responses } from './responses.ts'

/** The dialect of the generation that a POST to this path asks for, if it asks for one. */
export function dialectAt(path: string): Dialect | undefined {
  if (path.endsWith('/chat/completions')) return chat
  if (path.endsWith('/responses')) return responses
  // Under /threads, a message is a stored object.
  return path.endsWith('/messages') && !path.includes('/threads/') ? anthropic : undefined
}

export function dialectNamed(name: Dialect['name']): Dialect {
  return { chat, responses, anthropic }[name]
}
