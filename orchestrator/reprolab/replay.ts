import { isDeepStrictEqual } from 'node:util'
import { UserError } from '../../common/errors.ts'
import { joinWords } from '../process/words.ts'
import type { Replay, ReplayOptions } from './api.ts'
import { loadConfig } from './config.ts'
import { parseDocument, sha256 } from './files.ts'
import { openRepository, resolveCommit } from './git/git.ts'
import { applyPatch, changesBetween, pathsOf } from './git/trees.ts'
import { runEveryGate } from './prove.ts'
import { inputsHash } from './records.ts'
import { type EmbeddedPatch, Report } from './report/format.ts'
import { gateOf } from './runs/run.ts'
import { type Caller, inNewRun } from './runs/session.ts'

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
    ['Accepts as evidence', accepted.exitCode ? ['exit codes'] : []],
    ['The author allowed these variables, which you get only with --set allowEnv', allowEnv],
  ]
  return rows.flatMap(([label, words]) => (words?.length ? [`${label}: ${joinWords(words)}`] : []))
}

/** Changes to old tests, which a report must not hide. Old failures and flakes are left out: they vary by machine. */
function toleratedEdits(report: Report): Record<string, string[]> {
  const { editedTests = [], editedFiles = [], dropped = [] } = gateOf(report, 'regression')?.tolerated ?? {}
  return {
    'edited old tests': editedTests.toSorted(),
    'edited test files': editedFiles.toSorted(),
    'dropped old tests': dropped.toSorted(),
  }
}

function differencesBetween(claimed: Report, found: Report): string[] {
  const claims = (report: Report): Record<string, unknown> => ({
    verdict: report.verdict,
    // The rest matters only for a proof.
    ...(claimed.verdict === 'proven' &&
      found.verdict === 'proven' && {
        evidence: report.evidence,
        redStrength: report.redStrength,
        'failing tests': (gateOf(report, 'red')?.tests ?? []).map(({ name }) => name).sort(),
        'changed files': [...report.patches.test.files, ...(report.patches.fix?.files ?? [])],
        ...toleratedEdits(report),
      }),
  })
  const ours = claims(found)
  return Object.entries(claims(claimed))
    .filter(([key, value]) => !isDeepStrictEqual(value, ours[key]))
    .map(([key, value]) => `${key}: the report says ${JSON.stringify(value)}, the replay ${JSON.stringify(ours[key])}`)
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
  const { git } = repository
  const baseline = await resolveCommit(repository, claimed.baseline)
  const control = await applyPatch(git, baseline, testPatch)
  const candidate = await applyPatch(git, control, fixPatch)
  const paths = async (from: string, to: string): Promise<string[]> => pathsOf(await changesBetween(git, from, to))
  await confirm(termsOf(claimed, { test: await paths(baseline, control), fix: await paths(control, candidate) }))

  return inNewRun(caller, repository, { mode: 'replay', baseline, config }, async (session) => {
    await session.update({ accepted: claimed.accepted })
    const found = await runEveryGate(session, { plan, control, candidate }, request)
    return { ...found, claimedVerdict: claimed.verdict, differences: differencesBetween(claimed, found) }
  })
}
