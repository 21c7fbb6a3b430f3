import { randomUUID } from 'node:crypto'
import { type JsonObject, parseJson } from '../../common/json.ts'

const MAX_MOULD_LENGTH = 2048
/** Only a guess at where the text is: the mark below shows whether it is a string of its own. */
const TEXT_FIELD = /("(?:\w*content|text|thinking|reasoning|arguments|partial_json)": ?")((?:[^"\\]|\\.)+)"/
const MARK = randomUUID()
const UNESCAPED = /^[ !#-[\]-\uffff]*$/

/** A parsed event, and its JSON on either side of the string at `holder[field]`. */
interface Mould {
  head: string
  tail: string
  payload: unknown
  holder: JsonObject
  field: string
}

function mouldOf(json: string): Mould | undefined {
  const found = json.length <= MAX_MOULD_LENGTH && TEXT_FIELD.exec(json)
  if (!found) return undefined
  const [, opening = '', text = ''] = found
  const head = json.slice(0, found.index + opening.length)
  const tail = json.slice(head.length + text.length)
  let place: Pick<Mould, 'holder' | 'field'> | undefined
  const payload = parseJson(head + MARK + tail, function (field, value) {
    if (value === MARK) place = { holder: this, field }
    return value
  })
  return place && { head, tail, payload, ...place }
}

/**
 * Parses the events of one stream. Most are the one before with another piece of text, and then only that piece is
 * parsed. A result is good until the next call.
 */
export class PayloadParser {
  #mould: Mould | undefined
  #missesInARow = 0

  /** Undefined when the text is not JSON. */
  parse(json: string): unknown {
    const mould = this.#mould
    const text = mould && textIn(json, mould)
    if (mould && typeof text === 'string') {
      this.#missesInARow = 0
      mould.holder[mould.field] = text
      return mould.payload
    }
    // Ever more rarely, so that a stream of events that are all unlike costs little more than parsing it.
    if (Number.isInteger(Math.log2(++this.#missesInARow))) this.#mould = mouldOf(json) ?? mould
    return parseJson(json)
  }
}

function textIn(json: string, { head, tail }: Mould): unknown {
  const end = json.length - tail.length
  if (end < head.length || json.slice(0, head.length) !== head || json.slice(end) !== tail) return undefined
  const text = json.slice(head.length, end)
  return UNESCAPED.test(text) ? text : parseJson(`"${text}"`)
}
