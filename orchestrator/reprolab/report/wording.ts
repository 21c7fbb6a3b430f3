import { type Message, verbatim } from '../../../common/message.ts'
import { seconds } from '../../text/wording.ts'
import type { Attempt, Gate, GateName, Suspicion } from '../records.ts'
import type { Report } from './format.ts'
import { attemptWords, phrases } from './messages.ts'

// Phrases that the terminal and report.md share.

export const GATE_LABELS: Record<GateName, string> = { red: 'RED', green: 'GREEN', regression: 'REGRESSION' }

const COUNTED = ['passed', 'failed', 'errored', 'skipped'] as const

export function describeAttempt({ counts, timedOut, signal, exitCode, durationMs }: Attempt): Message {
  const tests = COUNTED.flatMap((status) => (counts?.[status] ? attemptWords[status]({ count: counts[status] }) : []))
  const exit = exitCode === null ? attemptWords.notStarted() : attemptWords.exited({ exitCode })
  const ending = timedOut ? attemptWords.timedOut() : (signal ?? exit)
  return attemptWords.result({ parts: [...tests, ending, seconds(durationMs)] })
}

/** The first `most` items, then one that counts the rest. */
export function someOf<Item>(items: readonly Item[], most: number): (Item | Message)[] {
  return items.length > most ? [...items.slice(0, most), phrases.more({ count: items.length - most })] : [...items]
}

/** The same as text, which is English unless `spell` says otherwise. */
export function abridged(items: readonly string[], most: number, spell = ({ en }: Message): string => en): string[] {
  return someOf(items, most).map((item) => (typeof item === 'string' ? item : spell(item)))
}

export function describeHead({ head, uncommitted }: Pick<Report, 'head' | 'uncommitted'>): Message {
  return uncommitted ? phrases.uncommitted({ head: String(head) }) : verbatim(String(head))
}

export function describeOriginal({ createdAt, verdict }: NonNullable<Report['replayOf']>): Message {
  return phrases.replayOf({ createdAt, verdict: phrases[verdict]() })
}

/** As --accept takes it. */
export const suspicionName = ({ kind, file, line }: Suspicion): string => `${kind}:${file}:${line}`

export function describeMutants({ tried, survived }: NonNullable<Gate['mutants']>): Message {
  return phrases.mutants({ noticed: tried - survived, tried })
}
