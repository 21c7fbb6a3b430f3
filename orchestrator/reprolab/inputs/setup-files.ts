import { posix } from 'node:path'
import type { Git } from '../git/git.ts'
import { listTree, pathsOf, readText } from '../git/trees.ts'
import { runnerSettings } from './manifests.ts'

const CONFIG_FILE = /^(package\.json|(jest|vitest|vite)\.(config|workspace)\..*|\.mocharc.*)$/
const JEST_KEYS = 'setupFiles|setupFilesAfterEnv|globalSetup|globalTeardown|testEnvironment|testRunner'
/** A key and its value: a list as JavaScript or YAML writes it, or the rest of the line. */
const setting = (keys: string): RegExp =>
  new RegExp(String.raw`\b(?:${keys})["']?\s*:(\s*\[[^\]]*\]|(?:\s*\n\s*- .*)+|(?:__dirname,|[^,\n])*)`, 'g')
const JEST_SETTING = setting(JEST_KEYS)
const MOCHA_SETTING = setting('require|file')
const FLAG = new RegExp(String.raw`\s(?:-r|--(?:require|import|file|test-global-setup|${JEST_KEYS}))[= ](\S+)`, 'g')

/** The words with which a configuration file tells the runner what to load around the tests. */
function wordsIn(path: string, text: string, commandWords: readonly string[]): string[] {
  const name = posix.basename(path)
  const values = (source: string, pattern: RegExp): string[] => [...source.matchAll(pattern)].map(([, it = '']) => it)
  if (name.startsWith('.mocharc')) return values(text, MOCHA_SETTING)
  if (name !== 'package.json') return values(text, JEST_SETTING)
  const { settings, scripts } = runnerSettings(text, commandWords)
  return [...values(settings, JEST_SETTING), ...values(settings, MOCHA_SETTING), ...values(scripts, FLAG)]
}

/**
 * Those of `paths` that the runner loads around the tests. Such a file can mock the code or disarm the assertions,
 * and projects call it anything.
 */
export async function setupFilesAmong(
  git: Git,
  tree: string,
  paths: readonly string[],
  commandWords: readonly string[],
): Promise<string[]> {
  if (paths.length === 0) return []
  const isAbove = (config: string): boolean => paths.some((path) => path.startsWith(config.replace(/[^/]*$/, '')))
  const configs = pathsOf(await listTree(git, tree)).filter((it) => CONFIG_FILE.test(posix.basename(it)) && isAbove(it))
  const named = new Set<string>()
  for (const config of configs) {
    const values = wordsIn(config, await readText(git, tree, config), commandWords)
    for (const word of values.flatMap((value) => value.replaceAll('<rootDir>', '.').split(/[\s,'"`()[\]]+/))) {
      // A bare word is a package, such as the environment `node`.
      if (/[./]/.test(word)) named.add(posix.join(posix.dirname(config), word))
    }
  }
  return paths.filter((path) => named.has(path) || named.has(path.replace(/(\/index)?\.[cm]?[jt]sx?$/, '')))
}
