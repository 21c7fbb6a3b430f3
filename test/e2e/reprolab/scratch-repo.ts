import { mkdirSync, mkdtempSync, readFileSync, realpathSync, symlinkSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { execaSync } from 'execa'
import { DEFAULT_CONFIG } from '../../../orchestrator/reprolab/config.ts'
import { judgeRed } from '../../../orchestrator/reprolab/gates/red.ts'
import { openRepository } from '../../../orchestrator/reprolab/git/repository.ts'
import { snapshot } from '../../../orchestrator/reprolab/git/trees.ts'
import { cleanTrees } from '../../../orchestrator/reprolab/lab/lab.ts'
import { prove } from '../../../orchestrator/reprolab/prove.ts'
import { findRun } from '../../../orchestrator/reprolab/runs/directory.ts'
import { start } from '../../../orchestrator/reprolab/steps.ts'
import { brief } from '../../orchestrator/reprolab/canned.ts'
import { ballast, testEnv } from '../../support/ballast.ts'
import { scratchFolder, writeFiles } from '../../support/paths.ts'
import { nodeTest, runnerModules } from './projects.ts'

/** The same files then make the same commit, which a stored report can name. */
const FIXED_DATES = { GIT_AUTHOR_DATE: '2026-01-01T00:00:00Z', GIT_COMMITTER_DATE: '2026-01-01T00:00:00Z' }

export function link(target, path) {
  mkdirSync(dirname(path), { recursive: true })
  symlinkSync(target, path)
}

/** Links a runner in from the toolchain, which spares each test a copy of thousands of files. */
export function install(folder, runner) {
  const home = realpathSync(join(runnerModules, runner))
  const { bin } = JSON.parse(readFileSync(join(home, 'package.json'), 'utf8'))
  link(home, join(folder, 'node_modules', runner))
  if (bin) link(join('..', runner, bin[runner] ?? bin), join(folder, 'node_modules/.bin', runner))
}

/** A real repository whose one commit holds a project's baseline, and the ways to run reprolab on it. */
export function scratchRepo(project = nodeTest, { files = {}, name = 'repo', onFinished } = {}) {
  const outside = scratchFolder(onFinished)
  const folder = join(outside, name)
  const env = testEnv(outside, { PATH: dirname(process.execPath) + delimiter + process.env.PATH, ...project.env })
  const git = (...args) =>
    execaSync('git', args, { cwd: folder, env: { ...env, ...FIXED_DATES }, extendEnv: false }).stdout
  const commit = () => {
    git('add', '--all')
    git('-c', 'user.name=test', '-c', 'user.email=test@example.invalid', 'commit', '--quiet', '--message', 'Change')
    return git('rev-parse', 'HEAD')
  }
  writeFiles(folder, { ...project.baseline, ...files })
  git('init', '--quiet', '--initial-branch=main')
  const baseline = commit()
  for (const runner of project.installs) install(folder, runner)

  const said = []
  const caller = {
    home: env.BALLAST_HOME,
    env,
    signal: new AbortController().signal,
    progress: ({ en }) => said.push(en),
  }
  return {
    outside,
    folder,
    baseline,
    env,
    git,
    commit,
    caller,
    said,
    cli: (args, cwd = folder) => ballast(['reprolab', ...args], { cwd, env }),
    /** Puts changes into the working tree and proves them. One repeat, unless a test is about repeating. */
    prove(changes = { ...project.test, ...project.fix }, { config = {}, ...request } = {}) {
      writeFiles(folder, changes)
      const { target, suite } = project
      return prove(caller, {
        repo: folder,
        base: baseline,
        target,
        suite,
        config: { repeats: 1, ...config },
        ...request,
      })
    },
    /** Runs commands in one clean tree, with no gate: of the working tree with these changes, or else of the baseline. */
    async observe(changes, commands, { config = {}, ...plan } = {}) {
      writeFiles(folder, changes ?? {})
      const repository = await openRepository(folder, env)
      const scratch = mkdtempSync(join(outside, 'scratch'))
      const inCleanTree = cleanTrees({
        repository,
        baseline,
        env,
        scratch,
        outputFolder: scratch,
        signal: caller.signal,
        onAttempt() {},
        plan: { cwd: '', ...plan },
        config: { ...DEFAULT_CONFIG, ...config },
      })
      return inCleanTree('control', changes ? await snapshot(repository.git, baseline) : baseline, async (tree) => {
        const seen = []
        for (const argv of commands) seen.push(await tree.run('target', argv))
        return seen
      })
    },
    async start(config = {}) {
      const status = await start(caller, { repo: folder, config: { repeats: 1, ...config } })
      return { ...status, ref: await findRun(caller.home, status.id) }
    },
  }
}

/** The verdict, then the gate that decided it and why, as in `refuted green not-run`. */
export function outcome({ verdict, gates }) {
  const last = gates.at(-1)
  return last.cause ? `${verdict} ${last.name} ${last.cause}` : verdict
}

export const names = (gate) => gate.tests.map(({ name }) => name)

/** Source for a test that counts its runs in a file outside every tree, so that it is flaky in a known order. */
export function nthRun(repo) {
  const file = JSON.stringify(join(repo.outside, 'runs'))
  return `(require('node:fs').appendFileSync(${file}, '.'), require('node:fs').statSync(${file}).size)`
}

/** What RED makes of one run, as in `inconclusive load-error`. */
export const asRed = (seen) => brief(judgeRed(seen, false))

export const statuses = ({ results }) =>
  results.tests.map(({ titles, status }) => `${titles.join(' > ')}: ${status}`).sort()

/** Takes back what `prove` passes by default, so that it is inferred. */
export const NOTHING_GIVEN = { base: undefined, target: undefined, suite: undefined }
