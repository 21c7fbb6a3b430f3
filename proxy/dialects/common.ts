import { fieldsOf, isObject, type JsonObject } from '../../common/json.ts'
import { type Failure, failureOf } from '../failure.ts'
import type { ErrorReport, Usage } from './dialect.ts'

const INTERRUPTION =
  /^(abort(ed)?|cancell?ed|interrupted|failed|transport|timeout|timed_out|(\w+_)?(error|overloaded)|insufficient_system_resource)$/i

export const MALFORMED = failureOf('malformed')
export const UNFINISHED = failureOf('unfinished')
export const RESTARTED = failureOf('restarted')
export const EMPTY = failureOf('empty')

/** An unknown finish reason is not an interruption: providers keep adding them. */
export function interruption(reason: string): Failure | undefined {
  return INTERRUPTION.test(reason) ? failureOf('interrupted', { code: reason.slice(0, 40) }) : undefined
}

export function carriesError({ error, type, object, base_resp: miniMax }: JsonObject): boolean {
  const hasFailureCode = miniMax !== undefined && countOf(fieldsOf(miniMax).status_code) > 0
  return Boolean(error) || type === 'error' || object === 'error' || hasFailureCode
}

/** How much a field adds to the answer. Text is nearly always a string; parts and audio are structures. */
export function sizeOf(value: unknown): number {
  if (typeof value === 'string') return Buffer.byteLength(value)
  return typeof value === 'object' && value !== null && Object.keys(value).length > 0 ? JSON.stringify(value).length : 0
}

export function textOf(value: unknown): string {
  return typeof value === 'string' ? value : ''
}

export function countOf(value: unknown): number {
  return typeof value === 'number' && value > 0 && value <= Number.MAX_SAFE_INTEGER ? value : 0
}

export function readUsage(usage: unknown, inputField: string, outputField: string): Usage {
  const fields = fieldsOf(usage)
  // DeepSeek's own field, OpenAI's, and Moonshot's.
  const cached =
    fields.prompt_cache_hit_tokens ?? fieldsOf(fields[`${inputField}_details`]).cached_tokens ?? fields.cached_tokens
  return { input: countOf(fields[inputField]), cachedInput: countOf(cached), output: countOf(fields[outputField]) }
}

export function lowerFields(request: JsonObject, fields: string[], limit: number): boolean {
  const tooHigh = fields.filter((field) => countOf(request[field]) > limit)
  for (const field of tooHigh) request[field] = limit
  return tooHigh.length > 0
}

/**
 * The fields of one of Ballast's own errors. A 424 must be final, but DSH's llm-pi-ai judges by words alone, and asks
 * again on "503" or "connection" anywhere in the JSON. It gives up on "invalid_request" unless it also finds "429" or
 * "rate limit", so those two are spelled in a way that it misses and a person does not (U+2060 has no width).
 */
export function errorFields({ status, code, message }: ErrorReport, type: string): JsonObject {
  if (status !== 424) return { message, type, code }
  const inert = message.replace(/ ?\b429\b/g, '_429').replace(/(?<=rate.?)limit/gi, '\u2060\u2060$&')
  return { message: inert, type: 'ballast_error', code, class: 'invalid_request' }
}

export function openAiError(error: ErrorReport): JsonObject {
  return {
    error: { ...errorFields(error, error.status >= 500 ? 'ballast_error' : 'invalid_request_error'), param: null },
  }
}

export function bearer(key: string): Record<string, string> {
  return { authorization: `Bearer ${key}` }
}

const FILE_HOLDERS = ['content', 'output', 'source', 'file', 'image_url']

/** Whether messages, in any format, name a file that was uploaded to the provider. A tool's arguments do not count. */
export function refersToFiles(parts: unknown): boolean {
  if (Array.isArray(parts)) return parts.some(refersToFiles)
  if (!isObject(parts)) return false
  return typeof parts.file_id === 'string' || FILE_HOLDERS.some((field) => refersToFiles(parts[field]))
}
