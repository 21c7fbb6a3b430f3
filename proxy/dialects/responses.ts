import { fieldsOf, isObject, type JsonObject, objectsIn } from '../../common/json.ts'
import type { Failure } from '../failure.ts'
import {
  bearer,
  carriesError,
  EMPTY,
  interruption,
  lowerFields,
  MALFORMED,
  openAiError,
  RESTARTED,
  readUsage,
  sizeOf,
  textOf,
  UNFINISHED,
} from './common.ts'
import { type Dialect, type Judge, type Judgement, PROVIDER_ERROR, type Usage } from './dialect.ts'
import { ReplyContent, type ToolCall } from './reply-content.ts'

const LAST_EVENT = /^response\.(completed|incomplete|failed|cancelled)$/
/** Tools that the provider runs itself. A call to any other is for the client to run. */
const HOSTED_CALL = /^(web_search|file_search|code_interpreter|image_generation|mcp)_call$/

function isClientCall(item: unknown): boolean {
  const { type } = fieldsOf(item)
  return typeof type === 'string' && /_(call|approval_request)$/.test(type) && !HOSTED_CALL.test(type)
}

function itemSize(item: JsonObject): number {
  if (item.type !== 'message' && item.type !== 'reasoning') return sizeOf(item)
  const parts = [...objectsIn(item.content), ...objectsIn(item.summary)]
  return parts.reduce((size, part) => size + sizeOf(part.text) + sizeOf(part.refusal), 0)
}

/** Only a function's call has a name and JSON arguments to check. */
function callIn({ type, name, arguments: args }: JsonObject): ToolCall {
  return type === 'function_call' ? { name: textOf(name), args: textOf(args) } : { name: textOf(type), args: undefined }
}

class ResponsesJudge implements Judge {
  readonly content = new ReplyContent()
  outputBytes = 0
  usage: Usage | undefined
  #status: string | undefined
  /** Some servers leave the output out of the last event. */
  readonly #doneItems: JsonObject[] = []
  #announcedCall = false

  seeEvent(payload: JsonObject): Judgement {
    if (typeof payload.type !== 'string') return MALFORMED
    if (payload.type === 'response.created' && this.outputBytes > 0) return RESTARTED
    const [, status] = LAST_EVENT.exec(payload.type) ?? []
    if (status) return isObject(payload.response) ? this.seeBody({ status, ...payload.response }) : MALFORMED
    const isItemDone = payload.type === 'response.output_item.done'
    const size = isItemDone && this.outputBytes === 0 ? itemSize(fieldsOf(payload.item)) : sizeOf(payload.delta)
    this.outputBytes += size
    if (isItemDone) this.#doneItems.push(fieldsOf(payload.item))
    this.#announcedCall ||= isClientCall(payload.item)
    if (payload.type === 'response.output_text.delta') this.content.addText(payload.delta)
    else if (payload.type.startsWith('response.reasoning')) this.content.addReasoning(payload.delta)
    if (isClientCall(payload.item) || payload.type.startsWith('response.function_call_arguments')) return 'held'
    return size > 0 ? 'content' : 'quiet'
  }

  seeBody(response: JsonObject): Judgement {
    if (carriesError(response)) return PROVIDER_ERROR
    if (typeof response.status !== 'string') return MALFORMED
    const { reason } = fieldsOf(response.incomplete_details)
    const interrupted = interruption(response.status) ?? (typeof reason === 'string' ? interruption(reason) : undefined)
    if (interrupted) return interrupted
    this.#status = response.status
    if (response.usage) this.usage = readUsage(response.usage, 'input_tokens', 'output_tokens')
    this.outputBytes ||= objectsIn(response.output).reduce((size, item) => size + itemSize(item), 0)
    this.#collect(sizeOf(response.output) > 0 ? objectsIn(response.output) : this.#doneItems)
    const usual = this.#announcedCall ? 'call' : 'stop'
    this.content.finish = this.#status === 'completed' ? usual : reason === 'content_filter' ? 'filter' : 'length'
    return 'end'
  }

  #collect(items: JsonObject[]): void {
    const { content } = this
    const wasStreamed = content.text !== ''
    content.calls = items.filter(isClientCall).map(callIn)
    for (const item of items) {
      const parts = objectsIn(item.content)
      if (!wasStreamed)
        for (const { text } of parts) content[item.type === 'message' ? 'addText' : 'addReasoning'](text)
      const isPlain =
        item.type === 'reasoning' ||
        isClientCall(item) ||
        (item.type === 'message' && !parts.some(({ refusal }) => refusal))
      content.hasOtherAnswer ||= !isPlain
    }
  }

  verdict(): Failure | undefined {
    if (this.#status === 'incomplete') return undefined
    if (this.#status !== 'completed') return UNFINISHED
    return this.outputBytes > 0 ? undefined : EMPTY
  }
}

export const responses: Dialect = {
  name: 'responses',
  judge: () => new ResponsesJudge(),
  // The last event holds the whole response, so it cannot be made up.
  endMarker: '',
  errorBody: openAiError,
  lowerLimit: (request, limit) => lowerFields(request, ['max_output_tokens'], limit),
  toolResults: (request) =>
    objectsIn(request.input)
      .filter(({ type }) => type === 'function_call_output' || type === 'custom_tool_call_output')
      .map((item) => [item, 'output']),
  usesStoredState: (readField) =>
    ['previous_response_id', 'conversation', 'prompt', 'background'].some(readField) ||
    objectsIn(readField('input')).some(
      (item) => (item.type ?? (item.role ? 'message' : 'item_reference')) === 'item_reference',
    ),
  credentialHeaders: bearer,
}
