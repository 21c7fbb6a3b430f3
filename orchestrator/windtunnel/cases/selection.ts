/** Which case files a run reads, and which of their cases it takes. */

import { existsSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import { UserError } from '../../../common/errors.ts'
import { option } from '../messages.ts'
import type { RunOptions } from '../options.ts'
import { filesBelow, isHiddenOrInstalled } from '../support/files.ts'
import { show } from '../support/text.ts'
import { caseFiles } from './messages.ts'

export const CASE_FILE = /\.case\.(mjs|m?ts|js)$/

/** `--plugin` alone needs no case file. */
export function searchPaths({ paths = [], plugin }: RunOptions): readonly string[] {
  return paths.length > 0 || plugin ? paths : ['.']
}

export function findCaseFiles(options: RunOptions, cwd: string): string[] {
  const files = searchPaths(options).flatMap((given) => {
    const path = resolve(cwd, given)
    if (!existsSync(path)) throw new UserError(caseFiles.absent({ path: given, folder: cwd }))
    const candidates = statSync(path).isDirectory() ? [...filesBelow(path, isHiddenOrInstalled)].sort() : [path]
    const found = candidates.filter((file) => CASE_FILE.test(file))
    if (found.length > 0) return found
    throw new UserError(caseFiles.noCaseFile({ path, option: option.plugin() }))
  })
  return [...new Set(files)]
}

/** Shards are runs of neighbours, which tend to share a plugin and so a warm process. */
export function select<One extends { label: string; name: string }>(
  cases: One[],
  options: RunOptions,
  mayBeEmpty = false,
): One[] {
  const { filter = '', shard = '1/1' } = options
  const chosen = cases.filter(({ label, name }) => `${label} ${name}`.toLowerCase().includes(filter.toLowerCase()))
  const [index = 1, total = 1] = shard.split('/').map(Number)
  const boundary = (part: number): number => Math.ceil((chosen.length * part) / total)
  const part = chosen.slice(boundary(index - 1), boundary(index))
  if (part.length > 0 || mayBeEmpty) return part
  if (chosen.length === 0) throw new UserError(caseFiles.noMatch({ filter: show(filter) }))
  throw new UserError(caseFiles.emptyShard({ shard }))
}
