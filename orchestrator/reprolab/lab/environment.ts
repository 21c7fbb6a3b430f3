import { existsSync, realpathSync } from 'node:fs'
import { delimiter, isAbsolute, join } from 'node:path'
import { pathWithin } from '../../../common/files.ts'
import { cleanEnvironment } from '../../process/environment.ts'
import { withoutGitContext } from '../git/git.ts'
import { RUNNERS } from '../runners/index.ts'
import type { Preparation, TreeLayout } from '../runners/runner.ts'

/** GitHub's are files through which a test could write into the job's summary and its later steps. */
const WITHHELD = [
  /^(REPROLAB_\w+|OLDPWD|PWD|GITHUB_(STEP_SUMMARY|ENV|OUTPUT|PATH|STATE))$/,
  ...RUNNERS.flatMap(({ withheld }) => withheld ?? []),
]

export function treeEnvironment(
  own: NodeJS.ProcessEnv,
  allow: readonly string[],
  { checkout, tree, temp }: TreeLayout,
  preparations: Preparation[],
): NodeJS.ProcessEnv {
  const entries = Object.entries(withoutGitContext(cleanEnvironment(own, allow)))
  const env = Object.fromEntries(
    entries.filter(([name]) => allow.includes(name) || !WITHHELD.some((it) => it.test(name))),
  )
  const intoTree = (entry: string): string => {
    const inner = isAbsolute(entry) && existsSync(entry) ? pathWithin(checkout, realpathSync(entry)) : undefined
    return inner !== undefined && existsSync(join(tree, inner)) ? join(tree, inner) : entry
  }
  for (const [variable, first] of preparations.flatMap(({ searchPaths = {} }) => Object.entries(searchPaths))) {
    // Windows spells it Path.
    const name = Object.keys(env).find((known) => known.toUpperCase() === variable) ?? variable
    const folders = [...first, ...(env[name]?.split(delimiter).map(intoTree) ?? [])]
    if (folders.length > 0) env[name] = [...new Set(folders)].join(delimiter)
  }
  // Under CI, runners neither watch nor write missing snapshots.
  return { ...env, CI: 'true', TMPDIR: temp, TEMP: temp, TMP: temp, npm_config_update_notifier: 'false' }
}
