import type { AttemptRecord, Progress } from '../flight/progress.ts'

export type CacheResult = 'hit' | 'miss' | 'joined' | 'bypass'

/**
 * - `error`: the provider's final error.
 * - `refused`: turned down by Ballast before any attempt.
 * - `broken`: Ballast broke the socket, so that the client asks again.
 * - `left`: the client went away.
 */
export type RequestOutcome = 'whole' | 'error' | 'gave-up' | 'cancelled' | 'refused' | 'broken' | 'left'

/** One client request. It holds no prompt, query or key. */
export interface RequestRecord {
  id: number
  startedAt: number
  method: string
  path: string
  upstream: string
  model: string | null
  cache: CacheResult | null
  firstContentMs: number | null
  durationMs: number | null
  status: number | null
  outcome: RequestOutcome | null
  /** Shared by all requests that read one flight. */
  progress: Progress
}

export interface RequestView extends Omit<RequestRecord, 'progress'> {
  state: 'running' | 'waiting' | 'ended'
  attempts: AttemptRecord[]
  nextAttemptAt: number | null
  /** Its reply went into the cache or came from it, and can be forgotten. */
  cached: boolean
}

export function viewOf({ progress, ...record }: RequestRecord): RequestView {
  const nextAttemptAt = record.outcome ? null : progress.nextAttemptAt
  const state = record.outcome ? 'ended' : nextAttemptAt === null ? 'running' : 'waiting'
  return { ...record, state, attempts: progress.attempts, nextAttemptAt, cached: progress.cacheKey !== undefined }
}
