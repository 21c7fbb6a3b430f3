import { parseEventLogs } from './formats/events.ts'
import { parseJunit } from './formats/junit.ts'
import { looksLikeTap, parseTap } from './formats/tap.ts'
import { go } from './go.ts'
import { javascript } from './javascript.ts'
import { python } from './python.ts'
import { mergeResults, type Results } from './results.ts'
import type { FileKind, Meaning, Output, Runner } from './runner.ts'
import { rust } from './rust.ts'

export const RUNNERS: Runner[] = [javascript, python, go, rust]

export const globsOf = (kind: FileKind): string[] => RUNNERS.flatMap(({ files }) => files[kind] ?? [])

export function findMeaning(meaning: Meaning, text: string): RegExpExecArray | undefined {
  const patterns = RUNNERS.flatMap(({ messages }) => messages?.[meaning] ?? [])
  return patterns.map((pattern) => pattern.exec(text)).find((match) => match !== null)
}

/** Takes the most trustworthy results that a command left behind, or nothing if it left only an exit code. */
export function readResults(output: Output): Results | undefined {
  const { junitFiles, eventLogs, stdout } = output
  if (junitFiles.length > 0) return mergeResults(junitFiles.map(parseJunit))
  const known = RUNNERS.flatMap((runner) => runner.read?.(output) ?? [])
  if (eventLogs.length > 0) known.push(parseEventLogs(eventLogs))
  if (known.length > 0) return mergeResults(known)
  if (looksLikeTap(stdout)) return mergeResults(parseTap(stdout))
  const xml = /<(testsuites?)[\s>].*<\/\1>/s.exec(stdout)?.[0]
  return xml === undefined ? undefined : parseJunit(xml)
}
