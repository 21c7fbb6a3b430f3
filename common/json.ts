export type JsonObject = Record<string, unknown>

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** The value's fields, or none. */
export function fieldsOf(value: unknown): JsonObject {
  return isObject(value) ? value : {}
}

/** The objects in a list, or none. */
export function objectsIn(value: unknown): JsonObject[] {
  return Array.isArray(value) ? value.filter(isObject) : []
}

/** Undefined when the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

export function toJson(document: unknown): string {
  return `${JSON.stringify(document, null, 2)}\n`
}

/** Parses so that an integer too large for a double, such as a seed, is written back as it came. */
export function parseExactly(text: string): JsonObject {
  if (!/[:,[]\s*-?\d{16}/.test(text)) return JSON.parse(text)
  const { rawJSON } = JSON as unknown as { rawJSON: (text: string) => unknown }
  return JSON.parse(text, (_key, value: unknown, context?: { source: string }) =>
    typeof value === 'number' && context && Math.abs(value) > Number.MAX_SAFE_INTEGER ? rawJSON(context.source) : value,
  )
}
