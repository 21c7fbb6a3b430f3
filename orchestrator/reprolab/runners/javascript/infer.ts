import { posix } from 'node:path'
import { flatten, type Inference, type Keys, type Project, type Sources } from '../runner.ts'
import { importsIn, neededOutput } from './imports.ts'
import { narrowedScript } from './scripts.ts'

/** By its lock file. Where a package manager is not installed, npm runs the same scripts. */
const PACKAGE_MANAGERS = { 'pnpm-lock.yaml': 'pnpm', 'yarn.lock': 'yarn', 'bun.lock': 'bun', 'bun.lockb': 'bun' }
const FOLDER_FLAGS: Record<string, string> = { npm: '--prefix', pnpm: '--dir', yarn: '--cwd', bun: '--cwd' }
/** For a project whose scripts do not name the runner: the command, by what its tests import. */
const BY_IMPORT = new Map([
  ['node:test', ['node', '--test']],
  ['bun:test', ['bun', 'test']],
  ['vitest', ['vitest', 'run']],
  ['@jest/globals', ['jest']],
  ['ava', ['ava']],
  ['tape', ['tape']],
])
const DECLARES_TEST = /\b(test|it|describe|suite|specify|tape)(\.\w+)*\s*[(`]|['"](node:test|tape|ava)['"]/

const keysOf = async (sources: Sources): Promise<Keys> =>
  flatten(JSON.parse, await sources.text('package.json')) ?? new Map()

function scriptOf(keys: Keys, name: string): string | undefined {
  const script = keys.get(`scripts.${name}`)
  return typeof script === 'string' && !script.includes('no test specified') ? script : undefined
}

function packageManager(project: Project, manifests: Keys[]): string {
  const declared = manifests.flatMap(
    (keys) => /^(npm|pnpm|yarn|bun)@/.exec(String(keys.get('packageManager')))?.[1] ?? [],
  )
  const paths = [...project.paths, ...project.repository.paths]
  const locked = Object.entries(PACKAGE_MANAGERS).flatMap(([file, name]) => (paths.includes(file) ? name : []))
  return [...declared, ...locked].find((name) => project.isOnPath(name)) ?? 'npm'
}

function runScript(manager: string, name: string, folder: string): string[] {
  const there = folder === '.' ? [] : [`${FOLDER_FLAGS[manager]}=${folder}`]
  // `bun test` is bun's own runner, not the script.
  if (manager === 'bun') return [manager, 'run', ...there, name]
  return [manager, ...there, ...(name === 'test' ? [name] : ['run', name])]
}

function buildScript(keys: Keys): string | undefined {
  const pretest = scriptOf(keys, 'pretest')
  const onlyChecks = /lint|\bxo\b|standard|prettier|noEmit/.test(pretest ?? '') && !/build|compile/.test(pretest ?? '')
  return pretest && !onlyChecks ? 'pretest' : scriptOf(keys, 'build') && 'build'
}

async function inferSetup(project: Project, manager: string, [own, top]: [Keys, Keys]): Promise<string[] | undefined> {
  const [ownScript, topScript] = [buildScript(own), buildScript(top)]
  const needed = ownScript || topScript ? await neededOutput(project) : []
  if (needed.length === 0) return undefined
  const isOwn = !needed.some((path) => path.startsWith('../'))
  if (ownScript && (isOwn || !topScript)) return runScript(manager, ownScript, project.folder)
  return topScript ? runScript(manager, topScript, '.') : undefined
}

export async function infer(project: Project): Promise<Inference | undefined> {
  const manifests: [Keys, Keys] = [await keysOf(project), await keysOf(project.repository)]
  const [own, top] = manifests
  const tests: string[] = []
  let imported: string[] | undefined
  for (const path of project.changedTests.filter((it) => !/[.-](test|spec)-d\.|\.d\.[cm]?ts$/.test(it))) {
    const text = await project.text(path)
    if (DECLARES_TEST.test(text)) tests.push(path)
    imported ??= importsIn(text)
      .map((name) => BY_IMPORT.get(name))
      .find(Boolean)
  }

  const manager = packageManager(project, manifests)
  // In a monorepo the suite is the whole repository's, since a fix to one package can break another.
  const folder = scriptOf(top, 'test') ? posix.relative(project.folder, '.') || '.' : '.'
  const withoutScript = project.folder === '.' && imported?.[0] !== 'tape' ? imported : undefined
  const suite = scriptOf(own, 'test') ? runScript(manager, 'test', folder) : withoutScript
  if (!suite) return undefined
  const narrowed = tests.length > 0 ? narrowedScript(own, tests, project.paths) : undefined
  const byImport = imported && tests.length > 0 ? [...imported, ...tests] : undefined
  const target = narrowed === 'no-runner' ? byImport : narrowed
  return { suite, target, setup: await inferSetup(project, manager, manifests) }
}
