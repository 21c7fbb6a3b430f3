import * as Schema from 'effect/Schema'
import type { Filter } from 'effect/SchemaAST'
import { InvalidValue } from 'effect/SchemaIssue'
import type { Message } from '../../../common/message.ts'

/** A schema's filter, whose complaint has both languages. `validate` finds it in the annotations. */
export function rule<Value>(judge: (value: Value) => true | Message): Filter<Value> {
  return Schema.makeFilter((value: Value) => {
    const localized = judge(value)
    return localized === true || new InvalidValue({ message: localized.en, localized })
  })
}
