import * as Schema from 'effect/Schema'
import type { ErrorRule } from './error-table.ts'

const Text = Schema.String.check(Schema.makeFilter((text) => text.trim() !== '' || 'must not be blank'))

/** A rule in config.json. It holds plain text and no patterns, so that no rule can be slow or match by accident. */
export const UserRule = Schema.Struct({
  treat: Schema.Literals(['final', 'retry', 'throttle']),
  status: Schema.optionalKey(
    Schema.Int.check(
      Schema.makeFilter((status) => status === 200 || (status >= 400 && status <= 599) || 'must be 200, or 400 to 599'),
    ),
  ),
  code: Schema.optionalKey(Schema.Union([Text, Schema.Int])),
  message: Schema.optionalKey(Text),
}).check(
  Schema.makeFilter(
    ({ status, code, message }) => (status ?? code ?? message) !== undefined || 'needs a status, a code or a message',
  ),
)

function literally(text: string | number): string {
  return String(text)
    .toLowerCase()
    .replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')
}

export function toErrorRule({ treat, status, code, message }: typeof UserRule.Type): ErrorRule {
  return {
    verdict: treat === 'final' ? 400 : treat,
    status,
    code: code === undefined ? undefined : new RegExp(`^${literally(code)}$`),
    words: message === undefined ? undefined : new RegExp(literally(message)),
  }
}
