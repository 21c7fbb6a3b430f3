import { type Message } from '../../../common/message.ts'
import type { TreeReader } from '../git/tree-reader.ts'
import { type Change, pathsOf, readBytes, withChanges, writeBlob } from '../git/trees.ts'
import type { Plan } from '../records.ts'
import { RUNNERS, syntaxOf } from '../runners/index.ts'
import { inlineTestsOf, productionCodeOf, withInlineTests } from './inline-tests.ts'
import { changedKeys, manifestAt } from './manifests.ts'
import { reasons } from './messages.ts'
import { isCalledSource, type Role, roleOfPath, wordsOf } from './roles.ts'

export interface SortedChange extends Change, Role {
  /** Set for a manifest that changes both how tests run and which code is exported. It fits in neither patch. */
  mixed?: true
  /** Set for a file of production code in which the tests change too, or alone. */
  inlineTests?: true
}

type Sides = [from: string, to: string]
type Sorting = Omit<SortedChange, keyof Change>

function sortManifest(test: (string | Message)[], entry: string[]): Sorting | undefined {
  if (test.length === 0)
    return entry.length > 0 ? { role: 'source', why: reasons.entryKeys({ keys: entry }) } : undefined
  return entry.length === 0
    ? { role: 'test', why: reasons.testKeys({ keys: test }) }
    : { role: 'test', why: reasons.mixedKeys({ test, entry }), mixed: true }
}

function sortInline(path: string, [before = '', after = '']: string[]): Sorting | undefined {
  if (withInlineTests(path, before, after) === before) return undefined
  const isSameCode = productionCodeOf(path, before) === productionCodeOf(path, after)
  return {
    ...(isSameCode ? { role: 'test', why: reasons.test() } : { role: 'source', why: reasons.source() }),
    inlineTests: true,
  }
}

/** The changes between two trees, each with the patch that it belongs in. */
export async function sortChanges(trees: TreeReader, sides: Sides, plan: Plan): Promise<SortedChange[]> {
  const commandWords = wordsOf([...plan.target, ...(plan.suite ?? [])])
  const changes = await trees.changes(...sides)
  const isCode = (path: string): boolean => roleOfPath(path, { ...plan, target: [], suite: [] }).role === 'source'
  const code = pathsOf(changes).filter((path) => isCode(path) && !isCalledSource(path, plan))
  const setupFiles: string[] = []
  for (const runner of code.length > 0 ? RUNNERS : []) {
    setupFiles.push(...((await runner.setupFiles?.(code, await trees.sources(sides[1]), commandWords)) ?? []))
  }

  async function sort({ path, kind }: Change): Promise<Sorting> {
    if (setupFiles.includes(path)) return { role: 'test', why: reasons.setupFile() }
    const byPath = roleOfPath(path, plan)
    const texts = (): Promise<string[]> => Promise.all(sides.map((tree) => trees.text(tree, path)))
    const manifest = manifestAt(path)
    if (manifest && byPath.role === 'either') {
      const { test, entry } = changedKeys(manifest, await texts(), commandWords)
      return sortManifest(test, entry) ?? byPath
    }
    if (kind !== 'modified' || !isCode(path) || !syntaxOf(path)?.inlineTests) return byPath
    const [before = '', after = ''] = await texts()
    // A command may name such a file for the tests in it.
    return (
      sortInline(path, [before, after]) ??
      (inlineTestsOf(path, after) ? { role: 'source', why: reasons.source() } : byPath)
    )
  }

  const sorted: SortedChange[] = []
  for (const change of changes) sorted.push({ ...change, ...(await sort(change)) })
  return sorted
}

/** The first tree with the tests of the second: whole files, and the test blocks of files that also hold code. */
export async function withTestsOf(trees: TreeReader, [from, to]: Sides, changes: SortedChange[]): Promise<string> {
  const { git } = trees
  const taken: Change[] = changes.filter(({ role }) => role === 'test')
  for (const change of changes.filter(({ role, inlineTests }) => role !== 'test' && inlineTests)) {
    const { path } = change
    const joined = withInlineTests(path, await readBytes(git, from, path), await readBytes(git, to, path))
    taken.push({ ...change, object: await writeBlob(git, joined) })
  }
  return withChanges(git, from, taken)
}
