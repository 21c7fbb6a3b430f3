import type { GateContext } from '../gates/judgement.ts'
import { roleOfPath } from '../inputs/roles.ts'
import { syntaxOf } from '../runners/index.ts'
import { bareCode, type Syntax, withoutComments } from '../runners/syntax.ts'

export const MOST_FILES = 50
/** Longer lines are those of bundles and other generated files. */
const GENERATED = /^.{1000}/m

/** A source file as a patch leaves it. Line `n` is at index `n - 1`. */
export interface ChangedCode {
  path: string
  syntax: Syntax
  /** Without comments. */
  lines: string[]
  /** Also without the contents of strings. */
  bare: string[]
  /** The numbers of the lines of code that the patch adds. */
  added: number[]
}

async function changedCode(
  { trees }: GateContext,
  from: string,
  to: string,
  isWanted: (path: string) => boolean,
): Promise<ChangedCode[]> {
  const files: ChangedCode[] = []
  for (const [path, numbers] of await trees.addedLines(from, to)) {
    const syntax = syntaxOf(path)
    if (!syntax || numbers.length === 0 || !isWanted(path) || files.length === MOST_FILES) continue
    const text = await trees.text(to, path)
    if (GENERATED.test(text)) continue
    const [lines, bare] = [withoutComments(text, syntax).split('\n'), bareCode(text, syntax).split('\n')]
    files.push({ path, syntax, lines, bare, added: numbers.filter((number) => /\S/.test(lines[number - 1] ?? '')) })
  }
  return files
}

export function codeOfFix(context: GateContext): Promise<ChangedCode[]> {
  const isCode = (path: string): boolean =>
    roleOfPath(path, context.plan).role !== 'either' && !/\.d\.[cm]?ts$/.test(path)
  return changedCode(context, context.control, context.candidate, isCode)
}

export const codeOfTests = (context: GateContext): Promise<ChangedCode[]> =>
  changedCode(context, context.baseline, context.control, () => true)
