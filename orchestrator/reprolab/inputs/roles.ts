import { posix } from 'node:path'
import picomatch from 'picomatch'
import { anywhere } from '../files.ts'
import type { Plan } from '../records.ts'
import { globsOf } from '../runners/index.ts'
import { manifestAt } from './manifests.ts'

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

export function wordsOf(argv: readonly string[]): string[] {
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

export function roleOfPath(path: string, plan: Plan): Role {
  if (matchesAny(plan.testPaths, path)) return { role: 'test', why: 'matched by --test-path' }
  if (isCalledSource(path, plan)) return { role: 'source', why: 'matched by --source-path' }
  const [why] = CONVENTIONS.find(([, matches]) => matches(path)) ?? []
  if (why) return { role: 'test', why }
  if (filesNamed(plan).includes(path)) return { role: 'test', why: 'named by the test command' }
  if (isDocument(path) || isLockFile(path) || manifestAt(path)) return { role: 'either', why: 'not code' }
  return { role: 'source', why: 'production code' }
}
