import { glob, readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { decodeText } from '../files.ts'
import { parseEventLogs } from './events.ts'
import { parseJunit } from './junit.ts'
import { mergeResults, type Results } from './results.ts'
import { looksLikeTap, parseTap } from './tap.ts'

export async function junitFiles(cwd: string, pattern: string | undefined): Promise<string[]> {
  const paths: string[] = []
  if (pattern) for await (const path of glob(pattern, { cwd })) paths.push(join(cwd, path))
  return paths.sort()
}

async function readAll(paths: string[]): Promise<string[]> {
  const texts: string[] = []
  for (const path of paths) texts.push(decodeText(await readFile(path)))
  return texts
}

/** Takes the most trustworthy results that a command left behind, or nothing if it left only an exit code. */
export async function collectResults(sources: {
  eventsFolder: string
  junitFiles: string[]
  stdout: string
}): Promise<Results | undefined> {
  const logs = await readAll((await readdir(sources.eventsFolder)).map((name) => join(sources.eventsFolder, name)))
  if (sources.junitFiles.length > 0) return mergeResults((await readAll(sources.junitFiles)).map(parseJunit))
  if (logs.length > 0) return parseEventLogs(logs)
  if (looksLikeTap(sources.stdout)) return mergeResults(parseTap(sources.stdout))
  const xml = /<(testsuites?)[\s>].*<\/\1>/s.exec(sources.stdout)?.[0]
  return xml === undefined ? undefined : parseJunit(xml)
}
