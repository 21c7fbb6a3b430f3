import { UserError } from './errors.ts'
import type { JsonObject } from './json.ts'

/** Text that is not of the example's type stays text, for the schema to refuse. A null example is an unset number. */
function typedLike(example: unknown, text: string): unknown {
  if (Array.isArray(example)) return (text.match(/[^\s,[\]"]+/g) ?? []).map((item) => typedLike(example[0], item))
  if (typeof example === 'boolean') return /^(true|false)$/i.test(text) ? text.toLowerCase() === 'true' : text
  if (example === null && (text === '' || text === 'null')) return null
  const isNumber = text.trim() !== '' && Number.isFinite(Number(text))
  return (typeof example === 'number' || example === null) && isNumber ? Number(text) : text
}

/** Reads the `key=value` words of `--set`. Each value takes the type of its key's default. */
export function readAssignments(words: readonly string[], defaults: JsonObject): JsonObject {
  const entries = words.map((word) => {
    const [, key, text = ''] = /^([^=]+)=(.*)$/s.exec(word) ?? []
    if (!key) throw new UserError(`--set takes key=value, not ${JSON.stringify(word)}.`)
    return [key, typedLike(defaults[key], text)]
  })
  return Object.fromEntries(entries)
}
