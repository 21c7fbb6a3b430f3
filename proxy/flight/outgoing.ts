import { type JsonObject, parseExactly } from '../../common/json.ts'
import { outline } from '../../common/json-outline.ts'
import type { Dialect } from '../dialects/dialect.ts'
import type { Params } from '../params/definitions.ts'
import type { Headers } from '../reply/log.ts'
import { impersonalHeaders } from '../upstream/headers.ts'
import type { Upstream } from '../upstream/upstream.ts'
import { economise, wantsEconomy } from './economy.ts'
import { requestKey, withoutBookkeeping } from './request-key.ts'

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
  refersToFiles: boolean
  offersTools: boolean
  /** It has fields that cannot change the reply. */
  hasBookkeeping: boolean
  /** The body's short fields. The rest is not parsed, as it can be large. */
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

/** The client's headers and query hold its key, so they stay with the origin that they were meant for. */
export function takesClientKey(target: Upstream, { upstream }: Generation): boolean {
  return target === upstream || (!target.config.apiKey && target.config.url.origin === upstream.config.url.origin)
}

function addressedTo(target: Upstream, generation: Generation): Call {
  if (takesClientKey(target, generation)) return { ...generation, upstream: target }
  const { apiKey } = target.config
  const headers = {
    ...impersonalHeaders(generation.headers),
    ...(apiKey ? generation.dialect.credentialHeaders(apiKey) : {}),
  }
  return { ...generation, upstream: target, headers, search: '' }
}

/**
 * What to send to `target` now: the client's own bytes, unless economy changes them. A fallback may get another model's
 * name, and at another origin it gets none of the client's bookkeeping.
 */
export function outgoing(
  generation: Generation,
  target: Upstream,
  params: Params,
  way: { scope: string; isWeak: boolean },
): Outgoing {
  const { upstream, options, dialect, body, hasBookkeeping } = generation
  const call = addressedTo(target, generation)
  const model = target === upstream ? undefined : target.config.models.get(String(options.model))
  const savesTokens = wantsEconomy(params) && way.isWeak
  const isUsualWay = target === upstream && way.scope === generation.scope
  if (isUsualWay && !savesTokens) return { call, key: generation.key }

  const request = parseExactly(body.toString())
  if (model !== undefined) request.model = model
  const isChanged = (savesTokens && economise(request, dialect, params)) || model !== undefined
  const whole = isChanged ? Buffer.from(JSON.stringify(request)) : body
  const essential = hasBookkeeping ? withoutBookkeeping(outline(whole)) : whole
  const isElsewhere = target.config.url.origin !== upstream.config.url.origin
  const sent = isElsewhere ? essential : whole
  return { call: { ...call, body: sent }, key: requestKey(target.config.url, call, essential, way.scope) }
}
