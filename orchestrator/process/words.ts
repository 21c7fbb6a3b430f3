import { UserError } from '../../common/errors.ts'

const PIECE = /(\s+)|'([^']*)'|"((?:[^"\\]|\\.)*)"|\\([\s'"\\|&;<>])|([|&;<>])|([^'"])/sy

/**
 * Splits a command line into words by a shell's quoting rules. Nothing is expanded, and an operator is refused,
 * since no shell will run it. A backslash before an ordinary character stays, as in a Windows path.
 */
export function splitWords(line: string): string[] {
  const words: string[] = []
  let word: string | undefined
  for (let at = 0; at < line.length; at = PIECE.lastIndex) {
    PIECE.lastIndex = at
    const match = PIECE.exec(line)
    if (!match) throw new UserError(`The quote at column ${at + 1} is never closed: ${line}`)
    const [, space, single, double, escaped, operator, plain] = match
    if (operator) {
      throw new UserError(
        `No shell runs this command, so "${operator}" cannot work. Quote it, or use a script: ${line}`,
      )
    }
    if (!space) word = (word ?? '') + (single ?? double?.replace(/\\(["\\])/g, '$1') ?? escaped ?? plain)
    else if (word !== undefined) {
      words.push(word)
      word = undefined
    }
  }
  return word === undefined ? words : [...words, word]
}

/** The inverse of `splitWords`, safe to paste into a POSIX shell. */
export function joinWords(words: readonly string[]): string {
  return words.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`)).join(' ')
}
