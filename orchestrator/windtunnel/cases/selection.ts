/** Which case files a run reads, and which of their cases it takes. */
import { existsSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import { UserError } from '../../../common/errors.ts'
import type { RunOptions } from '../options.ts'
import { filesBelow, isHiddenOrInstalled } from '../support/files.ts'
import { show } from '../support/text.ts'

export const CASE_FILE = /\.case\.(mjs|m?ts|js)$/

/** `--plugin` alone needs no case file. */
export function searchPaths({ paths = [], plugin }: RunOptions): readonly string[] {
  return paths.length > 0 || plugin ? paths : ['.']
}

export function findCaseFiles(options: RunOptions, cwd: string): string[] {
  const files = searchPaths(options).flatMap((given) => {
    const path = resolve(cwd, given)
    if (!existsSync(path)) throw new UserError(`There is no file or folder ${given}.`)
    const candidates = statSync(path).isDirectory() ? [...filesBelow(path, isHiddenOrInstalled)].sort() : [path]
    const found = candidates.filter((file) => CASE_FILE.test(file))
    if (found.length > 0) return found
    throw new UserError(
      `${given} has no *.case.mjs or *.case.ts file. To check a plugin without one, use --plugin PATH.`,
    )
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
  if (chosen.length === 0) throw new UserError(`No case has ${show(filter)} in its file or name.`)
  throw new UserError(`Shard ${shard} is empty, since there are fewer cases than shards.`)
}
