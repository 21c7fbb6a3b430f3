import { existsSync, realpathSync } from 'node:fs'
import { delimiter, isAbsolute, join } from 'node:path'
import { pathWithin } from '../../../common/files.ts'
import { cleanEnvironment } from '../../process/environment.ts'
import { withoutGitContext } from '../git/git.ts'

/** What the caller's own test runner or package manager left behind, and caches that two trees must not share. */
const INHERITED_STATE = [
  /^(NODE_TEST_\w+|VITEST\w*|JEST_WORKER_ID|PYTEST_CURRENT_TEST|REPROLAB_\w+)$/,
  /^(npm_(package|lifecycle)_\w+|npm_config_local_prefix|INIT_CWD|OLDPWD|PWD)$/,
  /^(CARGO_TARGET_DIR|PYTHONPYCACHEPREFIX)$/,
]

export interface TreeLayout {
  checkout: string
  tree: string
  /** Where commands run. */
  cwd: string
  temp: string
  /** Folders, from the top of the tree, that hold a Python project. */
  pythonProjects: string[]
}

function pythonSources({ tree, pythonProjects }: TreeLayout): string[] {
  return pythonProjects.map((project) => {
    const src = join(tree, project, 'src')
    return existsSync(src) && !existsSync(join(src, '__init__.py')) ? src : join(tree, project)
  })
}

export function treeEnvironment(
  own: NodeJS.ProcessEnv,
  allow: readonly string[],
  layout: TreeLayout,
): NodeJS.ProcessEnv {
  const { checkout, tree, cwd, temp } = layout
  const entries = Object.entries(withoutGitContext(cleanEnvironment(own, allow)))
  const kept = entries.filter(([name]) => allow.includes(name) || !INHERITED_STATE.some((rule) => rule.test(name)))
  const env = Object.fromEntries(kept)

  const intoTree = (entry: string): string => {
    const inner = isAbsolute(entry) && existsSync(entry) ? pathWithin(checkout, realpathSync(entry)) : undefined
    return inner !== undefined && existsSync(join(tree, inner)) ? join(tree, inner) : entry
  }
  const searchPath = (name: string, first: string[]): void => {
    const folders = [...first, ...(env[name]?.split(delimiter).map(intoTree) ?? [])]
    if (folders.length > 0) env[name] = [...new Set(folders)].join(delimiter)
  }
  const bins = [cwd, tree].map((folder) => join(folder, 'node_modules', '.bin'))
  searchPath(Object.keys(env).find((name) => name.toUpperCase() === 'PATH') ?? 'PATH', bins)
  searchPath('PYTHONPATH', pythonSources(layout))
  searchPath('NODE_PATH', [])

  // Under CI, runners neither watch nor write missing snapshots.
  return { ...env, CI: 'true', TMPDIR: temp, TEMP: temp, TMP: temp, npm_config_update_notifier: 'false' }
}
