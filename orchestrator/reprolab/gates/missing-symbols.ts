import { splitHunks } from '../git/patch-text.ts'
import type { CitedTest } from '../records.ts'
import { findMeaning } from '../runners/index.ts'

/** An assertion that something is a function, which does not say what. */
const TYPE_CHECK =
  /['"]undefined['"].{0,40}['"]function['"]|['"]function['"].{0,40}['"]undefined['"]|undefined to be .{0,8}function/s

function missingSymbol({ message }: CitedTest): string | undefined {
  return findMeaning('missingSymbol', message)?.[1]
}

/** Whether every failure only says that something does not exist. */
export function onlyMissingSymbols(failures: readonly CitedTest[]): boolean {
  return failures.length > 0 && failures.every((test) => missingSymbol(test) ?? TYPE_CHECK.test(test.message))
}

/**
 * Such a RED shows that a name is new, not that the old code was wrong. A symbol that the old code already mentions
 * is different: `items.map is not a function` may be the bug itself.
 */
export function restsOnNewSymbols(failures: readonly CitedTest[], fix: Buffer): boolean {
  const hunks = splitHunks(fix)
  const lines = hunks.flatMap((hunk) => hunk.lines)
  const words = (texts: string[]): Set<string> => new Set(texts.flatMap((text) => text.split(/[^\w$]+/)))
  const added = words(lines.filter((line) => line.startsWith('+')))
  const old = words(lines.filter((line) => !line.startsWith('+')))
  const newFiles = hunks.filter(({ header }) => header.startsWith('@@ -0,0 ')).flatMap(({ file }) => file.split(/[/.]/))
  const isNew = (symbol: string | undefined): boolean =>
    symbol === undefined || newFiles.includes(symbol) || (added.has(symbol) && !old.has(symbol))
  return onlyMissingSymbols(failures) && failures.map(missingSymbol).every(isNew)
}
