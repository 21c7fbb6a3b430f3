import * as Schema from 'effect/Schema'
import { closest, distance } from 'fastest-levenshtein'
import { readAssignments } from '../../common/assignments.ts'
import { UserError } from '../../common/errors.ts'
import type { JsonObject } from '../../common/json.ts'
import type { Message } from '../../common/message.ts'
import { type Definition, definitions, type ParamKey, type Params } from './definitions.ts'
import { paramWarnings } from './messages.ts'

const table: ReadonlyMap<string, Definition> = new Map(Object.entries(definitions))

export const paramKeys = [...table.keys()] as ParamKey[]

export const defaultParams = Object.fromEntries([...table].map(([key, { kind }]) => [key, kind.default])) as Params

/** The definitions as the API serves them. */
export const paramDefs = [...table].map(([key, { group, kind, description, effect }]) => ({
  key,
  group,
  ...kind.facts,
  default: kind.default,
  description,
  effect,
}))

export interface Problem {
  key: string
  message: string
}

const quote = (value: unknown): string => JSON.stringify(value).slice(0, 80)

function findProblem(key: string, value: unknown): string | undefined {
  const kind = table.get(key)?.kind
  if (kind)
    return Schema.is(kind.schema)(value) ? undefined : `${key} must be ${kind.facts.range}, not ${quote(value)}.`
  const nearest = closest(key.slice(0, 80), paramKeys)
  return `${quote(key)} is not a parameter.${distance(key.slice(0, 80), nearest) <= 3 ? ` Did you mean ${nearest}?` : ''}`
}

const inUpperCase = (names: string[]): string[] => [...new Set(names.map((name) => name.trim().toUpperCase()))]

export function warnOfUnknownCodes({ retryableCodes = [] }: Partial<Params>): Message | undefined {
  const valid = defaultParams.retryableCodes
  const names = retryableCodes.filter((name) => !valid.includes(name))
  return names.length > 0 ? paramWarnings.unknownCodes({ names, valid }) : undefined
}

export function sortOut(fields: JsonObject): { valid: Partial<Params>; problems: Problem[] } {
  const valid: JsonObject = {}
  const problems: Problem[] = []
  for (const [key, value] of Object.entries(fields)) {
    const message = findProblem(key, value)
    if (message) problems.push({ key, message })
    else valid[key] = key === 'retryableCodes' ? inUpperCase(value as string[]) : value
  }
  return { valid, problems }
}

/** All of the fields, or an error that names every bad one. */
export function validParams(fields: JsonObject): Partial<Params> {
  const { valid, problems } = sortOut(fields)
  if (problems.length === 0) return valid
  throw new UserError(problems.map(({ message }) => message).join(' '), {
    code: 'invalid_params',
    details: { problems },
  })
}

/** Reads the `key=value` words of `--set`. */
export function parseAssignments(assignments: readonly string[]): Partial<Params> {
  return validParams(readAssignments(assignments, defaultParams))
}
