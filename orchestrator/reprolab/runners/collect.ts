import { glob, readdir, readFile, realpath } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { decodeText } from '../../../common/files.ts'
import { parseEventLogs } from './events.ts'
import { parseJunit } from './junit.ts'
import { mergeResults, type Results } from './results.ts'
import { looksLikeTap, parseTap } from './tap.ts'

/** Leaves out what the pattern reaches through a link, since these files are deleted before each attempt. */
export async function junitFiles(cwd: string, pattern: string | undefined): Promise<string[]> {
  const paths: string[] = []
  for await (const entry of pattern ? glob(pattern, { cwd, withFileTypes: true }) : []) {
    const path = resolve(cwd, entry.parentPath, entry.name)
    if (entry.isFile() && (await realpath(path)) === path) paths.push(path)
  }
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
