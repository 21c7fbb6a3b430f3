// The usage report. Each schema gives a type, and an entry in the API's description.
import * as Schema from 'effect/Schema'
import type { Mutable } from 'effect/Types'

const Struct = Schema.Struct
const NullOr = Schema.NullOr
const Count = Schema.Int
const Text = Schema.String
const Time = Schema.Finite.annotate({ description: 'Milliseconds since 1970' })
const about = <Field extends Schema.Top>(description: string, field: Field) => field.annotate({ description })

export const GROUPINGS = ['day', 'session', 'model', 'upstream'] as const
export type Grouping = (typeof GROUPINGS)[number]

const Amount = Struct({
  cachedInput: Count,
  uncachedInput: Count,
  output: Count,
  usd: about('Of the tokens that have a price. Null if there are tokens, and none has one.', NullOr(Schema.Finite)),
  estimatedTokens: about('How many of the tokens no provider counted', Count),
  unpricedTokens: Count,
}).annotate({ identifier: 'UsageAmount' })
export type Amount = Mutable<typeof Amount.Type>

const Tally = Struct({
  attempts: Count,
  totals: about('All that was billed', Amount),
  estimated: about('The part of the totals that no provider counted', Amount),
  wasted: about('The part of the totals that went on failed and cancelled attempts', Amount),
  saved: about("What the replies from Ballast's cache would have cost. No part of the totals.", Amount),
})
export type Tally = Mutable<typeof Tally.Type>

const CacheMiss = Struct({
  at: Time,
  session: NullOr(Text),
  model: NullOr(Text),
  cause: about(
    "What first differed from the conversation's previous request. provider: nothing did.",
    Schema.Literals(['upstream', 'model', 'tools', 'system', 'effort', 'message', 'provider']),
  ),
  message: about('Which message, from 1, not counting the system prompt', NullOr(Count)),
  pauseMs: about('Since the previous request', Schema.Finite),
  tokens: about('Input that had been sent before and was billed as new', Count),
  usd: about('What they cost beyond their cached price', NullOr(Schema.Finite)),
  estimated: Schema.Boolean,
})
export type CacheMiss = typeof CacheMiss.Type

const PriceSource = Struct({
  model: NullOr(Text),
  upstream: Text,
  source: about(
    "provider: the upstream's own price. maker: the list price of the model's maker, as the upstream is not known.",
    NullOr(Schema.Literals(['config', 'provider', 'maker'])),
  ),
  date: about('Of the price list, or of config.json', NullOr(Text)),
})
export type PriceSource = typeof PriceSource.Type

export const UsageReport = Struct({
  since: Time,
  by: Schema.Literals(GROUPINGS),
  retentionDays: Count,
  ...Tally.fields,
  groups: about(
    'Days in order, by the local calendar; anything else with the dearest first',
    Schema.Array(Struct({ key: NullOr(Text), lastAt: Time, ...Tally.fields })),
  ),
  cacheMisses: Struct({
    count: Count,
    tokens: Count,
    usd: NullOr(Schema.Finite),
    latest: about('Up to 100, the newest first', Schema.Array(CacheMiss)),
  }),
  prices: Schema.Array(PriceSource),
}).annotate({ identifier: 'UsageReport' })
export type UsageReport = typeof UsageReport.Type
