import type { AttemptRecord } from '../activity/shapes.ts'

/** An outage of an hour makes hundreds of free attempts. */
const ATTEMPTS_KEPT = 100

/** The story of one request's attempts, and the two buttons that can change it. */
export class Progress {
  readonly attempts: AttemptRecord[] = []
  /** When the present wait will end, by the wall clock. */
  nextAttemptAt: number | null = null
  /** Set while waiting: ends the wait. */
  wake: (() => void) | undefined
  /** Set while under way: ends the work with an error for its clients. */
  cancel: (() => void) | undefined
  /** What the reply was stored under. */
  cacheKey: string | undefined

  begin(upstream: string): AttemptRecord {
    const number = (this.attempts.at(-1)?.number ?? 0) + 1
    const record = { number, upstream, startedAt: Date.now(), durationMs: null, failure: null, waitedMs: null }
    if (this.attempts.push(record) > ATTEMPTS_KEPT) this.attempts.shift()
    return record
  }
}
