import type { JsonObject } from '../../common/json.ts'
import type { Dialect } from '../dialects/dialect.ts'
import type { Params } from '../params/definitions.ts'
import type { Headers } from '../reply/log.ts'
import { pathUnder } from '../upstream/address.ts'
import type { WireRequest } from '../upstream/exchange.ts'
import { impersonalHeaders } from '../upstream/headers.ts'
import type { Upstream } from '../upstream/upstream.ts'
import { economise, wantsEconomy } from './economy.ts'
import { requestKey } from './request-key.ts'

/** A client's request, with the headers that may go on. */
export interface Call {
  upstream: Upstream
  method: string
  /** Below the base URL. */
  path: string
  search: string
  headers: Headers
  body: Buffer
}

/** A call that asks a model for a reply. */
export interface Generation extends Call {
  dialect: Dialect
  streamed: boolean
  usesStoredState: boolean
  /** The body's short, plain fields. The parsed request is not kept, as it can be large. */
  options: JsonObject
  /** The request as it came, if that was compressed. */
  compressed: Pick<Call, 'headers' | 'body'> | undefined
  /** The transport's part of the key. */
  scope: string
  /** Identifies the request as the client sent it. */
  key: string
}

/** A generation as it is really sent. */
export interface Outgoing {
  call: Call
  key: string
}

export function wireRequest({ upstream, method, path, search, headers, body }: Call): WireRequest {
  const { url } = upstream.config
  return { url, method, path: pathUnder(url, path, search), headers, body: body.length > 0 ? body : undefined }
}

/** Parses so that an integer too large for a double, such as a seed, is written back as it came. */
function parseExactly(body: Buffer): JsonObject {
  const { rawJSON } = JSON as unknown as { rawJSON: (text: string) => unknown }
  return JSON.parse(body.toString(), (_key, value: unknown, context?: { source: string }) =>
    typeof value === 'number' && context && Math.abs(value) > Number.MAX_SAFE_INTEGER ? rawJSON(context.source) : value,
  )
}

function rewrittenBody(generation: Generation, target: Upstream, isWeak: boolean, params: Params): Buffer {
  const { options, body, dialect } = generation
  const model = target === generation.upstream ? undefined : target.config.models.get(String(options.model))
  const savesTokens = wantsEconomy(params) && isWeak
  if (model === undefined && !savesTokens) return body
  const request = parseExactly(body)
  if (model !== undefined) request.model = model
  const economised = savesTokens && economise(request, dialect, params)
  return economised || model !== undefined ? Buffer.from(JSON.stringify(request)) : body
}

/** The client's headers and query hold its key, so they stay with the origin that they were meant for. */
function addressedTo(target: Upstream, generation: Generation): Call {
  const { apiKey, url } = target.config
  const keepsClientKey =
    target === generation.upstream || (!apiKey && url.origin === generation.upstream.config.url.origin)
  if (keepsClientKey) return { ...generation, upstream: target }
  const headers = {
    ...impersonalHeaders(generation.headers),
    ...(apiKey ? generation.dialect.credentialHeaders(apiKey) : {}),
  }
  return { ...generation, upstream: target, headers, search: '' }
}

/** What to send to `target` now: the client's own bytes, unless economy or a fallback's model name changes them. */
export function outgoing(
  generation: Generation,
  target: Upstream,
  params: Params,
  way: { scope: string; isWeak: boolean },
): Outgoing {
  const body = rewrittenBody(generation, target, way.isWeak, params)
  const call = { ...addressedTo(target, generation), body }
  const isAsAsked = target === generation.upstream && body === generation.body && way.scope === generation.scope
  return { call, key: isAsAsked ? generation.key : requestKey(wireRequest(call), way.scope) }
}
