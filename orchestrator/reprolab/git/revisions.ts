import { UserError } from '../../../common/errors.ts'
import { type Repository, resolveCommit } from './repository.ts'

const USUAL_BRANCHES = ['main', 'master', 'trunk', 'develop']
const REMOTES = ['upstream', 'origin']

export interface Range {
  baseline: string
  head: string
  /** Whether the user named the head. If not, the working tree counts. */
  isHeadGiven: boolean
}

async function mergeBase({ git }: Repository, commits: string[]): Promise<string | undefined> {
  const { code, stdout } = await git.attempt(['merge-base', ...commits])
  return code === 0 ? stdout.toString().trim() : undefined
}

/** The default branch, here and in the remotes. In a pull request's job, the branch that it targets. */
async function defaultBranches({ git }: Repository, env: NodeJS.ProcessEnv): Promise<string[]> {
  const format = '--format=%(refname)%00%(symref)%00%(HEAD)'
  const refs = (await git.text(['for-each-ref', format, 'refs/heads', 'refs/remotes']))
    .split('\n')
    .map((line) => line.split('\0'))
  const defaults = REMOTES.map((remote) =>
    refs
      .find(([ref]) => ref === `refs/remotes/${remote}/HEAD`)?.[1]
      ?.split('/')
      .slice(3)
      .join('/'),
  )
  for (const name of [env.GITHUB_BASE_REF, ...defaults, ...USUAL_BRANCHES].filter(Boolean)) {
    const places = [...REMOTES.map((remote) => `refs/remotes/${remote}/${name}`), `refs/heads/${name}`]
    const found = refs.filter(([ref = '']) => places.includes(ref))
    // On the default branch itself, the change is what has not been pushed.
    const others = found.filter(([, , mark]) => mark !== '*')
    if (found.length > 0) return (others.length > 0 ? others : found).map(([ref = '']) => ref)
  }
  return []
}

async function inferBaseline(
  repository: Repository,
  head: string,
  env: NodeJS.ProcessEnv,
  say: (line: string) => void,
): Promise<string> {
  const branches = await defaultBranches(repository, env)
  const names = branches.map((ref) => ref.replace(/^refs\/\w+\//, '')).join(' and ')
  // Given several branches, git finds the latest commit that the head shares with any of them.
  const baseline = branches.length > 0 ? await mergeBase(repository, [head, ...branches]) : undefined
  if (!baseline) {
    const reason = names
      ? `The head shares no commit with ${names}. If this clone is shallow, fetch more history`
      : 'There is no default branch such as main'
    throw new UserError(`${reason}. Name the commit that has the bug with --base.`, { code: 'no_base' })
  }
  say(`Base: ${baseline.slice(0, 12)}, the merge base with ${names} (inferred; override with --base)`)
  return baseline
}

/** What a change starts from and ends at. `base` may be a range, `A...B` or `A..B`. */
export async function resolveRange(
  repository: Repository,
  request: { base?: string; head?: string },
  { env, progress }: { env: NodeJS.ProcessEnv; progress: (line: string) => void },
): Promise<Range> {
  const [base, end] =
    request.base?.split(/\.{2,3}/).map((name, _, names) => (names.length > 1 ? name || 'HEAD' : name)) ?? []
  if (end !== undefined && request.head !== undefined)
    throw new UserError('Give the head once: in a range, or with --head.')
  const headName = end ?? request.head
  const head = await resolveCommit(repository, headName ?? 'HEAD')
  const range = { head, isHeadGiven: headName !== undefined }
  if (base === undefined) return { ...range, baseline: await inferBaseline(repository, head, env, progress) }

  const named = await resolveCommit(repository, base)
  const baseline = named === head ? head : await mergeBase(repository, [named, head])
  if (!baseline)
    progress('Warning: the base shares no history with the head, so what only the base has counts as removed.')
  else if (baseline !== named)
    progress(`Base: ${baseline.slice(0, 12)}, the merge base with ${base}, which has moved on`)
  return { ...range, baseline: baseline ?? named }
}
