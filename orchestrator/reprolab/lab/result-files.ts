import { glob, readFile, realpath } from 'node:fs/promises'
import { resolve } from 'node:path'
import { decodeText } from '../../../common/files.ts'

/** Leaves out what a pattern reaches through a link, since these files may be deleted. */
export async function filesMatching(cwd: string, patterns: string | string[] = []): Promise<string[]> {
  const paths: string[] = []
  for await (const entry of patterns.length > 0 ? glob(patterns, { cwd, withFileTypes: true }) : []) {
    const path = resolve(cwd, entry.parentPath, entry.name)
    if (entry.isFile() && (await realpath(path)) === path) paths.push(path)
  }
  return paths.sort()
}

export async function readAll(paths: string[]): Promise<string[]> {
  const texts: string[] = []
  for (const path of paths) texts.push(decodeText(await readFile(path)))
  return texts
}
