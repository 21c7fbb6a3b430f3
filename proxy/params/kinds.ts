import * as Schema from 'effect/Schema'

export const Facts = Schema.Struct({
  type: Schema.Literals(['boolean', 'number', 'null-number', 'string', 'enum', 'string[]', 'number[]']),
  range: Schema.String.annotate({ description: 'The allowed values in words' }),
  min: Schema.optionalKey(Schema.Finite),
  max: Schema.optionalKey(Schema.Finite),
  integer: Schema.optionalKey(Schema.Boolean),
  options: Schema.optionalKey(Schema.Array(Schema.String)),
})

/** A type of parameter: how it is described to clients, and checked. */
export interface Kind<Value> {
  facts: typeof Facts.Type
  default: Value
  schema: Schema.Codec<Value>
}

const between = (minimum: number, maximum: number) => Schema.isBetween({ minimum, maximum })

export function flag(value: boolean): Kind<boolean> {
  return {
    facts: { type: 'boolean', range: 'true or false' },
    default: value,
    schema: Schema.Boolean,
  }
}

export function whole(value: number, min: number, max: number): Kind<number> {
  return {
    facts: { type: 'number', range: `a whole number from ${min} to ${max}`, min, max, integer: true },
    default: value,
    schema: Schema.Int.check(between(min, max)),
  }
}

export function decimal(value: number, min: number, max: number): Kind<number> {
  return {
    facts: { type: 'number', range: `a number from ${min} to ${max}`, min, max, integer: false },
    default: value,
    schema: Schema.Finite.check(between(min, max)),
  }
}

export const optionalWhole = (min: number, max: number): Kind<number | null> => optional(whole(min, min, max))
export const optionalDecimal = (min: number, max: number): Kind<number | null> => optional(decimal(min, min, max))

function optional({ facts, schema }: Kind<number>): Kind<number | null> {
  return {
    facts: { ...facts, type: 'null-number', range: `null or ${facts.range}` },
    default: null,
    schema: Schema.NullOr(schema),
  }
}

export function choice<const Option extends string>(value: Option, ...others: Option[]): Kind<Option> {
  const options = [value, ...others]
  return {
    facts: { type: 'enum', range: `one of ${options.join(', ')}`, options },
    default: value,
    schema: Schema.Literals(options),
  }
}

export function optionalUrl(): Kind<string> {
  // The value is shown by a route that needs no token, so it may not carry a password.
  const isPlainUrl = (text: string): boolean => /^https?:\/\/[^/@]+(\/|$)/i.test(text) && URL.canParse(text)
  return {
    facts: { type: 'string', range: 'empty, or an http or https URL without a user name' },
    default: '',
    schema: Schema.String.check(Schema.makeFilter((text: string) => text === '' || isPlainUrl(text))),
  }
}

/** Like `subset`, but another name draws only a warning, since version 0.1.0 took any. */
export function names(options: readonly string[]): Kind<readonly string[]> {
  return {
    facts: { type: 'string[]', range: `any of ${options.join(', ')}`, options },
    default: options,
    schema: Schema.Array(Schema.String),
  }
}

/** Any of the options, and by default all. */
export function subset<const Option extends string>(options: readonly Option[]): Kind<readonly Option[]> {
  return {
    facts: { type: 'string[]', range: `any of ${options.join(', ')}`, options },
    default: options,
    schema: Schema.Array(Schema.Literals(options)),
  }
}

export function statuses(value: number[]): Kind<readonly number[]> {
  return {
    facts: { type: 'number[]', range: 'a list of HTTP statuses from 400 to 599', min: 400, max: 599, integer: true },
    default: value,
    schema: Schema.Array(Schema.Int.check(between(400, 599))),
  }
}
