import { hash, randomBytes } from 'node:crypto'
import { isFromModel, type Prompt } from '../dialects/prompt.ts'
import type { Change, Lineage } from './entry.ts'

const CONVERSATIONS_KEPT = 200
/** In the order in which a provider's cache meets them. */
const PARTS = ['upstream', 'model', 'tools', 'system', 'effort'] as const

/** A request as hashes. It lives in memory only. */
export interface Fingerprint extends Record<(typeof PARTS)[number], string> {
  /** The session that the client named. */
  named: string | undefined
  hasTools: boolean
  messages: string[]
  /** Those of `messages` that the model wrote. */
  replies: string[]
}

/** The latest attempt of one conversation. */
interface Conversation extends Fingerprint {
  id: string
  session: string
}

const digest = (value: unknown): string => hash('sha1', JSON.stringify(value ?? null), 'base64').slice(0, 12)

export function fingerprintOf(prompt: Prompt, upstream: string, named: string | undefined): Fingerprint {
  const messages = prompt.messages.map(digest)
  return {
    named,
    upstream,
    model: digest(prompt.model),
    tools: digest(prompt.tools),
    system: digest(prompt.system),
    effort: digest(prompt.effort),
    hasTools: prompt.tools.length > 0,
    messages,
    replies: messages.filter((_, index) => isFromModel(prompt.messages[index] ?? {})),
  }
}

function firstChange(before: Fingerprint, now: Fingerprint): Change | undefined {
  const part = PARTS.find((name) => before[name] !== now[name])
  if (part) return { part }
  const index = now.messages.findIndex((message, at) => at < before.messages.length && message !== before.messages[at])
  return index < 0 ? undefined : { part: 'message', number: index + 1 }
}

/** Finds the request that each request follows. A session has several conversations: its title is one. */
export class Conversations {
  /** The latest first. */
  readonly #recent: Conversation[] = []

  find(now: Fingerprint): Conversation | undefined {
    const held = new Set(now.messages)
    const candidates = this.#recent.filter(({ named }) => named === now.named)
    const continues = ({ messages, replies }: Conversation): boolean =>
      replies.length > 0
        ? replies.some((reply) => held.has(reply))
        : messages.length > 0 && messages[0] === now.messages[0]
    const [closest] = candidates
      .filter(continues)
      .map((one) => ({ one, shared: one.messages.filter((message) => held.has(message)).length }))
      .sort((a, b) => b.shared - a.shared)
    // A named session goes on even when its whole history was replaced by a summary.
    const isSummarised = ({ hasTools }: Conversation): boolean => now.named !== undefined && hasTools === now.hasTools
    return closest?.one ?? candidates.find(isSummarised)
  }

  add(id: string, now: Fingerprint): Lineage {
    const before = this.find(now)
    const session = now.named ?? before?.session ?? `inferred-${randomBytes(4).toString('hex')}`
    if (before) this.#recent.splice(this.#recent.indexOf(before), 1)
    if (this.#recent.unshift({ ...now, id, session }) > CONVERSATIONS_KEPT) this.#recent.pop()
    if (!before) return { session }
    const change = firstChange(before, now)
    const isRepeat = (!change && before.messages.length === now.messages.length) || undefined
    return { session, previous: before.id, change, isRepeat }
  }
}
