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
export function parseJson(text: string, reviver?: (this: JsonObject, key: string, value: unknown) => unknown): unknown {
  try {
    return JSON.parse(text, reviver)
  } catch {
    return undefined
  }
}

export function toJson(document: unknown): string {
  return `${JSON.stringify(document, null, 2)}\n`
}
