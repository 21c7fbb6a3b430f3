import { isAbsolute, sep } from 'node:path'
import { UserError } from '../../../common/errors.ts'
import { oneLine } from '../../text/printable.ts'
import type { Git } from '../git/git.ts'
import { pathsOf } from '../git/trees.ts'
import type { Plan } from '../records.ts'
import { type SortedChange, sortChanges } from './roles.ts'

function refuse(code: string, rule: string, changes: SortedChange[], advice: string): void {
  if (changes.length === 0) return
  const lines = changes.map(({ path, why }) => oneLine(`  ${path} (${why})`))
  throw new UserError([rule, ...lines, advice].join('\n'), {
    code,
    details: { files: pathsOf(changes) },
  })
}

/** Refuses production code, with which a test patch could plant the very bug that the fix then removes. */
export async function filesOfTestPatch(git: Git, trees: [string, string], plan: Plan): Promise<string[]> {
  const changes = await sortChanges(git, trees, plan)
  refuse(
    'test_touches_source',
    'The test patch must leave production code as it is at the baseline, but it changes:',
    changes.filter(({ role, mixed }) => role === 'source' || mixed),
    'Move these to the fix. If they belong to the tests, name them with --test-path.',
  )
  return pathsOf(changes)
}

/** Refuses tests, fixtures, snapshots and runner configuration. */
export async function filesOfFix(
  git: Git,
  trees: [string, string],
  plan: Plan,
  testFiles: readonly string[],
): Promise<string[]> {
  const changes = await sortChanges(git, trees, plan, testFiles)
  refuse(
    'fix_touches_tests',
    'The fix may change production code only, but it changes:',
    changes.filter(({ role }) => role === 'test'),
    'Undo these, or make them part of the test. If they are production code, name them with --source-path.',
  )
  return pathsOf(changes)
}

/** A command that reaches into the checkout would test whatever is there, and could not be replayed elsewhere. */
export function refuseCheckoutPaths({ target, suite = [], setup = [] }: Plan, folders: readonly string[]): void {
  const words = [...target, ...suite, ...setup]
  const reaches = (word: string, folder: string): boolean => {
    const path = word.replace(/^-[\w-]+=/, '')
    return isAbsolute(path) ? (path + sep).startsWith(folder + sep) : path.includes(` ${folder}${sep}`)
  }
  const word = words.find((candidate) => folders.some((folder) => reaches(candidate, folder)))
  if (word === undefined) return
  throw new UserError(`Commands run in a clean copy of the repository, so write this as a relative path: ${word}`, {
    code: 'absolute_path',
  })
}
