import { parseEventLogs } from './formats/events.ts'
import { go } from './go.ts'
import { java } from './java.ts'
import { javascript } from './javascript.ts'
import { python } from './python.ts'
import { mergeResults, type Results } from './results.ts'
import type { FileKind, Meaning, Runner } from './runner.ts'
import { rust } from './rust.ts'
import type { Syntax } from './syntax.ts'

export const RUNNERS: Runner[] = [javascript, python, go, rust, java]

export const globsOf = (kind: FileKind): string[] => RUNNERS.flatMap(({ files }) => files[kind] ?? [])

export function findMeaning(meaning: Meaning, text: string): RegExpExecArray | undefined {
  const patterns = RUNNERS.flatMap(({ messages }) => messages?.[meaning] ?? [])
  return patterns.map((pattern) => pattern.exec(text)).find((match) => match !== null)
}

export const syntaxOf = (path: string): Syntax | undefined =>
  RUNNERS.find(({ syntax }) => syntax.files.test(path))?.syntax

/**
 * Takes the most trustworthy results that a command left behind, or nothing if it left only an exit code.
 * `parsed` is what the runners that take no reporter have read.
 */
export async function readResults(sources: {
  junitFiles: string[]
  eventLogs: string[]
  parsed: Results[]
  stdout: string
}): Promise<Results | undefined> {
  const { junitFiles, eventLogs, parsed, stdout } = sources
  if (junitFiles.length === 0 && eventLogs.length > 0) return mergeResults([...parsed, parseEventLogs(eventLogs)])
  if (junitFiles.length === 0 && parsed.length > 0) return mergeResults(parsed)
  // Imported late, since they take long to load and most projects need neither.
  const [{ parseJunit }, { looksLikeTap, parseTap }] = await Promise.all([
    import('./formats/junit.ts'),
    import('./formats/tap.ts'),
  ])
  if (junitFiles.length > 0) return mergeResults(junitFiles.map(parseJunit))
  if (looksLikeTap(stdout)) return mergeResults(parseTap(stdout))
  const xml = /<(testsuites?)[\s>].*<\/\1>/s.exec(stdout)?.[0]
  return xml === undefined ? undefined : parseJunit(xml)
}
