import type { GeneratedEvent } from '../activity/activity.ts'
import type { Usage } from '../dialects/dialect.ts'

const BYTES_PER_TOKEN = 4

/** What first differs from the previous request of a conversation. Messages count from 1, after the system prompt. */
export type Change =
  { part: 'upstream' | 'model' | 'tools' | 'system' | 'effort' } | { part: 'message'; number: number }

export interface Counts extends Usage {
  /** The provider did not say, so the figure comes from sizes. */
  isInputEstimated: boolean
  isOutputEstimated: boolean
}

/** How an attempt stands to those before it. */
export interface Lineage {
  session: string
  /** The id of the attempt before it in its conversation. */
  previous?: string | undefined
  change?: Change | undefined
  /** Its prompt is that of the previous attempt. */
  isRepeat?: boolean | undefined
}

/** One attempt, or one reply from the cache. It is written in several lines, each with what was known by then. */
export interface Entry extends Counts, Partial<Lineage> {
  id: string
  at: number
  /** Of the server, by which an attempt that is still open is told from one whose server was killed. */
  pid: number
  upstream: string
  origin?: string | undefined
  model?: string | undefined
  /** `open`, `whole`, `final`, `cancelled`, `replayed`, or a kind of failure. */
  outcome: string
}

export const estimateOf = (bytes: number): number => Math.ceil(bytes / BYTES_PER_TOKEN)

export function estimatedCounts(inputBytes: number, outputBytes: number): Counts {
  const [input, output] = [estimateOf(inputBytes), estimateOf(outputBytes)]
  return { input, cachedInput: 0, output, isInputEstimated: input > 0, isOutputEstimated: output > 0 }
}

export function outcomeOf({ outcome }: GeneratedEvent): string {
  return outcome?.type === 'failed' ? outcome.failure.kind : (outcome?.type ?? 'cancelled')
}

export function countsOf(attempt: GeneratedEvent): Counts {
  const { dialect, body, log, outcome, usage, outputBytes } = attempt
  if (!usage?.input) {
    const wasAtWork = outcome ? outcome.type === 'whole' : log.head.status < 300
    return estimatedCounts(wasAtWork || outputBytes > 0 ? body.length : 0, outputBytes)
  }
  // Anthropic counts the input at the start of a reply, and the output only at its end. A loop is cut short.
  const isFinished =
    outcome?.type === 'failed'
      ? outcome.failure.kind === 'flawed' && outcome.failure.reason !== 'loop'
      : outcome?.type === 'whole'
  const isOutputEstimated = dialect.name === 'anthropic' && !isFinished
  const output = isOutputEstimated ? Math.max(usage.output, estimateOf(outputBytes)) : usage.output
  return { ...usage, output, isInputEstimated: false, isOutputEstimated }
}
