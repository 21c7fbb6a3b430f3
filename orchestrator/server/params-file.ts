import { existsSync, realpathSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import type { ParamsFile } from '../../proxy/index.ts'

const GIT_TIMEOUT_MS = 10_000

/** Asked in the file's real folder, which also covers a link to it and a submodule around it. */
async function isTrackedByGit(file: string, env: NodeJS.ProcessEnv): Promise<boolean> {
  const { runProcess } = await import('../process/run.ts')
  const real = realpathSync.native(file)
  const ownEnv = Object.fromEntries(Object.entries(env).filter(([name]) => !name.startsWith('GIT_')))
  const { code, stdout, stderr, startError } = await runProcess(
    ['git', '-c', 'core.fsmonitor=false', 'ls-files', '--', `:(icase,literal)${basename(real)}`],
    { cwd: dirname(real), env: { ...ownEnv, LC_ALL: 'C' }, timeoutMs: GIT_TIMEOUT_MS },
  )
  if (code === 0) return stdout.length > 0
  // A repository that git will not read gets no benefit of the doubt.
  return startError === undefined && !stderr.includes('not a git repository')
}

export async function findParamsFile(cwd: string, env: NodeJS.ProcessEnv): Promise<ParamsFile> {
  const path = join(cwd, '.dsh', 'weaknet-params.json')
  const isTrackedNow = async (): Promise<boolean> => existsSync(path) && (await isTrackedByGit(path, env))
  return { path, trackedByGit: await isTrackedNow(), isTrackedNow }
}
