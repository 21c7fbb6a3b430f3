// Fills in the commands that the user did not give. It reads files, and runs nothing of the project's.
import { existsSync } from 'node:fs'
import { delimiter, join, posix } from 'node:path'
import { UserError } from '../../../common/errors.ts'
import { joined } from '../../../common/message.ts'
import { joinWords } from '../../process/words.ts'
import { nulSeparated } from '../git/git.ts'
import type { Repository } from '../git/repository.ts'
import type { Plan } from '../records.ts'
import { RUNNERS } from '../runners/index.ts'
import type { Inference, Project, Runner, Sources } from '../runners/runner.ts'
import type { Caller } from '../runs/session.ts'
import { inferredSays } from './messages.ts'
import { steersRunner } from './roles.ts'
import { sortChanges } from './sort-changes.ts'

/** An empty `setup` means that there is none. `here` is the user's folder, where given commands run by default. */
export type PlanRequest = Partial<Plan> & { here?: string }

interface Survey {
  caller: Caller
  repository: Repository
  sources: Sources
  /** From the top of the repository. */
  changedTests: string[]
}

const isIn = (folder: string, path: string): boolean => folder === '.' || path.startsWith(`${folder}/`)
const foldersAbove = (path: string): string[] =>
  path === '.' ? [] : [posix.dirname(path), ...foldersAbove(posix.dirname(path))]

function projectAt(folder: string, { caller, repository, sources, changedTests }: Survey): Project {
  const within = (paths: readonly string[]): string[] =>
    paths.filter((it) => isIn(folder, it)).map((it) => posix.relative(folder, it))
  return {
    folder,
    repository: sources,
    paths: within(sources.paths),
    text: (path) => sources.text(posix.join(folder, path)),
    changedTests: within(changedTests),
    isInCheckout: (path) => existsSync(join(repository.root, folder, path)),
    isOnPath: (program) => (caller.env.PATH ?? '').split(delimiter).some((it) => existsSync(join(it, program))),
    async ignored(paths) {
      if (paths.length === 0) return []
      const git = repository.git.at(join(repository.root, folder))
      const { stdout } = await git.attempt(['check-ignore', '--no-index', '-z', '--stdin'], nulSeparated(paths))
      return stdout.toString().split('\0').filter(Boolean)
    },
  }
}

/** Asks a runner about `cwd`, or else about each folder that holds all of its changed tests, the deepest first. */
async function ask(runner: Runner, survey: Survey, cwd: string | undefined): Promise<(Inference & { cwd: string })[]> {
  const changedTests = survey.changedTests.filter((path) => runner.syntax.files.test(path))
  const [first = 'file'] = changedTests.length > 0 ? changedTests : survey.changedTests
  const common = foldersAbove(first).filter((folder) => changedTests.every((path) => isIn(folder, path)))
  for (const folder of cwd === undefined ? common : [posix.normalize(cwd).replace(/\/$/, '')]) {
    const inference = await runner.infer?.(projectAt(folder, { ...survey, changedTests }))
    if (inference) return [{ ...inference, cwd: folder === '.' ? '' : folder }]
  }
  return []
}

async function inferCommands(survey: Survey, cwd: string | undefined): Promise<(Inference & { cwd: string })[]> {
  const concerned = RUNNERS.filter(({ syntax }) => survey.changedTests.some((path) => syntax.files.test(path)))
  const found = []
  for (const runner of concerned.length > 0 ? concerned : RUNNERS) found.push(...(await ask(runner, survey, cwd)))
  const withTarget = found.filter(({ target }) => target)
  return withTarget.length > 0 ? withTarget : found
}

function noTarget(changedTests: string[], found: Inference[]): UserError {
  const reason =
    changedTests.length === 0
      ? inferredSays.noChangedTest()
      : found.length > 1
        ? inferredSays.severalProjects({ suites: found.map(({ suite }) => joinWords(suite)) })
        : inferredSays.noRunner()
  return new UserError(joined(reason, inferredSays.giveTarget()), { code: 'no_target' })
}

export function noSuite(): UserError {
  return new UserError(inferredSays.giveSuite(), { code: 'no_suite' })
}

/** The plan for the change between two trees. Only the suite may still be missing. */
export async function completePlan(
  caller: Caller,
  repository: Repository,
  sides: [string, string],
  request: PlanRequest,
): Promise<Plan> {
  const { trees } = repository
  const { junit, testPaths = [], sourcePaths = [] } = request
  const givenCwd = request.cwd ?? (request.target || request.suite ? (request.here ?? '') : undefined)
  const given: Plan = {
    target: request.target ?? [],
    ...(request.suite && { suite: request.suite }),
    cwd: givenCwd ?? '',
    testPaths,
    sourcePaths,
  }
  const changes = await sortChanges(trees, sides, given)
  const tests = changes.filter(
    (it) => it.kind !== 'deleted' && (it.inlineTests || (it.role === 'test' && !steersRunner(it))),
  )
  const changedTests = tests.map(({ path }) => path)
  const found = await inferCommands(
    { caller, repository, sources: await trees.sources(sides[1]), changedTests },
    givenCwd,
  )
  const inference = found.length === 1 ? found[0] : undefined

  const suite = request.suite ?? inference?.suite
  const target = request.target ?? (changedTests.length > 0 ? (inference?.target ?? suite) : undefined)
  if (!target) throw noTarget(changedTests, found)
  const setup = request.setup ?? inference?.setup
  const commands = { target, ...(suite && { suite }), ...(setup?.length && { setup }) }
  const inferred = (['setup', 'target', 'suite'] as const).filter((name) => commands[name] && !request[name])
  for (const name of inferred) caller.progress(inferredSays[name]({ command: joinWords(commands[name] ?? []) }))
  const cwd = givenCwd ?? inference?.cwd ?? ''
  if (givenCwd === undefined && cwd) caller.progress(inferredSays.folder({ folder: cwd }))
  return { ...commands, cwd, ...(junit && { junit }), testPaths, sourcePaths, ...(inferred.length > 0 && { inferred }) }
}
