/** DSH sends the `parameters` of a raw definition to the provider unread. This reads them as a provider does. */
import { isObject } from '../../../common/json.ts'
import { type CheckFinding, fail, warn } from '../check.ts'
import type { ToolSchema } from '../probe/protocol.ts'
import { EXAMPLES, propertiesOf, requiredOf } from '../support/json-schema.ts'
import { show } from '../support/text.ts'

const TYPES = Object.keys(EXAMPLES)
const BRANCH_KEYWORDS = ['oneOf', 'anyOf', 'allOf']
const NUMBER_KEYWORDS = ['minimum', 'maximum', 'minLength', 'maxLength', 'minItems', 'maxItems']

const isFilledList = (value: unknown): boolean => Array.isArray(value) && value.length > 0

const KEYWORDS: [keyword: string, fits: (value: unknown) => boolean, expected: string][] = [
  ['type', (value) => [value].flat().every((type) => TYPES.includes(type as string)), `one of ${TYPES.join(', ')}`],
  ['properties', isObject, 'an object'],
  ['required', (value) => Array.isArray(value) && value.every((name) => typeof name === 'string'), 'a list of names'],
  ['description', (value) => typeof value === 'string', 'a string'],
  ...['enum', ...BRANCH_KEYWORDS].map((keyword): (typeof KEYWORDS)[0] => [keyword, isFilledList, 'a non-empty list']),
  ...NUMBER_KEYWORDS.map((keyword): (typeof KEYWORDS)[0] => [keyword, Number.isFinite, 'a number']),
]

function subschemas(schema: Record<string, unknown>): [step: string, schema: unknown][] {
  const named = ['properties', '$defs'].flatMap((keyword) => {
    const table = schema[keyword]
    return Object.entries(isObject(table) ? table : {}).map(([name, inner]): [string, unknown] => [
      `${keyword}.${name}`,
      inner,
    ])
  })
  const direct = ['items', 'additionalProperties', ...BRANCH_KEYWORDS].flatMap((keyword): [string, unknown][] => {
    const value = schema[keyword]
    if (Array.isArray(value)) return value.map((inner, index) => [`${keyword}[${index}]`, inner])
    return value === undefined || BRANCH_KEYWORDS.includes(keyword) ? [] : [[keyword, value]]
  })
  return [...named, ...direct]
}

function schemaFindings(schema: unknown, path: string): CheckFinding[] {
  if (typeof schema === 'boolean') return []
  if (!isObject(schema)) return [fail(`${path} is ${show(schema)}. Make it a JSON Schema object.`)]
  const misfits = KEYWORDS.filter(([keyword, fits]) => schema[keyword] !== undefined && !fits(schema[keyword]))
  const undescribed = requiredOf(schema).filter((name) => schema.properties && !(name in propertiesOf(schema)))
  const lacksItems = schema.type === 'array' && (schema.items ?? schema.prefixItems) === undefined
  return [
    ...misfits.map(([key, , expected]) => fail(`${path}.${key} is ${show(schema[key])}. Make it ${expected}.`)),
    ...undescribed.map((name) => warn(`${path} requires ${show(name)}. Describe it under properties.`)),
    ...(lacksItems ? [warn(`${path} is an array without items, which some providers refuse. Add items.`)] : []),
    ...subschemas(schema).flatMap(([step, inner]) => schemaFindings(inner, `${path}.${step}`)),
  ]
}

export function parameterFindings({ name, parameters }: Pick<ToolSchema, 'name' | 'parameters'>): CheckFinding[] {
  const path = `In ${show(name)}, parameters`
  if (isObject(parameters) && parameters.type === 'object') return schemaFindings(parameters, path)
  return [fail(`${path} is ${show(parameters)}. Make it a JSON Schema of type "object", or use defineTool.`)]
}
