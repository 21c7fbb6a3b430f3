// Just enough reading of source code to tell code from comments and strings, and to find where a block ends.

export interface Syntax {
  /** Matches the paths of source files. */
  files: RegExp
  comments: RegExp
  strings: RegExp
  /** Texts of which one is on the first line of a test's source. */
  declarations(title: string): string[]
  /** Matches, in bare code, where every kind of error is caught. Any group is the name that the error gets. */
  catchAll: RegExp
  /** Matches, in bare code, the lines that open a block of tests in a file of production code. */
  inlineTests?: RegExp
}

export const SLASH_COMMENTS = /\/\/.*|\/\*[\s\S]*?\*\//
export const DOUBLE_QUOTED = /"(?:\\.|[^"\\\n])*"/
export const SINGLE_QUOTED = /'(?:\\.|[^'\\\n])*'/

export const either = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join('|'))

const blank = (text: string): string => text.replace(/[^\r\n]/g, ' ')
const tokensOf = ({ comments, strings }: Syntax): RegExp => new RegExp(`(${comments.source})|${strings.source}`, 'g')

/** Both keep every character's position. */
export function withoutComments(text: string, syntax: Syntax): string {
  return text.replace(tokensOf(syntax), (token, comment?: string) => (comment ? blank(token) : token))
}

export function bareCode(text: string, syntax: Syntax): string {
  return text.replace(tokensOf(syntax), (token, comment?: string) =>
    comment ? blank(token) : `"${blank(token.slice(1, -1))}"`,
  )
}

/** The end of the line on which the item at `start` ends, with its closing brace or a semicolon. */
export function endOfItem(code: string, start: number): number {
  let depth = 0
  for (const { 0: mark, index } of code.slice(start).matchAll(/[([{}\]);]/g)) {
    if ('([{'.includes(mark)) depth += 1
    else if (mark !== ';') depth -= 1
    if (depth <= 0 && (mark === '}' || mark === ';')) return code.indexOf('\n', start + index) + 1 || code.length
  }
  return code.length
}

const indentOf = (line: string): number => line.search(/\S/)

/** A line and all that is indented under it. This works alike for every language. */
export function indentedBlock(lines: readonly string[], start: number): string[] {
  const indent = indentOf(lines[start] ?? '')
  const end = lines.findIndex((line, at) => at > start && line.trim() && indentOf(line) <= indent)
  return lines.slice(start, end < 0 ? undefined : end)
}
