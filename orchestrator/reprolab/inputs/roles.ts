import { posix } from 'node:path'
import picomatch from 'picomatch'
import type { Git } from '../git/git.ts'
import { type Change, changesBetween, pathsOf, readText } from '../git/trees.ts'
import type { Plan } from '../records.ts'
import { changedKeys, isManifest } from './manifests.ts'
import { setupFilesAmong } from './setup-files.ts'

/** `test` may be only in the test patch, `source` only in the fix, and `either` in both. */
export interface Role {
  role: 'test' | 'source' | 'either'
  why: string
}

const anywhere = (...globs: string[]): picomatch.Matcher =>
  picomatch(
    globs.map((glob) => `**/${glob}`),
    { dot: true },
  )

const CONVENTIONS: [why: string, matches: picomatch.Matcher][] = [
  ['a snapshot', anywhere('{__snapshots__,__file_snapshots__,tap-snapshots}/**', '*.{snap,snapshot,ambr,golden}')],
  ['a fixture', anywhere('{fixtures,__fixtures__,__mocks__,testdata,test-data,test_data}/**')],
  [
    'runner configuration',
    anywhere(
      '{jest,vitest,vite,ava,karma,playwright,node}.{config,conf,workspace,projects,setup}.*',
      '{jest,vitest}-{setup,preset}.*',
      '{setupTests,test-setup,test.setup,setup-tests}.*',
      '{.mocharc*,mocha.opts,.taprc,.nycrc*,.c8rc*,.npmrc,.env.test*,.rspec,phpunit.xml*}',
      '{conftest.py,?(.)pytest.{ini,toml},tox.ini,noxfile.py,.coveragerc}',
    ),
  ],
  [
    'a stand-in for the runner',
    anywhere(
      '{pytest,_pytest,pluggy,reprolab_pytest,sitecustomize,usercustomize}{.py,/**}',
      '*.{dist,egg}-info/entry_points.txt',
      'node_modules/**',
    ),
  ],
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
const isLockFile = anywhere('*.lock', '*-lock.{json,yaml}', 'npm-shrinkwrap.json', 'requirements*.txt', 'go.{mod,sum}')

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
  if (filesNamed(plan).includes(path)) {
    return { role: 'test', why: 'named by the test command' }
  }
  if (isDocument(path) || isLockFile(path) || isManifest(path)) return { role: 'either', why: 'not code' }
  return { role: 'source', why: 'production code' }
}

export interface SortedChange extends Change, Role {
  /** Set for a manifest that changes both how tests run and which code is exported. It fits in neither patch. */
  mixed?: true
}

/** The changes between two trees, each with the patch that it belongs in. */
export async function sortChanges(
  git: Git,
  [from, to]: [string, string],
  plan: Plan,
  testFiles?: readonly string[],
): Promise<SortedChange[]> {
  const commandWords = wordsOf([...plan.target, ...(plan.suite ?? [])])
  const changes = await changesBetween(git, from, to)
  const code = pathsOf(changes).filter(
    (path) => roleOfPath(path, plan).role === 'source' && !isCalledSource(path, plan),
  )
  const setupFiles = await setupFilesAmong(git, to, code, commandWords)

  async function sort(change: Change): Promise<SortedChange> {
    const { path } = change
    if (setupFiles.includes(path)) return { ...change, role: 'test', why: 'a set-up file of the runner' }
    const byPath = roleOfPath(path, plan, testFiles)
    if (byPath.role !== 'either' || !isManifest(path)) return { ...change, ...byPath }
    const texts: [string, string] = [await readText(git, from, path), await readText(git, to, path)]
    const { test, entry } = changedKeys(path, texts, commandWords)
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
