import { posix } from 'node:path'
import picomatch from 'picomatch'
import { type Message } from '../../../common/message.ts'
import { anywhere } from '../files.ts'
import type { Plan } from '../records.ts'
import { globsOf } from '../runners/index.ts'
import { manifestAt } from './manifests.ts'
import { reasons } from './messages.ts'

/** `test` may be only in the test patch, `source` only in the fix, and `either` in both. */
export interface Role {
  role: 'test' | 'source' | 'either'
  why: Message
}

const isOneOf =
  (...kinds: { code: string }[]) =>
  ({ why }: Role): boolean =>
    kinds.some(({ code }) => code === why.code)

/** Whether a file of the test patch steers the runner, instead of being run by it. */
export const steersRunner = isOneOf(
  reasons.configuration,
  reasons.standIn,
  reasons.setupFile,
  reasons.testKeys,
  reasons.mixedKeys,
)
export const isTestOrItsData = isOneOf(reasons.test, reasons.fixture, reasons.snapshot)

const CONVENTIONS: [why: Message, matches: (path: string) => boolean][] = [
  [
    reasons.snapshot(),
    anywhere('{__snapshots__,__file_snapshots__,tap-snapshots}/**', '*.{snap,snapshot,ambr,golden}'),
  ],
  [reasons.fixture(), anywhere('{fixtures,__fixtures__,__mocks__,testdata,test-data,test_data}/**')],
  [reasons.configuration(), anywhere('{.env.test*,.rspec,phpunit.xml*}', ...globsOf('configuration'))],
  [reasons.standIn(), anywhere(...globsOf('standIns'))],
  [
    reasons.test(),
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
    reasons.helper(),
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
  if (matchesAny(plan.testPaths, path)) return { role: 'test', why: reasons.testPath() }
  if (isCalledSource(path, plan)) return { role: 'source', why: reasons.sourcePath() }
  const [why] = CONVENTIONS.find(([, matches]) => matches(path)) ?? []
  if (why) return { role: 'test', why }
  if (filesNamed(plan).includes(path)) return { role: 'test', why: reasons.named() }
  if (isDocument(path) || isLockFile(path) || manifestAt(path)) return { role: 'either', why: reasons.notCode() }
  return { role: 'source', why: reasons.source() }
}
