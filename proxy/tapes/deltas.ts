import { fieldsOf, type JsonObject, objectsIn } from '../../common/json.ts'

/** A piece of streamed text. Pieces of one channel belong to one string. */
interface Piece {
  holder: JsonObject
  field: string
  channel: string
  /** Those of parallel tool calls may take turns. */
  isOfCall: boolean
}

const CHAT_TEXT = ['reasoning_content', 'reasoning', 'content', 'refusal']
const isBlank = (value: unknown): boolean => value == null || value === '' || (Array.isArray(value) && !value.length)

/** The id of the latest call at each index. Some servers give every call the same index, or none. */
type CallIds = Map<string, unknown>

function chatPieces(choice: JsonObject, ids: CallIds): Piece[] {
  const delta = fieldsOf(choice.delta)
  const calls = objectsIn(delta.tool_calls).map((call) => {
    const place = JSON.stringify([choice.index, call.index])
    if (call.id) ids.set(place, call.id)
    return { holder: fieldsOf(call.function), field: 'arguments', channel: place + ids.get(place), isOfCall: true }
  })
  const texts = CHAT_TEXT.map((field) => ({ holder: delta, field, channel: field + choice.index, isOfCall: false }))
  return [...texts, ...calls]
}

function piecesIn(event: JsonObject, ids: CallIds): Piece[] {
  const { type, index, output_index, content_index, summary_index } = event
  if (typeof type !== 'string' || 'choices' in event)
    return objectsIn(event.choices).flatMap((choice) => chatPieces(choice, ids))
  const channel = JSON.stringify([type, index, output_index, content_index, summary_index])
  if (type.endsWith('.delta')) return [{ holder: event, field: 'delta', channel, isOfCall: type.includes('call') }]
  if (type !== 'content_block_delta') return []
  const holder = fieldsOf(event.delta)
  return ['text', 'thinking', 'partial_json'].map((field) => ({
    holder,
    field,
    channel: channel + field,
    isOfCall: true,
  }))
}

/** Whether an event whose text has moved to an earlier one still says anything. */
function saysMore(event: JsonObject): boolean {
  const isBlankCall = ({ function: called, ...rest }: JsonObject): boolean =>
    Object.values({ ...fieldsOf(called), ...rest, index: null, id: null, type: null }).every(isBlank)
  const isBlankChoice = ({ delta, finish_reason, logprobs }: JsonObject): boolean => {
    const { role: _, tool_calls: calls, ...rest } = fieldsOf(delta)
    return [finish_reason, logprobs, ...Object.values(rest)].every(isBlank) && objectsIn(calls).every(isBlankCall)
  }
  return !isBlank(event.usage) || !objectsIn(event.choices).every(isBlankChoice)
}

/**
 * Joins the pieces of each string of a stream in its first event. A tape could not be read with an event for each
 * token, and a path or a secret could not be found in it. Changes the events in place.
 */
export function joinDeltas(events: JsonObject[]): JsonObject[] {
  const ids: CallIds = new Map()
  const calls = new Map<string, Piece>()
  let text: Piece | undefined
  return events.filter((event) => {
    const pieces = piecesIn(event, ids).filter(
      ({ holder, field }) => typeof holder[field] === 'string' && holder[field],
    )
    const moved = pieces.filter((piece) => {
      const { holder, field, channel, isOfCall } = piece
      const first = isOfCall ? calls.get(channel) : text
      if (first?.channel === channel) {
        first.holder[field] = `${first.holder[field] as string}${holder[field] as string}`
        holder[field] = ''
        return true
      }
      if (isOfCall) calls.set(channel, piece)
      else text = piece
      return false
    })
    return moved.length === 0 || moved.length < pieces.length || saysMore(event)
  })
}
