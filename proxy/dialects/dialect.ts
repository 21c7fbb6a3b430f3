import type { JsonObject } from '../../common/json.ts'
import type { Failure } from '../failure.ts'
import type { ReplyContent } from './reply-content.ts'

/**
 * - `quiet`: nothing that a user would see.
 * - `content`: may go out at once.
 * - `held`: a tool call or a finish. It, and all after it, goes out only when the reply is whole.
 * - `end`: the last event.
 */
export type Meaning = 'quiet' | 'content' | 'held' | 'end'

/** The payload carries the provider's own error, which may be final or passing. */
export const PROVIDER_ERROR = 'provider-error'

export type Judgement = Meaning | Failure | typeof PROVIDER_ERROR

export interface Usage {
  /** All of it, cached or not. */
  input: number
  /** The part that the provider's prompt cache served. */
  cachedInput: number
  /** The part that was written to that cache, where that has a price of its own. */
  cacheWriteInput?: number
  output: number
}

/** Follows one reply. A payload with an error at its top level never gets here. */
export interface Judge {
  seeEvent(payload: JsonObject): Judgement
  /** Takes the whole of a reply that is not streamed. */
  seeBody(payload: JsonObject): Judgement
  /** Why the reply is not whole, if it ended now. `marked` says that the provider marked the end. */
  verdict(marked: boolean): Failure | undefined
  readonly content: ReplyContent
  readonly outputBytes: number
  readonly usage: Usage | undefined
}

export interface ErrorReport {
  status: number
  code: string
  message: string
}

/** What the events of one wire format mean, and where its requests keep the things that economy changes. */
export interface Dialect {
  name: 'chat' | 'responses' | 'anthropic'
  judge(request: JsonObject): Judge
  /** Added to a whole stream that lacks only this. */
  endMarker: string
  errorBody(error: ErrorReport): JsonObject
  /** Lowers the output limit in place, and says whether it did. */
  lowerLimit(request: JsonObject, limit: number): boolean
  /** Each object that holds a tool's result, with the field that it is in. */
  toolResults(request: JsonObject): [holder: JsonObject, field: string][]
  /** The reply depends on state kept by this provider, so it is neither cached nor asked of another. */
  usesStoredState(readField: (name: string) => unknown): boolean
  credentialHeaders(key: string): Record<string, string>
}
