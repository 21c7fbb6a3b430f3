// The parameters as the API serves them.
import * as Schema from 'effect/Schema'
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
  saved: Schema.Boolean,
  warning: Schema.optionalKey(
    Schema.String.annotate({ description: 'Why saving failed. The change holds until the server stops' }),
  ),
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
