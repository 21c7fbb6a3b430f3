import * as Schema from 'effect/Schema'
import type { AST } from 'effect/SchemaAST'
import { type Issue, makeFormatterDefault } from 'effect/SchemaIssue'
import { closest } from 'fastest-levenshtein'
import { UserError } from './errors.ts'

function suggestField(given: string, ast: AST): string {
  const fields = ast._tag === 'Objects' ? ast.propertySignatures.map(({ name }) => String(name)) : []
  return fields.length > 0 ? `Did you mean "${closest(given.slice(0, 80), fields)}"?` : ''
}

function explain(issue: Issue, path: readonly PropertyKey[]): string[] {
  if (issue._tag === 'Pointer') return explain(issue.issue, [...path, ...issue.path])
  if ('issues' in issue && issue.issues.length > 0) return issue.issues.flatMap((inner) => explain(inner, path))
  const field = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`)).join('')
  const problem =
    issue._tag === 'UnexpectedKey'
      ? `unknown field. ${suggestField(String(path.at(-1)), issue.ast)}`
      : makeFormatterDefault()(issue).replace(' | undefined', '')
  return [field ? `${field.replace(/^\./, '')}: ${problem}` : problem]
}

/** Checks input against a schema. The error has a line for each mistake, which begins with `where`. */
export function validate<Value>(
  schema: Schema.Decoder<Value>,
  input: unknown,
  where: string,
  { code, unknownFields = 'error' }: { code?: string; unknownFields?: 'error' | 'ignore' } = {},
): Value {
  const result = Schema.decodeUnknownResult(schema)(input, { errors: 'all', onExcessProperty: unknownFields })
  if (result._tag === 'Success') return result.success
  const lines = explain(result.failure.issue, []).map((line) => `${where}: ${line}`)
  throw new UserError(lines.join('\n'), { code, cause: result.failure })
}
