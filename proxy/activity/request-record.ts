import type { AttemptRecord, RequestFacts, RequestView } from './shapes.ts'

/** The attempts made for a request. Only the job that makes them changes it. */
export interface Work {
  readonly attempts: readonly AttemptRecord[]
  /** When the present wait will end, by the wall clock. */
  readonly nextAttemptAt: number | null
  /** It waits for a turn at its upstream's gate. */
  readonly isQueued: boolean
  /** Of the present attempt, estimated by size. */
  readonly generatedTokens: number
}

/** One client request. It holds no prompt, query or key. */
export interface RequestRecord extends RequestFacts {
  /** Shared by all requests that read one flight. */
  work?: Work
  /** What its reply is stored under. */
  cacheKey?: string | undefined
}

export function viewOf({ work, cacheKey, ...record }: RequestRecord): RequestView {
  const nextAttemptAt = record.outcome ? null : (work?.nextAttemptAt ?? null)
  const queued = work?.isQueued ?? false
  const state = record.outcome ? 'ended' : nextAttemptAt === null && !queued ? 'running' : 'waiting'
  const generatedTokens = work?.generatedTokens ?? 0
  const buffered = generatedTokens > 0 && record.firstContentMs === null
  return {
    ...record,
    generatedTokens,
    buffered,
    queued,
    state,
    attempts: work?.attempts ?? [],
    nextAttemptAt,
    cached: cacheKey !== undefined,
  }
}
