// Tests that live in a file of production code: Rust's `#[cfg(test)]` items and vitest's in-source tests.
import { syntaxOf } from '../runners/index.ts'
import { bareCode, endOfItem, withoutComments } from '../runners/syntax.ts'

interface Block {
  /** Its opening lines and which of their kind it is, to find the same block in another version of the file. */
  key: string
  start: number
  end: number
  text: string
}

function blocksIn(path: string, text: string): Block[] {
  const syntax = syntaxOf(path)
  if (!syntax?.inlineTests || text.search(syntax.inlineTests) < 0) return []
  const code = bareCode(text, syntax)
  const blocks: Block[] = []
  for (const { 0: opening, index: start } of code.matchAll(syntax.inlineTests)) {
    if (start < (blocks.at(-1)?.end ?? 0)) continue
    const head = `${opening.replace(/\s+/g, ' ')}#`
    const end = endOfItem(code, start)
    blocks.push({
      key: head + blocks.filter(({ key }) => key.startsWith(head)).length,
      start,
      end,
      text: text.slice(start, end),
    })
  }
  return blocks
}

function replaceBlocks(text: string, blocks: Block[], replacement: (block: Block) => string): string {
  return blocks.reduceRight(
    (rest, block) => rest.slice(0, block.start) + replacement(block) + rest.slice(block.end),
    text,
  )
}

export const inlineTestsOf = (path: string, text: string): string =>
  blocksIn(path, text)
    .map((block) => block.text)
    .join('')

/** The production code alone, without the blank lines and comments that may belong to either part. */
export function productionCodeOf(path: string, text: string): string {
  const syntax = syntaxOf(path)
  const code = replaceBlocks(text, blocksIn(path, text), () => '')
  return (syntax ? withoutComments(code, syntax) : code).replace(/\s*\n/g, '\n').trim()
}

/** The production code of one version of a file, with the tests of another. */
export function withInlineTests(path: string, code: string, tests: string): string {
  const own = blocksIn(path, code)
  const replacements = new Map<string | undefined, string>()
  let place: string | undefined
  const isNested = ({ text }: Block): boolean => /^[ \t]/.test(text)
  for (const block of blocksIn(path, tests)) {
    const isKnown = own.some(({ key }) => key === block.key)
    // A new block goes to the end of the file, or if it is nested, after the nested one before it.
    if (isKnown || !isNested(block)) place = isKnown ? block.key : undefined
    else if (!own.some((it) => it.key === place && isNested(it))) continue
    replacements.set(place, (replacements.get(place) ?? '') + (isKnown ? '' : '\n') + block.text)
  }
  return replaceBlocks(code, own, ({ key }) => replacements.get(key) ?? '') + (replacements.get(undefined) ?? '')
}
