import { parse } from 'es-module-lexer'

const WORD = /[\p{ID_Continue}$]+/gu
const COMMENT = /\/\/.*|\/\*[\s\S]*?\*\//g
const blank = (text: string): string => text.replace(/[^\r\n]/g, ' ')

/** Applies `change` to each import statement. `clauseLength` is where its module's name begins. */
function editImports(code: string, change: (statement: string, clauseLength: number) => string): string {
  let edited = ''
  for (const { type, importStart, importEnd, start } of parse(code)[0]) {
    if (type !== 'static' || !code.startsWith('import', importStart)) continue
    edited += code.slice(edited.length, importStart) + change(code.slice(importStart, importEnd), start - importStart)
  }
  return edited + code.slice(edited.length)
}

/**
 * Blanks the named imports that only types used, as a compiler drops them. To Node they are exports that do not exist.
 * Both arguments are the module as JavaScript; `uncommented` has lost its comments. Lines and columns stay.
 */
export function withoutTypeImports(code: string, uncommented: string): string {
  const used = new Set(editImports(uncommented, blank).match(WORD))
  const isUsed = (binding: string): boolean => used.has(binding.match(WORD)?.at(-1) ?? '')
  return editImports(code, (statement, clauseLength) => {
    const clause = statement.slice(0, clauseLength).replace(COMMENT, blank)
    const [, before, names] = /^([^{]*\{)([^}]*)\}/.exec(clause) ?? []
    if (!before || !names) return statement
    const kept = names.replace(/[^,]+,?/g, (binding) => (isUsed(binding) ? binding : blank(binding)))
    // A package that holds only types need not be installed.
    if (!kept.trim() && !before.includes(',')) return blank(statement)
    return before + kept + statement.slice(before.length + names.length)
  })
}
