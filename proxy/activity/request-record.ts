import type { Progress } from '../flight/progress.ts'
import type { RequestFacts, RequestView } from './shapes.ts'

/** One client request. It holds no prompt, query or key. */
export interface RequestRecord extends RequestFacts {
  /** Shared by all requests that read one flight. */
  progress: Progress
}

export function viewOf({ progress, ...record }: RequestRecord): RequestView {
  const nextAttemptAt = record.outcome ? null : progress.nextAttemptAt
  const state = record.outcome ? 'ended' : nextAttemptAt === null ? 'running' : 'waiting'
  return { ...record, state, attempts: progress.attempts, nextAttemptAt, cached: progress.cacheKey !== undefined }
}
