import type { Attempt, GateName } from '../records.ts'

// Phrases that the terminal and report.md share.

export const GATE_LABELS: Record<GateName, string> = { red: 'RED', green: 'GREEN', regression: 'REGRESSION' }

export function describeAttempt({ counts, timedOut, signal, exitCode, durationMs }: Attempt): string {
  const tests = Object.entries(counts ?? {}).flatMap(([status, count]) => (count > 0 ? [`${count} ${status}`] : []))
  const ending = timedOut ? 'timed out' : (signal ?? (exitCode === null ? 'did not start' : `exit ${exitCode}`))
  return [...tests, ending, `${(durationMs / 1000).toFixed(1)} s`].join(', ')
}

/** Spells out the characters with which other people's text could move the cursor or reorder a line. */
export function printable(text: string): string {
  return text
    .replaceAll('\r\n', '\n')
    .replace(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu, (mark) => `\\u{${mark.charCodeAt(0).toString(16)}}`)
}

export function oneLine(text: string): string {
  return printable(text).replaceAll('\n', '\\n')
}

/** The first `most` items, then a line for the rest. */
export function abridged(items: readonly string[], most: number): string[] {
  return items.length > most ? [...items.slice(0, most), `and ${items.length - most} more`] : [...items]
}
