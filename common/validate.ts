import * as Schema from 'effect/Schema'
import { type Issue, makeFormatterDefault } from 'effect/SchemaIssue'
import { closest } from 'fastest-levenshtein'
import { UserError } from './errors.ts'
import { badInput } from './input-messages.ts'
import { joined, lines, type Message } from './message.ts'

function problemOf(issue: Issue, key: string): Message {
  // A filter may bring its complaint in both languages.
  const own = issue._tag === 'Filter' && issue.issue._tag === 'InvalidValue' && issue.issue.annotations?.localized
  if (own) return own as Message
  if (issue._tag === 'MissingKey') return badInput.missingField()
  if (issue._tag !== 'UnexpectedKey')
    return badInput.badValue({ detail: makeFormatterDefault()(issue).replace(' | undefined', '') })
  const fields = issue.ast._tag === 'Objects' ? issue.ast.propertySignatures.map(({ name }) => String(name)) : []
  return joined(
    badInput.unknownField(),
    fields.length > 0 && badInput.didYouMean({ name: closest(key.slice(0, 80), fields) }),
  )
}

function explain(issue: Issue, path: readonly PropertyKey[]): Message[] {
  if (issue._tag === 'Pointer') return explain(issue.issue, [...path, ...issue.path])
  if ('issues' in issue && issue.issues.length > 0) return issue.issues.flatMap((inner) => explain(inner, path))
  const field = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`)).join('')
  const problem = problemOf(issue, String(path.at(-1)))
  return [field ? badInput.at({ where: field.replace(/^\./, ''), problem }) : problem]
}

/** Checks input against a schema. The error has a line for each mistake, which begins with `where`. */
export function validate<Value>(
  schema: Schema.Decoder<Value>,
  input: unknown,
  where: string | Message,
  { code, unknownFields = 'error' }: { code?: string; unknownFields?: 'error' | 'ignore' } = {},
): Value {
  const result = Schema.decodeUnknownResult(schema)(input, { errors: 'all', onExcessProperty: unknownFields })
  if (result._tag === 'Success') return result.success
  const problems = explain(result.failure.issue, []).map((problem) => badInput.at({ where, problem }))
  throw new UserError(lines(problems), { code, cause: result.failure })
}
