import { posix } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { parse as parseToml } from 'smol-toml'

type Table = Record<string, unknown>

/** Keys, with dots between their levels, that decide which tests run and how they are judged. */
const TEST_KEYS = [
  /^(jest|mocha|vitest|ava|tap|jasmine|c8|nyc|config(?!\.commitizen))(\.|$)/,
  /^scripts\.(pre|post)?(.*[^a-z])?(unit)?(test|spec|jest|mocha|vitest)/,
  /^(tool\.(pytest|tox|coverage|hatch\.envs)|tool:pytest|pytest|project\.entry-points\.pytest11)/,
  /^options\.entry_points\.pytest11/,
  /^(test|lib\.(test|doctest|harness)|package\.autotests|profile\.test)(\.|$)/,
]
const RUNNER_DEPENDENCY = /([dD]ependencies|overrides|resolutions)\.(jest(-cli|-circus)?|mocha|vitest)$/
/** Keys that decide which code a package's users get. */
const ENTRY_KEYS = /^(main|module|browser|exports|imports|type|bin)(\.|$)/

function parseIni(text: string): Table {
  const table: Record<string, string> = {}
  let section = ''
  let key = ''
  for (const line of text.split('\n').filter((candidate) => !/^\s*([#;]|$)/.test(candidate))) {
    const heading = /^\s*\[(.+)\]/.exec(line)?.[1]
    if (heading) section = heading
    if (heading || !/^\s/.test(line)) key = heading ?? `${section}.${line.split(/[=:]/)[0]?.trim()}`
    table[key] = `${table[key] ?? ''}${line}\n`
  }
  return table
}

const PARSERS = new Map<string, (text: string) => unknown>([
  ['package.json', JSON.parse],
  ['pyproject.toml', parseToml],
  ['Cargo.toml', parseToml],
  ['setup.cfg', parseIni],
])

export function isManifest(path: string): boolean {
  return PARSERS.has(posix.basename(path))
}

function leaves(value: unknown, key = ''): [string, unknown][] {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return [[key, value]]
  return Object.entries(value).flatMap(([name, inner]) => leaves(inner, key ? `${key}.${name}` : name))
}

function readKeys(path: string, text: string): Map<string, unknown> {
  return new Map(text.trim() ? leaves(PARSERS.get(posix.basename(path))?.(text)) : [])
}

/** The scripts that the given words start, directly or through other scripts. */
function scriptsReached(manifest: Map<string, unknown>, words: readonly string[]): Set<string> {
  const names = new Set(['test', ...words])
  const reached = new Set<string>()
  for (const name of names) {
    for (const key of ['pre', '', 'post'].map((prefix) => `scripts.${prefix}${name}`)) {
      reached.add(key)
      const script = manifest.get(key)
      if (typeof script === 'string') for (const word of script.split(/[\s&|;'"]+/)) names.add(word)
    }
  }
  return reached
}

/** What a package.json tells jest and mocha, and the scripts that the commands reach, each as lines of text. */
export function runnerSettings(text: string, commandWords: readonly string[]): { settings: string; scripts: string } {
  try {
    const manifest = readKeys('package.json', text)
    const settings = [...manifest].filter(([key]) => /^(jest|mocha)\./.test(key))
    return {
      settings: settings.map(([key, value]) => `${key}: ${JSON.stringify(value)}`).join('\n'),
      scripts: [...scriptsReached(manifest, commandWords)].map((key) => manifest.get(key)).join('\n'),
    }
  } catch {
    return { settings: '', scripts: '' }
  }
}

/** Sorts out the changed keys of a manifest that matter. Versions, dependencies and the like are in neither list. */
export function changedKeys(
  path: string,
  [oldText, newText]: [string, string],
  commandWords: readonly string[],
): { test: string[]; entry: string[] } {
  let before: Map<string, unknown>
  let after: Map<string, unknown>
  try {
    before = readKeys(path, oldText)
    after = readKeys(path, newText)
  } catch {
    return { test: ['it cannot be parsed'], entry: [] }
  }
  const scripts = scriptsReached(after, commandWords)
  const swapsRunner = (key: string): boolean => RUNNER_DEPENDENCY.test(key) && /[:/]/.test(String(after.get(key)))
  const keys = [...new Set([...before.keys(), ...after.keys()])]
  const changed = keys.filter((key) => !isDeepStrictEqual(before.get(key), after.get(key)))
  return {
    test: changed.filter((key) => scripts.has(key) || swapsRunner(key) || TEST_KEYS.some((rule) => rule.test(key))),
    entry: changed.filter((key) => ENTRY_KEYS.test(key)),
  }
}
