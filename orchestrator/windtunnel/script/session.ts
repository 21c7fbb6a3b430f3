import { messageOf } from '../../../common/errors.ts'
import type { Turn } from '../../provider/provider.ts'
import type { Call, CallResult, Step } from '../cases/case.ts'
import type { Answer, CallRequest, TurnEnd } from '../probe/protocol.ts'
import { whyNotJson } from '../support/json-schema.ts'

export const CLOSING_TURN: Turn = { say: 'done' }

export interface CallRecord extends CallRequest {
  result?: Answer
}

/** A request to the model, in the chat completions format. */
export interface ModelRequest {
  messages?: { role: string; content?: string | { text?: string }[] | null }[]
  tools?: { function: { name: string } }[]
}

export function textsOf({ messages = [] }: ModelRequest, role?: string): string[] {
  return messages
    .filter((message) => role === undefined || message.role === role)
    .map(({ content }) => (typeof content === 'string' ? content : (content ?? []).map(({ text }) => text).join('')))
}

export function callsOf({ call, args, approve, calls = [] }: Step): readonly Call[] {
  return call === undefined ? calls : [{ call, args, approve }]
}

/** Calls are numbered from 1, in the order of the script. */
export function callId(number: number): string {
  return `call_${number}`
}

/** One session: the script that the model follows in it, and the record of what happened. */
export class Session {
  readonly id: string
  readonly script: readonly Step[]
  readonly requests: ModelRequest[] = []
  readonly events: string[] = []
  readonly calls: CallRecord[] = []
  /** The calls that the model has made, by id. */
  readonly scripted = new Map<string, Call>()
  /** The ids of those that asked for approval. */
  readonly asked = new Set<string>()
  stepsPlayed = 0
  turn: TurnEnd | undefined
  /** What an `args` function threw. */
  scriptError: string | undefined

  constructor(id: string, script: readonly Step[]) {
    this.id = id
    this.script = script
  }

  /** The names of the tools in the requests to the model. */
  get offeredTools(): string[] {
    return this.requests.flatMap(({ tools = [] }) => tools.map((tool) => tool.function.name))
  }

  reply(request: ModelRequest): Turn {
    this.requests.push(request)
    const step = this.script[this.stepsPlayed]
    if (!step) return CLOSING_TURN
    try {
      const calls = callsOf(step).map((call) => this.#make(call))
      this.stepsPlayed++
      return { calls, fault: step.fault, say: step.say ?? (calls.length > 0 ? undefined : 'This reply is spoilt.') }
    } catch (error) {
      this.scriptError = messageOf(error)
      return CLOSING_TURN
    }
  }

  /** A tool that asks by itself may leave out the call's id. */
  approve(id: string | undefined, tool: string): boolean | undefined {
    const asking = id ?? this.calls.find(({ name, result }) => name === tool && !result)?.id ?? ''
    this.asked.add(asking)
    return this.scripted.get(asking)?.approve
  }

  #make(call: Call): { id: string; name: string; args: unknown } {
    const id = callId(this.scripted.size + 1)
    const results = this.calls.flatMap(({ result }): CallResult[] => (result ? [result] : []))
    const args = typeof call.args === 'function' ? call.args(structuredClone(results)) : call.args
    const problem = whyNotJson(args)
    // An async function that fails must not take the runner down.
    if (args instanceof Promise) args.catch(() => {})
    if (problem) throw new Error(`its value is not JSON: it holds ${problem}`)
    this.scripted.set(id, call)
    return { id, name: call.call, args }
  }
}
