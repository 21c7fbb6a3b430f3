import * as Schema from 'effect/Schema'
import { mistake } from './messages.ts'
import { rule } from './rule.ts'

const optional = Schema.optional

/** The other options of a row are DSH's business. */
const otherOptions = [Schema.Record(Schema.String, Schema.Unknown)] as const
const hasNamedMembers = ({ group, config }: Record<string, unknown>): boolean =>
  !group || !Array.isArray(config) || config.every((row) => typeof row?.name === 'string' && hasNamedMembers(row))
const Row = Schema.StructWithRest(
  Schema.Struct({ id: optional(Schema.String), name: Schema.String }),
  otherOptions,
).check(rule((row) => hasNamedMembers(row) || mistake.namelessRow()))

/** A DSH overlay, in a case's `sutPatch` or in a bundle. */
export const Patches = Schema.Array(
  Schema.StructWithRest(
    Schema.Struct({ id: optional(Schema.String), insert: optional(Schema.Array(Row)) }),
    otherOptions,
  ).check(rule(({ id, insert }) => !!(id ?? insert) || mistake.emptyEntry())),
).check(rule((entries) => entries.length > 0 || mistake.emptyPatch()))
