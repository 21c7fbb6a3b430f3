// Finds the test runner in a package's `test` script, and points it at a few files in place of its own.
import { posix } from 'node:path'
import picomatch from 'picomatch'
import { splitWords } from '../../../process/words.ts'
import type { Keys } from '../runner.ts'

const RUNNERS = /^(vitest|jest|_?mocha|ava|tape|borp)(\.[cm]?js)?$/
/** Flags whose value may be a path, which must then stay. */
const TAKES_PATH =
  /^(-[rcRi]|--(require|import|(experimental-)?loader|config|file|preload|reporter|dir|root|rootDir|project|ignore|exclude|env-file|opts|test-reporter(-destination)?))$/
/** A run of a few files cannot meet the project's coverage threshold, and nothing is there to watch. */
const WHOLE_SUITE_FLAG =
  /^--(coverage|collectCoverage|experimental-test-coverage|test-coverage-\w+|check-coverage|watch(All)?|typecheck)([.=]|$)/
const OWN_FLAGS: Record<string, string[]> = {
  jest: ['--coverage=false', '--runTestsByPath'],
  vitest: ['--coverage.enabled=false'],
}

function wordsOf(command: string): string[] {
  try {
    return splitWords(command.replace(/\s\d?>.*/, ''))
  } catch {
    return []
  }
}

/** The commands of a script, with those of the scripts that it runs in their place. */
function commandsOf(keys: Keys, name: string, callers: string[] = []): string[][] {
  const script = keys.get(`scripts.${name}`)
  if (typeof script !== 'string' || callers.includes(name)) return []
  const names = [...keys.keys()].flatMap((key) => /^scripts\.(.*)/.exec(key)?.[1] ?? [])
  return script
    .split(/&&|\|\|?|;/)
    .map(wordsOf)
    .flatMap((words) => {
      const at = words.findIndex(
        (word) => /^(npm|pnpm|yarn|run-[sp]|npm-run-all2?)$/.test(word) || (word === 'bun' && words.includes('run')),
      )
      const patterns = at < 0 ? [] : words.slice(at + 1).filter((word) => /^\w/.test(word))
      const called = patterns.flatMap((pattern) => names.filter((it) => picomatch.isMatch(it, pattern)))
      return called.length > 0 ? called.flatMap((it) => commandsOf(keys, it, [...callers, name])) : [words]
    })
}

function runnerAt(words: string[]): number {
  const isRunner = (word: string, at: number): boolean =>
    RUNNERS.test(posix.basename(word)) ||
    (/^(node|tsx)$/.test(word) && words.includes('--test')) ||
    (word === 'bun' && words[at + 1] === 'test')
  return words.findIndex(isRunner)
}

interface RunnerCall {
  /** Without the paths of tests. */
  argv: string[]
  paths: string[]
}

function callIn(words: string[], files: readonly string[]): RunnerCall[] {
  const at = runnerAt(words)
  if (at < 0) return []
  const name = posix.parse(words[at] ?? '').name
  // Wrappers such as nyc and cross-env go. Node stays where it starts the runner with flags of its own.
  const start = words.slice(0, at).includes('node') ? words.indexOf('node') : at
  const end = name === 'bun' ? at + 2 : at + 1
  const variables = words.slice(0, start).filter((word) => /^\w+=/.test(word))
  const argv = [...(variables.length > 0 ? ['env', ...variables] : []), ...words.slice(start, end)]
  const paths: string[] = []
  for (const [index, word] of words.entries()) {
    if (index < end || WHOLE_SUITE_FLAG.test(word)) continue
    const isPath = /[/*]/.test(word) || word === '.' || files.some((file) => `${file}/`.startsWith(`${word}/`))
    const isValue = TAKES_PATH.test(words[index - 1] ?? '') && !(name === 'jest' && words[index - 1] === '-i')
    if (isPath && !word.startsWith('-') && !isValue) paths.push(posix.normalize(word).replace(/\/$/, ''))
    else argv.push(word)
  }
  return [{ argv: [...argv, ...(OWN_FLAGS[name] ?? [])], paths }]
}

/** Undefined where the script names a runner, but for other files, such as the compiled tests. */
export function narrowedScript(
  keys: Keys,
  tests: string[],
  files: readonly string[],
): string[] | 'no-runner' | undefined {
  const calls = commandsOf(keys, 'test').flatMap((words) => callIn(words, files))
  if (calls.length === 0) return 'no-runner'
  const testsOf = ({ paths }: RunnerCall): string[] =>
    tests.filter((test) => paths.some((path) => path === '.' || picomatch.isMatch(test, [path, `${path}/**`])))
  const named = calls.find((call) => testsOf(call).length > 0)
  if (named) return [...named.argv, ...testsOf(named)]
  const open = calls.find(({ paths }) => paths.length === 0)
  return open && [...open.argv, ...tests]
}
