import { posix } from 'node:path'
import picomatch from 'picomatch'
import { anywhere } from '../files.ts'
import { type Change, pathsOf, type TreeReader } from '../git/trees.ts'
import type { Plan } from '../records.ts'
import { globsOf, RUNNERS } from '../runners/index.ts'
import { changedKeys, manifestAt } from './manifests.ts'

/** `test` may be only in the test patch, `source` only in the fix, and `either` in both. */
export interface Role {
  role: 'test' | 'source' | 'either'
  why: string
}

const CONVENTIONS: [why: string, matches: (path: string) => boolean][] = [
  ['a snapshot', anywhere('{__snapshots__,__file_snapshots__,tap-snapshots}/**', '*.{snap,snapshot,ambr,golden}')],
  ['a fixture', anywhere('{fixtures,__fixtures__,__mocks__,testdata,test-data,test_data}/**')],
  ['runner configuration', anywhere('{.env.test*,.rspec,phpunit.xml*}', ...globsOf('configuration'))],
  ['a stand-in for the runner', anywhere(...globsOf('standIns'))],
  [
    'a test',
    anywhere(
      '{test,tests,Tests,__tests__,__test__,spec,specs,e2e}/**',
      '*[._-]{test,tests,spec}.*',
      '*.test-d.*',
      'test[_-]*.{py,js,cjs,mjs,ts,rb,sh,c,cc,cpp}',
      '{test,tests}.*',
      '*{Test,Tests}.{java,kt,cs,php,swift}',
      '*.{t,bats}',
    ),
  ],
  [
    'a test helper',
    anywhere(
      '{test,testing}{,-,_}{util,utils,helper,helpers,support}{.*,/**}',
      '{test,Test}{Util,Utils,Helper,Helpers,Support,Setup}{.*,/**}',
      '__{helpers,testutils,testUtils}__/**',
    ),
  ],
]

const isDocument = anywhere('*.{md,mdx,rst,adoc}', '{docs,.changeset}/**')
export const isLockFile = anywhere('*.lock', ...globsOf('lockFiles'))

const matchesAny = (globs: readonly string[], path: string): boolean =>
  globs.some((glob) => {
    const bare = glob.replace(/^\.\/|\/$/g, '')
    return bare !== '' && (path === bare || picomatch.isMatch(path, [bare, `${bare}/**`], { dot: true }))
  })

function wordsOf(argv: readonly string[]): string[] {
  return argv.flatMap((word) => (word === 'make' ? ['Makefile'] : word.split(/=|::/)))
}

/** With one of these, the files on a command line are the code under test. */
const TAKES_SOURCE = new Set(['--doctest-modules', 'doctest', '--findRelatedTests', 'related'])
const COVERAGE_FLAG = /^--(cov|collectCoverageFrom|coverage\.include|test-coverage-include|include|source)(=|$)/

function filesNamed({ target, suite = [], cwd }: Plan): string[] {
  return [target, suite].flatMap((argv) => {
    if (argv.some((word) => TAKES_SOURCE.has(word))) return []
    const isMeasured = (word: string, at: number): boolean =>
      COVERAGE_FLAG.test(word) || COVERAGE_FLAG.exec(argv[at - 1] ?? '')?.[2] === ''
    return wordsOf(argv.filter((word, at) => !isMeasured(word, at))).map((word) => posix.join(cwd, word))
  })
}

export function isCalledSource(path: string, plan: Plan): boolean {
  return matchesAny(plan.sourcePaths, path)
}

/** `testFiles` are files that are known to hold tests, whatever they are called. */
export function roleOfPath(path: string, plan: Plan, testFiles: readonly string[] = []): Role {
  if (matchesAny(plan.testPaths, path)) return { role: 'test', why: 'matched by --test-path' }
  if (isCalledSource(path, plan)) return { role: 'source', why: 'matched by --source-path' }
  if (testFiles.includes(path)) return { role: 'test', why: 'a test' }
  const [why] = CONVENTIONS.find(([, matches]) => matches(path)) ?? []
  if (why) return { role: 'test', why }
  if (filesNamed(plan).includes(path)) return { role: 'test', why: 'named by the test command' }
  if (isDocument(path) || isLockFile(path) || manifestAt(path)) return { role: 'either', why: 'not code' }
  return { role: 'source', why: 'production code' }
}

export interface SortedChange extends Change, Role {
  /** Set for a manifest that changes both how tests run and which code is exported. It fits in neither patch. */
  mixed?: true
}

/** The changes between two trees, each with the patch that it belongs in. */
export async function sortChanges(
  trees: TreeReader,
  [from, to]: [string, string],
  plan: Plan,
  testFiles?: readonly string[],
): Promise<SortedChange[]> {
  const commandWords = wordsOf([...plan.target, ...(plan.suite ?? [])])
  const changes = await trees.changes(from, to)
  const code = pathsOf(changes).filter(
    (path) => roleOfPath(path, plan).role === 'source' && !isCalledSource(path, plan),
  )
  const sources = await trees.sources(to)
  const setupFiles = (await Promise.all(RUNNERS.map(async (it) => it.setupFiles?.(code, sources, commandWords)))).flat()

  async function sort(change: Change): Promise<SortedChange> {
    const { path } = change
    if (setupFiles.includes(path)) return { ...change, role: 'test', why: 'a set-up file of the runner' }
    const byPath = roleOfPath(path, plan, testFiles)
    const manifest = manifestAt(path)
    if (byPath.role !== 'either' || !manifest) return { ...change, ...byPath }
    const texts = [await trees.text(from, path), await trees.text(to, path)]
    const { test, entry } = changedKeys(manifest, texts, commandWords)
    const testKeys = `runner configuration: ${test.join(', ')}`
    const entryKeys = `production settings: ${entry.join(', ')}`
    if (test.length === 0) return { ...change, ...(entry.length > 0 ? { role: 'source', why: entryKeys } : byPath) }
    if (entry.length === 0) return { ...change, role: 'test', why: testKeys }
    return { ...change, role: 'test', why: `${testKeys}; ${entryKeys}`, mixed: true }
  }

  const sorted: SortedChange[] = []
  for (const change of changes) sorted.push(await sort(change))
  return sorted
}
