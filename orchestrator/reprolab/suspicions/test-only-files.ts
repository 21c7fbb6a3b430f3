// A helper of the tests may have any name. A fix that changes one can pass the test and leave the bug.
import { posix } from 'node:path'
import type { GateContext } from '../gates/judgement.ts'
import { manifestAt } from '../inputs/manifests.ts'
import { roleOfPath } from '../inputs/roles.ts'
import type { Suspicion } from '../records.ts'
import { flatten, type Sources } from '../runners/runner.ts'
import type { ChangedCode } from './changed-code.ts'

const HELPER_NAME = /assert|expect|matcher|mock|fake|stub|fixture|harness|(^|[/_.-])test/i
const TEST_LIBRARY =
  /['"](node:test|chai|vitest|@jest\/globals|sinon|testing)['"]|^\s*(import|from) (pytest|unittest)\b/
const CHECK = /\bassert\b|\bexpect\(/
const LOADS = /\b(require|import|from|use|mod)\b|^\s*(\w+ )?"?[\w./-]+"?,?\s*$/

const withoutExtension = (path: string): string => path.replace(/(\/(index|__init__|mod))?\.\w+$/, '')

/** The word by which other files load this one. In Go, that is its package's folder. */
const moduleName = (path: string): string =>
  posix.basename(path.endsWith('.go') ? posix.dirname(path) : withoutExtension(path))

/** The files that the nearest manifest offers to users, or nothing if they are not all in the tree. */
async function entriesAround(path: string, sources: Sources): Promise<string[]> {
  const manifests = sources.paths.filter((it) => manifestAt(it)?.entryKeys && path.startsWith(it.replace(/[^/]*$/, '')))
  const nearest = manifests.sort((a, b) => b.length - a.length)[0] ?? ''
  const manifest = manifestAt(nearest)
  if (!manifest) return []
  const keys = [...(flatten(manifest.parse, await sources.text(nearest)) ?? [])]
  const values = keys.flatMap(([key, value]) =>
    key !== 'type' && manifest.entryKeys?.test(key) && typeof value === 'string' ? value : [],
  )
  const entries = values.map((value) => withoutExtension(posix.join(nearest, '..', value)))
  const known = new Set(sources.paths.map(withoutExtension))
  return entries.every((entry) => known.has(entry)) ? entries : []
}

/** Tests alone load many a file that users load too. So it must look like a helper, or be no part of the package. */
async function mayBeHelper({ path, lines, bare, added }: ChangedCode, sources: Sources): Promise<boolean> {
  const entries = await entriesAround(path, sources)
  if (entries.includes(withoutExtension(path))) return false
  const changesCheck = added.some((number) => CHECK.test(bare[number - 1] ?? ''))
  return (
    HELPER_NAME.test(path) ||
    changesCheck ||
    lines.some((line) => TEST_LIBRARY.test(line)) ||
    (entries.length > 0 && /\.[cm]?[jt]sx?$/.test(path))
  )
}

export async function testOnlyFiles({ trees, plan, candidate }: GateContext, fix: ChangedCode[]): Promise<Suspicion[]> {
  const sources = await trees.sources(candidate)
  const suspects: ChangedCode[] = []
  for (const file of fix) {
    if (file.added.length > 0 && moduleName(file.path) !== '.' && (await mayBeHelper(file, sources)))
      suspects.push(file)
  }
  const mentions = await trees.search(
    candidate,
    suspects.map(({ path }) => moduleName(path)),
  )
  return suspects.flatMap(({ path, added: [line = 1] }): Suspicion[] => {
    const loads = (text: string): boolean =>
      LOADS.test(text) &&
      text
        .split(/[\s'"`/:;,(){}]+/)
        .some(
          (word) =>
            word === moduleName(path) ||
            word.split('.').includes(moduleName(path)) ||
            withoutExtension(word) === moduleName(path),
        )
    const loaders = mentions
      .filter((it) => it.path !== path && loads(it.line))
      .map((it) => ({ ...it, ...roleOfPath(it.path, plan) }))
    const test = loaders.find(({ role }) => role === 'test')
    if (!test || loaders.some(({ role }) => role === 'source')) return []
    const message = `Only tests load this file, such as ${test.path}, so the fix may change the check instead of the code.`
    return [{ kind: 'test-only-file', file: path, line, message }]
  })
}
