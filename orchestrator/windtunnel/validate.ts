import * as Schema from 'effect/Schema'
import type { AST } from 'effect/SchemaAST'
import { type Issue, makeFormatterDefault } from 'effect/SchemaIssue'
import { UserError } from '../user-error.ts'
import { suggest } from './text.ts'

const fieldsOf = (ast: AST): string[] =>
  ast._tag === 'Objects' ? ast.propertySignatures.map(({ name }) => String(name)) : []

function explain(issue: Issue, path: readonly PropertyKey[]): string[] {
  if (issue._tag === 'Pointer') return explain(issue.issue, [...path, ...issue.path])
  if ('issues' in issue && issue.issues.length > 0) return issue.issues.flatMap((inner) => explain(inner, path))
  const field = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`)).join('')
  const problem =
    issue._tag === 'UnexpectedKey'
      ? `unknown field. ${suggest(String(path.at(-1)), fieldsOf(issue.ast))}`
      : makeFormatterDefault()(issue).replace(' | undefined', '')
  return [field ? `${field.replace(/^\./, '')}: ${problem}` : problem]
}

/** Validates what a person wrote. The error has a line for each mistake, which begins with `where`. */
export function validate<Value>(schema: Schema.Decoder<Value>, input: unknown, where: string): Value {
  const result = Schema.decodeUnknownResult(schema)(input, { errors: 'all', onExcessProperty: 'error' })
  if (result._tag === 'Success') return result.success
  const lines = explain(result.failure.issue, []).map((line) => `${where}: ${line}`)
  throw new UserError(lines.join('\n'))
}
