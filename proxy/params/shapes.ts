// The parameters as the API serves them.

import * as Schema from 'effect/Schema'
import { MessageSchema } from '../../common/message-schema.ts'
import { definitions, type Params } from './definitions.ts'
import { Facts } from './kinds.ts'

const fields = Object.entries(definitions).map(([key, { kind, description }]) => [
  key,
  kind.schema.annotate({ description: description.en }),
])

export const ParamValues = Schema.Struct(Object.fromEntries(fields)).annotate({
  identifier: 'Params',
}) as unknown as Schema.Codec<Params>

export const ParamsChange = Schema.Struct({
  params: ParamValues,
  saved: Schema.Boolean.annotate({ description: 'The next start will have these values too' }),
  warning: Schema.optionalKey(
    Schema.String.annotate({ description: 'Why it will not, or what is odd about a value. The change is in force' }),
  ),
  localized: Schema.optionalKey(Schema.Struct({ warning: MessageSchema })),
})
export type ParamsChange = typeof ParamsChange.Type

const Bilingual = Schema.Struct({ en: Schema.String, zh: Schema.String })

export const ParamDef = Schema.Struct({
  key: Schema.String,
  group: Schema.String,
  ...Facts.fields,
  default: Schema.Json,
  description: Bilingual,
  effect: Bilingual,
})
