import { fieldsOf, type JsonObject } from '../../common/json.ts'
import type { Failure } from '../failure.ts'
import type { ErrorReport, Usage } from './dialect.ts'

const INTERRUPTION =
  /^(abort(ed)?|cancell?ed|interrupted|failed|transport|timeout|timed_out|(\w+_)?(error|overloaded)|insufficient_system_resource)$/i

export const MALFORMED: Failure = {
  kind: 'malformed',
  message: 'The provider sent something that is not a valid reply.',
}
export const UNFINISHED: Failure = { kind: 'unfinished', message: 'The reply ended before it was finished.' }
export const RESTARTED: Failure = { kind: 'malformed', message: 'The provider began a second reply inside the first.' }
export const EMPTY: Failure = { kind: 'empty', message: 'The provider sent an empty reply.' }

/** An unknown finish reason is not an interruption: providers keep adding them. */
export function interruption(reason: string): Failure | undefined {
  if (!INTERRUPTION.test(reason)) return undefined
  return { kind: 'reported', message: `The provider interrupted the reply (${reason.slice(0, 40)}).` }
}

export function carriesError({ error, type, object, base_resp: miniMax }: JsonObject): boolean {
  const hasFailureCode = miniMax !== undefined && countOf(fieldsOf(miniMax).status_code) > 0
  return Boolean(error) || type === 'error' || object === 'error' || hasFailureCode
}

/** How much a field adds to the answer. Text is nearly always a string; parts and audio are structures. */
export function sizeOf(value: unknown): number {
  if (typeof value === 'string') return value.length
  return typeof value === 'object' && value !== null && Object.keys(value).length > 0 ? JSON.stringify(value).length : 0
}

export function countOf(value: unknown): number {
  return typeof value === 'number' && value > 0 && Number.isFinite(value) ? value : 0
}

export function readUsage(usage: unknown, inputField: string, outputField: string): Usage {
  const fields = fieldsOf(usage)
  return { input: countOf(fields[inputField]), output: countOf(fields[outputField]) }
}

export function lowerFields(request: JsonObject, fields: string[], limit: number): boolean {
  const tooHigh = fields.filter((field) => countOf(request[field]) > limit)
  for (const field of tooHigh) request[field] = limit
  return tooHigh.length > 0
}

export function openAiError({ status, code, message }: ErrorReport): JsonObject {
  const type = status >= 500 || status === 424 ? 'ballast_error' : 'invalid_request_error'
  return { error: { message, type, param: null, code } }
}

export function bearer(key: string): Record<string, string> {
  return { authorization: `Bearer ${key}` }
}
