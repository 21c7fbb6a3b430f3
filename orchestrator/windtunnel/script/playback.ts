import { messageOf } from '../../../common/errors.ts'
import type { Particular } from '../../../common/message.ts'
import type { ProviderRequest, Turn } from '../../provider/provider.ts'
import type { Call, CallResult, Step } from '../cases/case.ts'
import { callsOf, type Exchange, exchangesOf } from '../cases/steps.ts'
import { playing } from '../checks/behaviour-messages.ts'
import type { Answer, CallRequest, TurnEnd } from '../probe/protocol.ts'
import { type Conversation, readConversation } from '../releases/conversation.ts'
import { whyNotJson } from '../support/json-schema.ts'
import { cite } from '../support/text.ts'

export const CLOSING_TURN: Turn = { say: 'done' }

/** A call of a tool or, if it has a `step`, something that the user did. */
export interface CallRecord extends CallRequest {
  result?: Answer
  step?: Step
}

export interface ModelRequest extends Conversation {
  model: unknown
  headers: ProviderRequest['headers']
  isMessages: boolean
}

export function textsOf({ messages }: Pick<Conversation, 'messages'>, role?: string): string[] {
  return messages.filter((message) => role === undefined || message.role === role).map(({ text }) => text)
}

/** Calls are numbered from 1, in the order of the script. */
export function callId(number: number): string {
  return `call_${number}`
}

/** A script that is being played, and the record of what has happened. */
export class Playback {
  /** The id of its first session. */
  readonly id: string
  readonly script: readonly Step[]
  readonly exchanges: Exchange[]
  /** Those of its own sessions, without subagents and side requests. */
  readonly requests: ModelRequest[] = []
  /** The steps that have been played. One of the model's has the request that it answered. */
  readonly played = new Map<Step, ModelRequest | undefined>()
  readonly events: { type: string; data: unknown }[] = []
  readonly calls: CallRecord[] = []
  /** The calls that the model has made, by id. */
  readonly scripted = new Map<string, Call>()
  /** The ids of those that asked for approval. */
  readonly asked = new Set<string>()
  /** How each exchange that had a turn ended. */
  readonly turns = new Map<Exchange | undefined, TurnEnd>()
  /** For each time that a session was loaded from storage: why that failed, if it did. */
  readonly reloads: (string | undefined)[] = []
  /** An `args` function that threw. */
  broken: { step: Step; error: Particular } | undefined
  #current: Exchange | undefined

  constructor(id: string, script: readonly Step[], prompt?: string) {
    this.id = id
    // Steps are told apart by identity, and a script may hold one object twice.
    this.script = script.map((step) => ({ ...step }))
    this.exchanges = exchangesOf(this.script, prompt)
    this.#current = this.exchanges[0]
  }

  /** The names of the tools in the requests to the model. */
  get offeredTools(): string[] {
    return this.requests.flatMap(({ tools }) => tools)
  }

  get toolCalls(): CallRecord[] {
    return this.calls.filter(({ step }) => !step)
  }

  /** How the last turn ended. */
  get turn(): TurnEnd | undefined {
    return [...this.turns.values()].at(-1)
  }

  /** The model's steps that are left of this exchange. */
  get waiting(): Step[] {
    return this.#current?.replies.filter((step) => !this.played.has(step)) ?? []
  }

  begin(exchange: Exchange): void {
    this.#current = exchange
    this.played.set(exchange.step, undefined)
  }

  turnEnded(turn: TurnEnd): void {
    this.turns.set(this.#current, turn)
  }

  /** `from` is undefined for a request of one of its own sessions. */
  reply({ body, headers, path }: Pick<ProviderRequest, 'body' | 'headers' | 'path'>, from?: Step['for']): Turn {
    const request = { ...readConversation(body), model: body.model, headers, isMessages: /\/messages\b/.test(path) }
    if (!from) this.requests.push(request)
    const step = this.waiting.find((candidate) => candidate.for === from)
    const made = step && callsOf(step).map((call) => ({ call, args: this.argumentsOf(step, call) }))
    if (!step || !made || this.broken) return CLOSING_TURN
    this.played.set(step, request)
    const calls = made.map(({ call, args }) => {
      const id = callId(this.scripted.size + 1)
      this.scripted.set(id, call)
      return { id, name: call.call, args }
    })
    return { calls, fault: step.fault, say: step.say ?? (calls.length > 0 ? undefined : 'This reply is spoilt.') }
  }

  /** If this fails, it says so in `broken`. */
  argumentsOf(step: Step, { args }: Pick<Call, 'args'>): unknown {
    try {
      const results = this.calls.flatMap(({ result }): CallResult[] => (result ? [result] : []))
      const value = typeof args === 'function' ? args(structuredClone(results)) : args
      // An async function that fails must not take the runner down.
      if (value instanceof Promise) value.catch(() => {})
      const problem = whyNotJson(value)
      if (!problem) return value
      this.broken ??= { step, error: playing.argsNotJson({ what: problem }) }
    } catch (error) {
      this.broken ??= { step, error: cite(messageOf(error)) }
    }
    return undefined
  }

  /** A tool that asks by itself may leave out the call's id. */
  approve(id: string | undefined, tool: string): boolean | undefined {
    const asking = id ?? this.calls.find(({ name, result }) => name === tool && !result)?.id ?? ''
    this.asked.add(asking)
    return this.scripted.get(asking)?.approve
  }
}
