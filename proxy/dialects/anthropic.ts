import { fieldsOf, isObject, type JsonObject, objectsIn } from '../../common/json.ts'
import type { Failure } from '../failure.ts'
import {
  countOf,
  EMPTY,
  errorFields,
  interruption,
  lowerFields,
  MALFORMED,
  RESTARTED,
  sizeOf,
  textOf,
  UNFINISHED,
} from './common.ts'
import { type Dialect, type Judge, type Judgement, type Meaning, type Usage } from './dialect.ts'
import { type Finish, ReplyContent, type ToolCall } from './reply-content.ts'

const MAY_BE_EMPTY = ['max_tokens', 'model_context_window_exceeded', 'refusal', 'pause_turn', 'stop_sequence']
const FINISHES = new Map<string, Finish>([
  ['end_turn', 'stop'],
  ['tool_use', 'call'],
  ['max_tokens', 'length'],
  ['model_context_window_exceeded', 'length'],
  ['refusal', 'filter'],
])
const ERROR_TYPES: Record<number, string> = {
  400: 'invalid_request_error',
  401: 'authentication_error',
  403: 'permission_error',
  404: 'not_found_error',
  413: 'request_too_large',
}

function blockSize(block: JsonObject): number {
  return block.type === 'text' || block.type === 'thinking'
    ? sizeOf(block.text) + sizeOf(block.thinking)
    : sizeOf(block)
}

class AnthropicJudge implements Judge {
  readonly content = new ReplyContent()
  outputBytes = 0
  usage: Usage | undefined
  #stopReason: string | undefined
  /** By the index of its block. */
  readonly #calls = new Map<unknown, ToolCall>()

  seeEvent(payload: JsonObject): Judgement {
    const { type, content_block: block, delta } = payload
    switch (type) {
      case 'message_start':
        if (this.outputBytes > 0) return RESTARTED
        this.#count(fieldsOf(payload.message).usage)
        return 'quiet'
      case 'content_block_start': {
        if (!isObject(block)) return MALFORMED
        this.#collectBlock(block, payload.index)
        const meaning = this.#add(blockSize(block))
        return block.type === 'tool_use' ? 'held' : meaning
      }
      case 'content_block_delta': {
        if (!isObject(delta)) return MALFORMED
        this.content.addReasoning(delta.thinking)
        this.content.addText(delta.text)
        const call = this.#calls.get(payload.index)
        if (call) call.args += textOf(delta.partial_json)
        return this.#add(sizeOf(delta.text ?? delta.thinking ?? delta.partial_json))
      }
      case 'message_delta':
        return isObject(delta) ? this.#finish(delta.stop_reason, payload.usage) : MALFORMED
      case 'message_stop':
        return 'end'
      default:
        return typeof type === 'string' ? 'quiet' : MALFORMED
    }
  }

  seeBody(message: JsonObject): Judgement {
    if (!Array.isArray(message.content)) return MALFORMED
    for (const [index, block] of objectsIn(message.content).entries()) {
      this.#collectBlock(block, index)
      this.#add(blockSize(block))
    }
    return this.#finish(message.stop_reason, message.usage)
  }

  #collectBlock({ type, text, thinking, name, input }: JsonObject, index: unknown): void {
    this.content.addReasoning(thinking)
    this.content.addText(text)
    this.content.hasOtherAnswer ||= !/^(text|(redacted_)?thinking|tool_use)$/.test(textOf(type))
    if (type !== 'tool_use') return
    // A gateway that could not parse the arguments leaves them as text.
    const call = { name: textOf(name), args: textOf(input) }
    this.#calls.set(index, call)
    this.content.calls.push(call)
  }

  #add(size: number): Meaning {
    this.outputBytes += size
    return size > 0 ? 'content' : 'quiet'
  }

  #finish(reason: unknown, usage: unknown): Meaning | Failure {
    this.#count(usage)
    if (typeof reason !== 'string' || reason === '') return 'quiet'
    this.#stopReason = reason
    this.content.finish = FINISHES.get(reason) ?? 'other'
    return interruption(reason) ?? 'held'
  }

  /** Counts are cumulative, and later events may leave some out. */
  #count(usage: unknown): void {
    if (!isObject(usage)) return
    const input =
      countOf(usage.input_tokens) + countOf(usage.cache_read_input_tokens) + countOf(usage.cache_creation_input_tokens)
    this.usage = {
      input: Math.max(input, this.usage?.input ?? 0),
      cachedInput: Math.max(countOf(usage.cache_read_input_tokens), this.usage?.cachedInput ?? 0),
      cacheWriteInput: Math.max(countOf(usage.cache_creation_input_tokens), this.usage?.cacheWriteInput ?? 0),
      output: Math.max(countOf(usage.output_tokens), this.usage?.output ?? 0),
    }
  }

  verdict(): Failure | undefined {
    if (this.#stopReason === undefined) return UNFINISHED
    return this.outputBytes > 0 || MAY_BE_EMPTY.includes(this.#stopReason) ? undefined : EMPTY
  }
}

export const anthropic: Dialect = {
  name: 'anthropic',
  judge: () => new AnthropicJudge(),
  endMarker: 'event: message_stop\ndata: {"type":"message_stop"}\n\n',
  errorBody: (error) => ({ type: 'error', error: errorFields(error, ERROR_TYPES[error.status] ?? 'api_error') }),
  // A limit that leaves no room above the thinking budget is refused, so the answer's share is what gets lowered.
  lowerLimit: (request, limit) =>
    lowerFields(request, ['max_tokens'], limit + countOf(fieldsOf(request.thinking).budget_tokens)),
  toolResults: (request) =>
    objectsIn(request.messages)
      .flatMap((message) => objectsIn(message.content))
      .filter(({ type }) => type === 'tool_result')
      .map((block) => [block, 'content']),
  usesStoredState: (readField) => Boolean(readField('container')),
  credentialHeaders: (key) => ({ 'x-api-key': key }),
}
