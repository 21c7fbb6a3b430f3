import { UserError } from '../../../common/errors.ts'
import { type Message } from '../../../common/message.ts'
import { gitSays } from './messages.ts'
import { type Repository, resolveCommit } from './repository.ts'

const USUAL_BRANCHES = ['main', 'master', 'trunk', 'develop']
const REMOTES = ['upstream', 'origin']

export interface Range {
  baseline: string
  head: string
  /** As the user named it. Without one, the working tree counts. */
  headName: string | undefined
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
  say: (message: Message) => void,
): Promise<string> {
  const branches = await defaultBranches(repository, env)
  const names = branches.map((ref) => ref.replace(/^refs\/\w+\//, ''))
  // Given several branches, git finds the latest commit that the head shares with any of them.
  const baseline = branches.length > 0 ? await mergeBase(repository, [head, ...branches]) : undefined
  if (!baseline) {
    throw new UserError(names.length > 0 ? gitSays.unrelated({ branches: names }) : gitSays.noDefaultBranch(), {
      code: 'no_base',
    })
  }
  say(gitSays.inferredBase({ commit: baseline.slice(0, 12), branches: names }))
  return baseline
}

/** What a change starts from and ends at. `base` may be a range, `A...B` or `A..B`. */
export async function resolveRange(
  repository: Repository,
  request: { base?: string; head?: string },
  { env, progress }: { env: NodeJS.ProcessEnv; progress: (message: Message) => void },
): Promise<Range> {
  const [base, end] =
    request.base?.split(/\.{2,3}/).map((name, _, names) => (names.length > 1 ? name || 'HEAD' : name)) ?? []
  if (end !== undefined && request.head !== undefined) throw new UserError(gitSays.twoHeads())
  const headName = end ?? request.head
  const head = await resolveCommit(repository, headName ?? 'HEAD')
  const range = { head, headName }
  if (base === undefined) return { ...range, baseline: await inferBaseline(repository, head, env, progress) }

  const named = await resolveCommit(repository, base)
  const baseline = named === head ? head : await mergeBase(repository, [named, head])
  if (!baseline) progress(gitSays.unrelatedBase())
  else if (baseline !== named) progress(gitSays.movedBase({ commit: baseline.slice(0, 12), base }))
  return { ...range, baseline: baseline ?? named }
}
