import type { Headers } from '../reply/log.ts'
import { basePath } from './address.ts'

export const DEEPSEEK_API = 'https://api.deepseek.com'

export interface Resource {
  /** Below the base URL, without the client's /v1. */
  path: string
  /** Empty, or the query with its question mark. */
  search: string
  headers: Headers
}

/** The path and query below `base`, as the client gave them. Cache keys are made from this. */
export function pathUnder(base: URL, path: string, search: string): string {
  const prefix = basePath(base)
  // Anthropic's clients add a /v1 of their own to any base URL.
  const rest = prefix.endsWith('/v1') && path.startsWith('/v1/') ? path.slice(3) : path
  return prefix + rest + (base.search && search ? `${base.search}&${search.slice(1)}` : base.search || search)
}

/**
 * Where to ask `base` for a resource. Clients of Anthropic's format put a /v1 below a base URL that has none, so that
 * path comes first. A second path is for a server that has these resources at its root.
 */
export function pathsTo(base: URL, { path, search, headers }: Resource): [first: string, second?: string] {
  // DSH 0.2 asks for its web tools at the origin, whatever the base URL's path.
  if (/^\/tools\/(search|fetch)$/.test(path)) return [`/v1${path}${search}`]
  const asGiven = pathUnder(base, path, search)
  const [, rest, name] = /^(?:\/v1)?(\/(messages|files|models)(?:\/.*)?)$/.exec(path) ?? []
  // Both formats have files and models.
  if (!rest || (name !== 'messages' && !headers['anthropic-version'])) return [asGiven]
  if (base.origin === DEEPSEEK_API && /^(\/v1|\/beta)?$/.test(basePath(base)))
    return [name === 'models' ? asGiven : pathUnder(new URL(`/anthropic/v1${base.search}`, base), rest, search)]
  const versioned = pathUnder(base, `/v1${rest}`, search)
  return versioned === asGiven ? [asGiven] : [versioned, asGiven]
}
