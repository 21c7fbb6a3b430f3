import { fieldsOf, isObject, type JsonObject, objectsIn, parseJson } from '../../common/json.ts'
import type { Failure } from '../failure.ts'
import {
  bearer,
  countOf,
  EMPTY,
  interruption,
  lowerFields,
  MALFORMED,
  openAiError,
  readUsage,
  sizeOf,
  textOf,
  UNFINISHED,
} from './common.ts'
import { type Dialect, type Judge, type Judgement, PROVIDER_ERROR, type Usage } from './dialect.ts'
import { type Finish, ReplyContent, type ToolCall } from './reply-content.ts'

const TEXT_FIELDS = ['content', 'reasoning_content', 'reasoning', 'reasoning_details', 'refusal', 'audio', 'images']
/** Some servers spell out the absence of a finish reason. */
const NO_REASON: unknown[] = [null, undefined, 'null', 'none', 'None']
const MAY_BE_EMPTY = ['length', 'content_filter']
const FINISHES = new Map<string, Finish>([
  ['stop', 'stop'],
  ['tool_calls', 'call'],
  ['function_call', 'call'],
  ['length', 'length'],
  ['content_filter', 'filter'],
  // Zhipu's.
  ['sensitive', 'filter'],
])

function isWellFormed(delta: unknown): delta is JsonObject {
  if (!isObject(delta)) return false
  const { content, tool_calls: calls } = delta
  return (
    (content == null || typeof content === 'string' || Array.isArray(content)) &&
    (calls == null || (Array.isArray(calls) && calls.every(isObject)))
  )
}

class ChatJudge implements Judge {
  readonly content = new ReplyContent()
  outputBytes = 0
  usage: Usage | undefined
  readonly #expectedChoices: number
  /** By choice index; empty until that choice finishes. */
  readonly #finishReasons = new Map<unknown, string>()
  /** By the index of its deltas, the call that they add to. */
  readonly #openCalls = new Map<unknown, ToolCall & { id: unknown }>()
  /** Content has followed a finish, so only a marked end shows that no more was coming. */
  #finishMeansLittle = false

  constructor(request: JsonObject) {
    this.#expectedChoices = countOf(request.n) || 1
  }

  seeEvent(payload: JsonObject): Judgement {
    return this.#see(payload, 'delta')
  }

  seeBody(payload: JsonObject): Judgement {
    return payload.choices === undefined ? MALFORMED : this.#see(payload, 'message')
  }

  #see(payload: JsonObject, field: 'delta' | 'message'): Judgement {
    if (payload.usage) this.usage = readUsage(payload.usage, 'prompt_tokens', 'completion_tokens')
    const choices = payload.choices ?? []
    if (!Array.isArray(choices)) return MALFORMED
    const sizeBefore = this.outputBytes
    let held = false
    for (const [position, choice] of choices.entries()) {
      if (!isObject(choice)) return MALFORMED
      if (choice.error) return PROVIDER_ERROR
      const delta = choice[field] ?? {}
      const reason = NO_REASON.includes(choice.finish_reason) ? '' : choice.finish_reason
      if (!isWellFormed(delta) || typeof reason !== 'string') return MALFORMED
      const interrupted = reason && interruption(reason)
      if (interrupted) return interrupted

      const choiceSizeBefore = this.outputBytes
      const callBytes = sizeOf(delta.tool_calls) + sizeOf(delta.function_call)
      this.outputBytes += callBytes
      for (const name of TEXT_FIELDS) this.outputBytes += sizeOf(delta[name])
      const index = choice.index ?? position
      // Of several choices, the client picks the one that it likes.
      if (this.#expectedChoices === 1) this.#collect(delta, reason, field === 'message')
      else this.content.hasOtherAnswer = true
      if (this.#finishReasons.get(index) && this.outputBytes > choiceSizeBefore) this.#finishMeansLittle = true
      if (reason || !this.#finishReasons.has(index)) this.#finishReasons.set(index, reason)
      held ||= callBytes > 0 || (reason !== '' && this.#allFinished())
    }
    if (held) return 'held'
    return this.outputBytes > sizeBefore ? 'content' : 'quiet'
  }

  #collect(delta: JsonObject, reason: string, isWhole: boolean): void {
    const { content } = this
    content.addReasoning(delta.reasoning_content ?? delta.reasoning)
    content.addText(delta.content)
    for (const part of objectsIn(delta.content)) content.addText(part.text)
    content.hasOtherAnswer ||=
      sizeOf(delta.audio) + sizeOf(delta.images) + sizeOf(delta.refusal) > 0 ||
      objectsIn(delta.content).some(({ type }) => type !== 'text' && type !== 'thinking')
    const calls =
      sizeOf(delta.function_call) > 0 && !delta.tool_calls
        ? [{ function: delta.function_call }]
        : objectsIn(delta.tool_calls)
    for (const [position, call] of calls.entries())
      this.#collectCall(call, isWhole ? position : (call.index ?? position))
    if (reason) content.finish = FINISHES.get(reason) ?? 'other'
  }

  /** Some servers give parallel calls one index, or none, and some repeat a call's name or change its id in every delta. */
  #collectCall({ id, function: fields, custom }: JsonObject, index: unknown): void {
    const { name, arguments: args } = fieldsOf(fields ?? custom)
    let call = this.#openCalls.get(index)
    const isNext =
      call?.name && textOf(name) && (id && call.id ? id !== call.id : call.args?.endsWith('}') && parseJson(call.args))
    if (!call && !id && !name && !args) return
    if (!call || isNext) {
      call = { id, name: '', args: undefined }
      this.#openCalls.set(index, call)
      this.content.calls.push(call)
    }
    call.name ||= textOf(name)
    if (typeof args === 'string') call.args = (call.args ?? '') + args
  }

  #allFinished(): boolean {
    return [...this.#finishReasons.values()].every(Boolean)
  }

  verdict(marked: boolean): Failure | undefined {
    if (this.#finishReasons.size === 0) return EMPTY
    // Some providers ignore `n`, so fewer choices than were asked for mean a cut only when the end is unmarked.
    if (!this.#allFinished() || (!marked && this.#finishReasons.size < this.#expectedChoices)) return UNFINISHED
    if (!marked && this.#finishMeansLittle) return UNFINISHED
    const mayBeEmpty = [...this.#finishReasons.values()].some((reason) => MAY_BE_EMPTY.includes(reason))
    return this.outputBytes > 0 || mayBeEmpty ? undefined : EMPTY
  }
}

export const chat: Dialect = {
  name: 'chat',
  judge: (request) => new ChatJudge(request),
  endMarker: 'data: [DONE]\n\n',
  errorBody: openAiError,
  lowerLimit: (request, limit) => lowerFields(request, ['max_tokens', 'max_completion_tokens'], limit),
  toolResults: (request) =>
    objectsIn(request.messages)
      .filter(({ role }) => role === 'tool' || role === 'function')
      .map((message) => [message, 'content']),
  usesStoredState: () => false,
  credentialHeaders: bearer,
}
