import { posix } from 'node:path'
import { flatten, type Keys, type Manifest, type Sources } from '../runner.ts'

const TEST_KEYS = [
  /^(jest|mocha|vitest|ava|tap|jasmine|c8|nyc|config(?!\.commitizen))(\.|$)/,
  /^scripts\.(pre|post)?(.*[^a-z])?(unit)?(test|spec|jest|mocha|vitest)/,
]
const RUNNER_DEPENDENCY = /([dD]ependencies|overrides|resolutions)\.(jest(-cli|-circus)?|mocha|vitest|ava|tape)$/
const CONFIG_FILE = /^(package\.json|(jest|vitest|vite)\.(config|workspace)\..*|\.mocharc.*)$/
const JEST_KEYS = 'setupFiles|setupFilesAfterEnv|globalSetup|globalTeardown|testEnvironment|testRunner'
/** A key and its value: a list as JavaScript or YAML writes it, or the rest of the line. */
const setting = (keys: string): RegExp =>
  new RegExp(String.raw`\b(?:${keys})["']?\s*:(\s*\[[^\]]*\]|(?:\s*\n\s*- .*)+|(?:__dirname,|[^,\n])*)`, 'g')
const JEST_SETTING = setting(JEST_KEYS)
const MOCHA_SETTING = setting('require|file')
const FLAG = new RegExp(String.raw`\s(?:-r|--(?:require|import|file|test-global-setup|${JEST_KEYS}))[= ](\S+)`, 'g')

/** The scripts that the given words start, directly or through other scripts. */
function scriptsReached(keys: Keys, words: readonly string[]): Set<string> {
  const names = new Set(['test', ...words])
  const reached = new Set<string>()
  for (const name of names) {
    for (const key of ['pre', '', 'post'].map((prefix) => `scripts.${prefix}${name}`)) {
      reached.add(key)
      const script = keys.get(key)
      if (typeof script === 'string') for (const word of script.split(/[\s&|;'"]+/)) names.add(word)
    }
  }
  return reached
}

export const packageJson: Manifest = {
  parse: JSON.parse,
  isTestKey(key, keys, commandWords) {
    const swapsRunner = RUNNER_DEPENDENCY.test(key) && /[:/]/.test(String(keys.get(key)))
    return swapsRunner || TEST_KEYS.some((rule) => rule.test(key)) || scriptsReached(keys, commandWords).has(key)
  },
  entryKeys: /^(main|module|browser|exports|imports|type|bin)(\.|$)/,
}

/** The words with which a configuration file tells the runner what to load around the tests. */
function wordsIn(path: string, text: string, commandWords: readonly string[]): string[] {
  const name = posix.basename(path)
  const values = (source: string, pattern: RegExp): string[] => [...source.matchAll(pattern)].map(([, it = '']) => it)
  if (name.startsWith('.mocharc')) return values(text, MOCHA_SETTING)
  if (name !== 'package.json') return values(text, JEST_SETTING)
  const keys: Keys = flatten(JSON.parse, text) ?? new Map()
  const ofRunners = [...keys].filter(([key]) => /^(jest|mocha)\./.test(key))
  const settings = ofRunners.map(([key, value]) => `${key}: ${JSON.stringify(value)}`).join('\n')
  const scripts = [...scriptsReached(keys, commandWords)].map((key) => keys.get(key)).join('\n')
  return [...values(settings, JEST_SETTING), ...values(settings, MOCHA_SETTING), ...values(scripts, FLAG)]
}

export async function setupFiles(
  paths: readonly string[],
  sources: Sources,
  commandWords: readonly string[],
): Promise<string[]> {
  const isAbove = (config: string): boolean => paths.some((path) => path.startsWith(config.replace(/[^/]*$/, '')))
  const configs = sources.paths.filter((it) => CONFIG_FILE.test(posix.basename(it)) && isAbove(it))
  const named = new Set<string>()
  for (const config of configs) {
    const values = wordsIn(config, await sources.text(config), commandWords)
    for (const word of values.flatMap((value) => value.replaceAll('<rootDir>', '.').split(/[\s,'"`()[\]]+/))) {
      // A bare word is a package, such as the environment `node`.
      if (/[./]/.test(word)) named.add(posix.join(posix.dirname(config), word))
    }
  }
  return paths.filter((path) => named.has(path) || named.has(path.replace(/(\/index)?\.[cm]?[jt]sx?$/, '')))
}
