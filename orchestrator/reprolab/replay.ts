import { UserError } from '../../common/errors.ts'
import { joinWords } from '../process/words.ts'
import type { Replay, ReplayOptions } from './api.ts'
import { loadConfig } from './config.ts'
import { parseDocument, sha256 } from './files.ts'
import { openRepository, type Repository, resolveCommit } from './git/repository.ts'
import { applyPatch, pathsOf, snapshot } from './git/trees.ts'
import { controlFor, runEveryGate } from './prove.ts'
import { type Cause, type Head, inputsHash } from './records.ts'
import { dependencyProblems } from './report/dependencies.ts'
import { differencesBetween } from './report/differences.ts'
import { type EmbeddedPatch, Report } from './report/format.ts'
import { type Caller, inNewRun } from './runs/session.ts'

const UNRUNNABLE = new Set<Cause | undefined>(['missing-runner', 'load-error', 'setup-failed', 'exit-code-only'])

function tampered(what: string): UserError {
  return new UserError(`The report has been altered: ${what} does not match its hash.`, {
    code: 'hash_mismatch',
    status: 409,
  })
}

function unpack(patch: EmbeddedPatch | undefined, name: string): Buffer {
  const bytes = Buffer.from(patch?.content ?? '', patch?.encoding)
  if (patch && sha256(bytes) !== patch.sha256) throw tampered(name)
  return bytes
}

/** What the user agrees to: the commands, and every allowance that the author made. */
function termsOf({ baseline, plan, accepted, allowEnv }: Report, files: { test: string[]; fix: string[] }): string[] {
  const rows: [string, readonly string[] | undefined][] = [
    ['Baseline', [baseline]],
    ['Test patch', files.test],
    ['Fix', files.fix],
    ['Runs to set up', plan.setup],
    ['Runs as the test', plan.target],
    ['Runs as the suite', plan.suite],
    ['In the folder', plan.cwd ? [plan.cwd] : []],
    ['Reads JUnit XML from', plan.junit ? [plan.junit] : []],
    ['Takes for tests', plan.testPaths],
    ['Takes for production code', plan.sourcePaths],
    ['Lets these old tests go', accepted.tests],
    ['Accepts these suspicions', accepted.suspicions],
    ['Accepts as evidence', accepted.exitCode ? ['exit codes'] : []],
    ['The author allowed these variables, which you get only with --set allowEnv', allowEnv],
  ]
  return rows.flatMap(([label, words]) => (words?.length ? [`${label}: ${joinWords(words)}`] : []))
}

/** The files in which the user's working tree is not `candidate`, the report's own files aside. */
async function checkoutDifferences({ git, trees }: Repository, candidate: string): Promise<string[]> {
  const changes = await trees.changes(candidate, await snapshot(git, candidate))
  return pathsOf(
    changes.filter(({ kind, path }) => kind !== 'added' || !/(^|\/)(report\.(json|md)|summary\.md)$/.test(path)),
  )
}

/** The head that a report names is checked where this clone has it. */
async function headOf(claimed: Report, candidate: string, { git }: Repository): Promise<Head | undefined> {
  if (!claimed.head) return undefined
  const head = { commit: claimed.head, uncommitted: claimed.uncommitted ?? false }
  const { code, stdout } = await git.attempt(['rev-parse', '--verify', '--quiet', `${head.commit}^{tree}`])
  if (code !== 0) return undefined
  if (head.uncommitted || stdout.toString().trim() === candidate) return head
  throw new UserError(`The report has been altered: its patches do not give its head, ${head.commit}.`, {
    code: 'hash_mismatch',
    status: 409,
  })
}

/** Takes only the inputs from a report, and judges them afresh with this user's own settings. */
export async function replay(
  caller: Caller,
  request: typeof ReplayOptions.Type & { repo: string; text: string; source: string },
  confirm: (terms: string[]) => Promise<void>,
): Promise<Replay> {
  const claimed = parseDocument(Report, request.text, request.source)
  const { plan, patches, allowEnv } = claimed
  const testPatch = unpack(patches.test, 'the test patch')
  const fixPatch = unpack(patches.fix, 'the fix')
  const inputs = { baseline: claimed.baseline, plan, ...patches, config: { allowEnv } }
  if (inputsHash('regression', inputs) !== claimed.inputsHash) throw tampered('the baseline, a command or a patch')

  const config = await loadConfig(caller.home, request.config)
  const repository = await openRepository(request.repo, caller.env)
  const { git, trees } = repository
  const baseline = await resolveCommit(repository, claimed.baseline)
  let control = await applyPatch(git, baseline, testPatch)
  let candidate = await applyPatch(git, control, fixPatch)
  let head = await headOf(claimed, candidate, repository)
  const paths = async (from: string, to: string): Promise<string[]> => pathsOf(await trees.changes(from, to))
  let isOtherHead = false
  if (request.head !== undefined) {
    head = { commit: await resolveCommit(repository, request.head), uncommitted: false }
    isOtherHead = (await paths(candidate, head.commit)).length > 0
    if (isOtherHead) {
      caller.progress(`${request.head} is not what the report proved, so it is judged afresh.`)
      candidate = head.commit
      control = await controlFor(caller, trees, [baseline, candidate], plan)
    }
  }
  await confirm(termsOf(claimed, { test: await paths(baseline, control), fix: await paths(control, candidate) }))
  const checkoutDiffers = request.head === undefined ? await checkoutDifferences(repository, candidate) : []

  return inNewRun(caller, repository, { mode: 'replay', baseline, config }, async (session) => {
    await session.update({ accepted: claimed.accepted, head, strict: claimed.strict || request.strict })
    const found = await runEveryGate(session, { plan, control, candidate }, request)
    const problems =
      claimed.dependencies && found.dependencies ? dependencyProblems(claimed.dependencies, found.dependencies) : []
    // Tests that cannot run for want of a package say nothing against the report.
    const isUnrunnable = problems.length > 0 && UNRUNNABLE.has(found.gates.at(-1)?.cause)
    const differences = isUnrunnable ? [] : differencesBetween(claimed, found, isOtherHead)
    return { ...found, claimedVerdict: claimed.verdict, checkoutDiffers, dependencyProblems: problems, differences }
  })
}
