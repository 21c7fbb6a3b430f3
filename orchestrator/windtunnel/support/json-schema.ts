import { isObject } from '../../../common/json.ts'
import { type Message, verbatim } from '../../../common/message.ts'
import { phrase } from './messages.ts'

const MAX_DEPTH = 8

export const EXAMPLES: Readonly<Record<string, unknown>> = {
  string: 'example',
  number: 1.5,
  integer: 1,
  boolean: true,
  array: [],
  object: {},
  null: null,
}

/** Names something in a value that JSON would lose or refuse. An `undefined` field merely stands for none. */
export function whyNotJson(value: unknown, parents: readonly unknown[] = []): Message | undefined {
  if (['function', 'bigint', 'symbol'].includes(typeof value)) return phrase.valueOfType({ type: typeof value })
  if (typeof value === 'number' && !Number.isFinite(value)) return verbatim(String(value))
  if (typeof value !== 'object' || value === null || 'toJSON' in value) return undefined
  if (parents.includes(value)) return phrase.cycle()
  const tag = Object.prototype.toString.call(value).slice('[object '.length, -1)
  if (tag !== 'Object' && tag !== 'Array') return phrase.instance({ name: tag })
  return Object.values(value)
    .map((inner) => whyNotJson(inner, [...parents, value]))
    .find(Boolean)
}

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : [])
const isString = (value: unknown): value is string => typeof value === 'string'

export function propertiesOf(schema: unknown): Record<string, unknown> {
  return isObject(schema) && isObject(schema.properties) ? schema.properties : {}
}

export function requiredOf(schema: unknown): string[] {
  return isObject(schema) ? listOf(schema.required).filter(isString) : []
}

/** The JSON types that a schema admits: all of them, if it does not say. */
export function typesOf(schema: unknown): string[] {
  if (!isObject(schema)) return Object.keys(EXAMPLES)
  if (schema.type !== undefined) return [schema.type].flat().filter(isString)
  const branches = listOf(schema.oneOf ?? schema.anyOf)
  return branches.length > 0 ? branches.flatMap(typesOf) : Object.keys(EXAMPLES)
}

/** Whether some part of the value is left open. */
export function admitsAnything(schema: unknown): boolean {
  if (!isObject(schema)) return true
  const branches = listOf(schema.oneOf ?? schema.anyOf)
  if (branches.length > 0) return branches.some(admitsAnything)
  if (schema.type === 'array') return admitsAnything(schema.items)
  if (schema.type === 'object') return !schema.properties || Object.values(propertiesOf(schema)).some(admitsAnything)
  return (schema.type ?? schema.enum ?? schema.const) === undefined
}

/** A small value that fits the schema. */
export function exampleOf(schema: unknown, depth = 0): unknown {
  if (!isObject(schema) || depth > MAX_DEPTH) return null
  const stated = [schema.const, listOf(schema.examples)[0], schema.default, listOf(schema.enum)[0]]
  for (const value of stated) if (value !== undefined) return value
  const [branch] = listOf(schema.oneOf ?? schema.anyOf)
  if (branch) return exampleOf(branch, depth + 1)
  const [type = 'null'] = typesOf(schema)
  if (type === 'array') return schema.items ? [exampleOf(schema.items, depth + 1)] : []
  if (type === 'number' || type === 'integer') return schema.minimum ?? 1
  if (type !== 'object') return Object.hasOwn(EXAMPLES, type) ? EXAMPLES[type] : null
  return Object.fromEntries(requiredOf(schema).map((name) => [name, exampleOf(propertiesOf(schema)[name], depth + 1)]))
}
