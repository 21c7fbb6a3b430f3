import { realpathSync } from 'node:fs'
import { UserError } from '../../../common/errors.ts'
import { Git } from './git.ts'
import { gitSays } from './messages.ts'
import { TreeReader } from './tree-reader.ts'

export interface Repository {
  /** The top of the checkout. */
  root: string
  /** The git directory that all its worktrees share. */
  commonDir: string
  /** The way from `root` to the folder that was opened, with forward slashes. */
  prefix: string
  git: Git
  trees: TreeReader
}

export async function openRepository(folder: string, env: NodeJS.ProcessEnv): Promise<Repository> {
  const git = Git.in(folder, env)
  const query = ['rev-parse', '--path-format=absolute', '--show-toplevel', '--git-common-dir', '--show-prefix']
  const { code, stdout, stderr } = await git.attempt(query)
  if (code !== 0) {
    const reason = stderr.toString().trim().replace('fatal: ', '')
    throw new UserError(gitSays.noCheckout({ folder, cause: reason }), { code: 'not_a_repository' })
  }
  const [top = '', commonDir = '', prefix = ''] = stdout.toString().split('\n')
  if (top.startsWith('--')) throw new UserError(gitSays.tooOld())
  const root = realpathSync.native(top)
  return {
    root,
    commonDir: realpathSync.native(commonDir),
    prefix: prefix.replace(/\/$/, ''),
    git: git.at(root),
    trees: new TreeReader(git.at(root)),
  }
}

export async function resolveCommit({ git, root }: Repository, revision: string): Promise<string> {
  const found = await git.attempt(['rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`])
  if (found.code === 0) return found.stdout.toString().trim()
  if (revision === 'HEAD') {
    throw new UserError(gitSays.noCommit({ root }), { code: 'no_commit' })
  }
  throw new UserError(gitSays.unknownRevision({ root, revision: JSON.stringify(revision) }), {
    code: 'unknown_revision',
  })
}
