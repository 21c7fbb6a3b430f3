import * as Schema from 'effect/Schema'

const optional = Schema.optional
const rule = Schema.makeFilter

/** The other options of a row are DSH's business. */
const otherOptions = [Schema.Record(Schema.String, Schema.Unknown)] as const
const hasNamedMembers = ({ group, config }: Record<string, unknown>): boolean =>
  !group || !Array.isArray(config) || config.every((row) => typeof row?.name === 'string' && hasNamedMembers(row))
const Row = Schema.StructWithRest(
  Schema.Struct({ id: optional(Schema.String), name: Schema.String }),
  otherOptions,
).check(rule((row) => hasNamedMembers(row) || 'each row in a group needs a name'))

/** A DSH overlay, in a case's `sutPatch` or in a bundle. */
export const Patches = Schema.Array(
  Schema.StructWithRest(
    Schema.Struct({ id: optional(Schema.String), insert: optional(Schema.Array(Row)) }),
    otherOptions,
  ).check(rule(({ id, insert }) => !!(id ?? insert) || 'needs "insert" or "id"')),
).check(rule((entries) => entries.length > 0 || 'is empty, so there is no plugin to test'))
