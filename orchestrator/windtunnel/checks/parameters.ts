/** DSH sends the `parameters` of a raw definition to the provider unread. This reads them as a provider does. */

import { isObject } from '../../../common/json.ts'
import type { Message } from '../../../common/message.ts'
import { type CheckFinding, fail, warn } from '../check.ts'
import type { ToolSchema } from '../probe/protocol.ts'
import { EXAMPLES, propertiesOf, requiredOf } from '../support/json-schema.ts'
import { show } from '../support/text.ts'
import { schemas } from './contract-messages.ts'

const TYPES = Object.keys(EXAMPLES)
const BRANCH_KEYWORDS = ['oneOf', 'anyOf', 'allOf']
const NUMBER_KEYWORDS = ['minimum', 'maximum', 'minLength', 'maxLength', 'minItems', 'maxItems']

const isFilledList = (value: unknown): boolean => Array.isArray(value) && value.length > 0

const KEYWORDS: [keyword: string, fits: (value: unknown) => boolean, expected: Message][] = [
  ['type', (value) => [value].flat().every((type) => TYPES.includes(type as string)), schemas.oneOf({ types: TYPES })],
  ['properties', isObject, schemas.object()],
  ['required', (value) => Array.isArray(value) && value.every((name) => typeof name === 'string'), schemas.names()],
  ['description', (value) => typeof value === 'string', schemas.string()],
  ...['enum', ...BRANCH_KEYWORDS].map((keyword): (typeof KEYWORDS)[0] => [keyword, isFilledList, schemas.filledList()]),
  ...NUMBER_KEYWORDS.map((keyword): (typeof KEYWORDS)[0] => [keyword, Number.isFinite, schemas.number()]),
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

function misfit(tool: string, path: string, value: unknown, expected: Message): CheckFinding {
  return fail(schemas.misfit({ tool: show(tool), path, value: show(value), expected }))
}

function schemaFindings(tool: string, path: string, schema: unknown): CheckFinding[] {
  if (typeof schema === 'boolean') return []
  if (!isObject(schema)) return [misfit(tool, path, schema, schemas.schema())]
  const misfits = KEYWORDS.filter(([keyword, fits]) => schema[keyword] !== undefined && !fits(schema[keyword]))
  const undescribed = requiredOf(schema).filter((name) => schema.properties && !(name in propertiesOf(schema)))
  const lacksItems = schema.type === 'array' && (schema.items ?? schema.prefixItems) === undefined
  return [
    ...misfits.map(([key, , expected]) => misfit(tool, `${path}.${key}`, schema[key], expected)),
    ...undescribed.map((name) => warn(schemas.undescribed({ tool: show(tool), path, name: show(name) }))),
    ...(lacksItems ? [warn(schemas.noItems({ tool: show(tool), path }))] : []),
    ...subschemas(schema).flatMap(([step, inner]) => schemaFindings(tool, `${path}.${step}`, inner)),
  ]
}

export function parameterFindings({ name, parameters }: Pick<ToolSchema, 'name' | 'parameters'>): CheckFinding[] {
  if (isObject(parameters) && parameters.type === 'object') return schemaFindings(name, 'parameters', parameters)
  return [misfit(name, 'parameters', parameters, schemas.objectSchema())]
}
