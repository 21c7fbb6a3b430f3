import type { Usage } from '../dialects/dialect.ts'
import { dayOf, startOfDay } from './days.ts'
import { DAY_MS, type LedgerReader, RETENTION_DAYS } from './files.ts'
import { tariffs } from './prices.ts'
import type { OwnPrices, UsageQuery } from './query.ts'
import { type Settled, settle } from './settle.ts'
import type { Amount, Grouping, Tally, UsageReport } from './shapes.ts'

const MISSES_LISTED = 100
const SESSION_CAP_DAYS = 7

const KEYS: Record<Grouping, (entry: Settled) => string | null> = {
  day: ({ at }) => dayOf(at),
  session: ({ session }) => session ?? null,
  model: ({ model }) => model ?? null,
  upstream: ({ upstream }) => upstream,
}

const tokensIn = ({ cachedInput, uncachedInput, output }: Amount): number => cachedInput + uncachedInput + output
const total = (values: (number | null)[]): number => values.reduce((sum: number, value) => sum + (value ?? 0), 0)
/** Hides the noise of adding binary fractions. */
const rounded = (usd: number): number => Number(usd.toFixed(9))

function estimatedPart({ input, cachedInput, output, isInputEstimated, isOutputEstimated }: Settled): Usage {
  return {
    input: isInputEstimated ? input : 0,
    cachedInput: isInputEstimated ? cachedInput : 0,
    output: isOutputEstimated ? output : 0,
  }
}

function amountOf(entry: Settled, usage: Usage): Amount {
  const { input, cachedInput, output } = usage
  const estimated = estimatedPart(entry)
  const usd = input + output === 0 ? 0 : entry.tariff.costOf(usage, entry.at)
  return {
    cachedInput,
    uncachedInput: input - cachedInput,
    output,
    usd,
    estimatedTokens: estimated.input + estimated.output,
    unpricedTokens: usd === null ? input + output : 0,
  }
}

function sum(amounts: Amount[]): Amount {
  const of = (field: keyof Amount): number => total(amounts.map((amount) => amount[field]))
  const all = {
    cachedInput: of('cachedInput'),
    uncachedInput: of('uncachedInput'),
    output: of('output'),
    usd: rounded(of('usd')),
    estimatedTokens: of('estimatedTokens'),
    unpricedTokens: of('unpricedTokens'),
  }
  return all.unpricedTokens > 0 && all.unpricedTokens === tokensIn(all) ? { ...all, usd: null } : all
}

function tally(entries: Settled[]): Tally {
  const priced = entries.map((entry) => ({ entry, amount: amountOf(entry, entry) }))
  const billed = priced.filter(({ entry }) => entry.outcome !== 'replayed')
  const sumOf = (some: typeof priced): Amount => sum(some.map(({ amount }) => amount))
  return {
    attempts: billed.length,
    totals: sumOf(billed),
    estimated: sum(billed.map(({ entry }) => amountOf(entry, estimatedPart(entry)))),
    wasted: sumOf(billed.filter(({ entry }) => entry.outcome !== 'whole' && entry.outcome !== 'open')),
    saved: sumOf(priced.filter(({ entry }) => entry.outcome === 'replayed')),
  }
}

export async function usageReport(
  reader: LedgerReader,
  { by, since }: UsageQuery,
  own: OwnPrices,
): Promise<UsageReport> {
  // The day before holds what the first requests are compared with.
  const entries = settle(await reader.read(since - DAY_MS), tariffs(own)).filter(({ at }) => at >= since)
  const groups = [...Map.groupBy(entries, KEYS[by])].map(([key, members]) => ({
    key,
    lastAt: members.at(-1)?.at ?? since,
    ...tally(members),
  }))
  if (by !== 'day')
    groups.sort(({ totals: a }, { totals: b }) => Number(b.usd) - Number(a.usd) || tokensIn(b) - tokensIn(a))
  const overall = (part: Exclude<keyof Tally, 'attempts'>): Amount => sum(groups.map((group) => group[part]))
  const misses = entries.flatMap(({ miss }) => miss ?? [])
  const isUnpriced = misses.length > 0 && misses.every(({ usd }) => usd === null)
  const used = new Set(entries.filter(({ input }) => input > 0).map(({ tariff }) => tariff))
  return {
    since,
    by,
    retentionDays: RETENTION_DAYS,
    attempts: total(groups.map(({ attempts }) => attempts)),
    totals: overall('totals'),
    estimated: overall('estimated'),
    wasted: overall('wasted'),
    saved: overall('saved'),
    groups,
    cacheMisses: {
      count: misses.length,
      tokens: total(misses.map(({ tokens }) => tokens)),
      usd: isUnpriced ? null : rounded(total(misses.map(({ usd }) => usd))),
      latest: misses.slice(-MISSES_LISTED).reverse(),
    },
    prices: [...used].map(({ model, upstream, source, date }) => ({ model, upstream, source, date })),
  }
}

export type Spending = Record<'daily' | 'session', Amount>

/** What the caps are held against. */
export async function spending(reader: LedgerReader, session: string | undefined, own: OwnPrices): Promise<Spending> {
  const midnight = startOfDay()
  const isOfSession = (entry: { session?: string }): boolean => session !== undefined && entry.session === session
  const recent = await reader.read(session === undefined ? midnight : startOfDay(-SESSION_CAP_DAYS))
  const entries = settle(
    recent.filter((entry) => entry.at >= midnight || isOfSession(entry)),
    tariffs(own),
  )
  const billed = entries.filter(({ outcome }) => outcome !== 'replayed')
  const spent = (some: Settled[]): Amount => sum(some.map((entry) => amountOf(entry, entry)))
  return { daily: spent(billed.filter(({ at }) => at >= midnight)), session: spent(billed.filter(isOfSession)) }
}
