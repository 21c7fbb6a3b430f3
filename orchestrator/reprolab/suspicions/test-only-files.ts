// A helper of the tests may have any name. A fix that changes one can pass the test and leave the bug.
import { posix } from 'node:path'
import { localize } from '../../../common/message.ts'
import type { GateContext } from '../gates/judgement.ts'
import { pathsOf } from '../git/trees.ts'
import { manifestAt } from '../inputs/manifests.ts'
import { roleOfPath } from '../inputs/roles.ts'
import type { Gate, Suspicion } from '../records.ts'
import { syntaxOf } from '../runners/index.ts'
import { flatten, type Sources } from '../runners/runner.ts'
import { type Syntax, withoutComments } from '../runners/syntax.ts'
import { type ChangedCode, MOST_FILES } from './changed-code.ts'
import { suspected } from './messages.ts'

const HELPER_NAME = /assert|expect|matcher|mock|fake|stub|fixture|harness|(^|[/_.-])test/i
const TEST_LIBRARY =
  /['"](node:test|chai|vitest|@jest\/globals|sinon|testing)['"]|^\s*(import|from) (pytest|unittest)\b/m
const CHECK = /\bassert\b|\bexpect\(/
const OWN_CHECK = /assert|expect|should|raises|throws|\b(t|require)\.\w/i
const DATA = /\.(json|ya?ml|toml|txt|csv|xml)$/
const LOADS = /\b(require|import|from|use|mod)\b|^\s*(\w+ )?"?[\w./-]+"?,?\s*$/

const withoutExtension = (path: string): string => path.replace(/(\/(index|__init__|mod))?\.\w+$/, '')

/** The word by which other files load this one. In Go, that is its package's folder. */
function moduleName(path: string): string {
  if (!syntaxOf(path)) return posix.basename(path)
  return posix.basename(path.endsWith('.go') ? posix.dirname(path) : withoutExtension(path))
}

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

/** The lines of code that one version of a file has and the other lacks. */
function differingLines([before = '', after = '']: string[], syntax: Syntax): string[] {
  const [old = [], now = []] = [before, after].map((text) =>
    withoutComments(text, syntax)
      .split('\n')
      .map((line) => line.trim()),
  )
  return [...old.filter((line) => !now.includes(line)), ...now.filter((line) => !old.includes(line))].filter(Boolean)
}

/**
 * Tests alone load many a file that users load too. So it must look like a helper, or be no part of the package.
 * `isCheckElsewhere` says that the new tests have no assertion of their own.
 */
async function mayBeHelper(
  path: string,
  { trees, control, candidate }: GateContext,
  isCheckElsewhere: boolean,
): Promise<boolean> {
  const entries = await entriesAround(path, await trees.sources(candidate))
  if (entries.includes(withoutExtension(path))) return false
  const syntax = syntaxOf(path)
  if (!syntax) return DATA.test(path)
  const texts = [await trees.text(control, path), await trees.text(candidate, path)]
  const [changed, code] = [differingLines(texts, syntax), withoutComments(texts.join('\n'), syntax)]
  const isOutsidePackage = entries.length > 0 && /\.[cm]?[jt]sx?$/.test(path)
  const checks =
    changed.some((line) => CHECK.test(line)) || (isCheckElsewhere && /\b(assert|expect|throw|raise)\b/.test(code))
  return changed.length > 0 && (HELPER_NAME.test(path) || TEST_LIBRARY.test(code) || checks || isOutsidePackage)
}

function loads(line: string, path: string): boolean {
  const name = moduleName(path)
  // Data is read by its whole name, with any function.
  if (!syntaxOf(path)) return line.includes(name)
  const words = line.split(/[\s'"`/:;,(){}]+/)
  return (
    LOADS.test(line) &&
    words.some((word) => word === name || word.split('.').includes(name) || withoutExtension(word) === name)
  )
}

export async function testOnlyFiles(context: GateContext, red: Gate, tests: ChangedCode[]): Promise<Suspicion[]> {
  const { trees, plan, control, candidate } = context
  const hasOwnCheck = tests.some(({ bare, added }) => added.some((line) => OWN_CHECK.test(bare[line - 1] ?? '')))
  const isCheckElsewhere = tests.length > 0 && !hasOwnCheck && !red.cutShort
  const changes = (await trees.changes(control, candidate)).filter(({ kind }) => kind !== 'deleted')
  const suspects: string[] = []
  for (const path of pathsOf(changes)
    .filter((it) => roleOfPath(it, plan).role === 'source')
    .slice(0, MOST_FILES)) {
    if (moduleName(path) !== '.' && (await mayBeHelper(path, context, isCheckElsewhere))) suspects.push(path)
  }
  const mentions = await trees.search(candidate, suspects.map(moduleName))
  const added = await trees.addedLines(control, candidate)
  return suspects.flatMap((path): Suspicion[] => {
    const loaders = mentions
      .filter((it) => it.path !== path && loads(it.line, path))
      .map((it) => ({ ...it, ...roleOfPath(it.path, plan) }))
    const test = loaders.find(({ role }) => role === 'test')
    if (!test || loaders.some(({ role }) => role === 'source')) return []
    const message = suspected.testOnlyFile({ test: test.path })
    return [{ kind: 'test-only-file', file: path, line: added.get(path)?.[0] ?? 1, ...localize({ message }) }]
  })
}
