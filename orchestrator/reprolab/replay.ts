import { UserError } from '../../common/errors.ts'
import { writeAtomically } from '../../common/files.ts'
import { type Message } from '../../common/message.ts'
import { joinWords } from '../process/words.ts'
import type { Replay, ReplayOptions } from './api.ts'
import { loadConfig } from './config.ts'
import { parseDocument, sha256 } from './files.ts'
import { openRepository, type Repository, resolveCommit } from './git/repository.ts'
import { applyPatch, pathsOf, snapshot } from './git/trees.ts'
import { replaySays, terms } from './messages.ts'
import { controlFor, type Places, runEveryGate, whereAndWhatNext } from './prove.ts'
import { type Head, inputsHash, isUnrunnable } from './records.ts'
import { dependencyProblems } from './report/dependencies.ts'
import { differencesBetween } from './report/differences.ts'
import { type EmbeddedPatch, Report } from './report/format.ts'
import { type Caller, inNewRun } from './runs/session.ts'
import { recordingStop } from './runs/stopping.ts'

function tampered(part: Message): UserError {
  return new UserError(replaySays.altered({ part }), {
    code: 'hash_mismatch',
    status: 409,
  })
}

function unpack(patch: EmbeddedPatch | undefined, name: Message): Buffer {
  const bytes = Buffer.from(patch?.content ?? '', patch?.encoding)
  if (patch && sha256(bytes) !== patch.sha256) throw tampered(name)
  return bytes
}

/** What the user agrees to: the commands, and every allowance that the author made. */
function termsOf({ baseline, plan, accepted, allowEnv }: Report, files: { test: string[]; fix: string[] }): Message[] {
  const rows: [(particulars: { words: string }) => Message, readonly string[] | undefined][] = [
    [terms.baseline, [baseline]],
    [terms.test, files.test],
    [terms.fix, files.fix],
    [terms.setup, plan.setup],
    [terms.target, plan.target],
    [terms.suite, plan.suite],
    [terms.cwd, plan.cwd ? [plan.cwd] : []],
    [terms.junit, plan.junit ? [plan.junit] : []],
    [terms.testPaths, plan.testPaths],
    [terms.sourcePaths, plan.sourcePaths],
    [terms.dropped, accepted.tests],
    [terms.suspicions, accepted.suspicions],
    [terms.allowEnv, allowEnv],
  ]
  const listed = rows.flatMap(([term, words]) => (words?.length ? term({ words: joinWords(words) }) : []))
  return accepted.exitCode ? [...listed, terms.exitCode()] : listed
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
  throw new UserError(replaySays.otherHead({ commit: head.commit }), {
    code: 'hash_mismatch',
    status: 409,
  })
}

type Findings<Item> = Record<'differences' | 'dependencyProblems', Item[]>

function compare(
  claimed: Report,
  found: Report,
  isOtherHead: boolean,
): Findings<string> & { localized: Findings<Message> } {
  const problems =
    claimed.dependencies && found.dependencies ? dependencyProblems(claimed.dependencies, found.dependencies) : []
  // Tests that cannot run for want of a package say nothing against the report.
  const isExcused = problems.length > 0 && isUnrunnable(found.gates.at(-1))
  const differences = isExcused ? [] : differencesBetween(claimed, found, isOtherHead)
  return {
    differences: differences.map(({ en }) => en),
    dependencyProblems: problems.map(({ en }) => en),
    localized: { differences, dependencyProblems: problems },
  }
}

/** Takes only the inputs from a report, and judges them afresh with this user's own settings. */
export async function replay(
  caller: Caller,
  request: typeof ReplayOptions.Type & Places & { text: string; source: string },
  confirm: (terms: Message[]) => Promise<void>,
): Promise<Replay> {
  const claimed = parseDocument(Report, request.text, request.source)
  const { plan, patches, allowEnv } = claimed
  const testPatch = unpack(patches.test, replaySays.testPatch())
  const fixPatch = unpack(patches.fix, replaySays.fix())
  const inputs = { baseline: claimed.baseline, plan, ...patches, config: { allowEnv } }
  if (inputsHash('regression', inputs) !== claimed.inputsHash) throw tampered(replaySays.inputs())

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
      caller.progress(replaySays.afresh({ head: request.head }))
      candidate = head.commit
      control = await controlFor(caller, trees, [baseline, candidate], plan)
    }
  }
  await confirm(termsOf(claimed, { test: await paths(baseline, control), fix: await paths(control, candidate) }))
  const checkoutDiffers = request.head === undefined ? await checkoutDifferences(repository, candidate) : []

  const asked = { head: request.head, ablate: request.ablate, mutate: request.mutate, out: request.out }
  const begun = { original: { createdAt: claimed.createdAt, verdict: claimed.verdict }, checkoutDiffers }
  return inNewRun(caller, repository, { mode: 'replay', baseline, config, asked, plan }, async (session) => {
    await writeAtomically(session.store.replayedJson, request.text)
    await session.update({ accepted: claimed.accepted, head, strict: claimed.strict || request.strict, replay: begun })
    return recordingStop(session, 'replay', async () => {
      const found = await runEveryGate(session, { plan, control, candidate }, request)
      const findings = compare(claimed, found, isOtherHead)
      await session.update({ replay: { ...begun, ...findings } })
      const localized = found.localized && { ...found.localized, ...findings.localized }
      return {
        ...found,
        ...findings,
        localized,
        checkoutDiffers,
        claimedVerdict: claimed.verdict,
        run: whereAndWhatNext(session),
      }
    })
  })
}
