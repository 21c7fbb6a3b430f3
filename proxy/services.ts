import type { ReplyCache } from './cache/reply-cache.ts'
import type { LoopContext } from './flight/retry-loop.ts'
import type { Network } from './upstream/network.ts'
import type { Upstream } from './upstream/upstream.ts'

/** What all requests of one server share. */
export interface Services extends LoopContext {
  network: Network
  cache: ReplyCache
  upstreams: ReadonlyMap<string, Upstream>
  warn(message: string): void
}
