// What an entry means in the light of its neighbours: better estimates, and why the provider's cache missed.
import { errorCode } from '../../common/errors.ts'
import type { Entry } from './entry.ts'
import type { Tariff } from './prices.ts'
import type { CacheMiss } from './shapes.ts'

/** Providers cache in blocks of up to 128 tokens, so a shortfall this small is no miss. */
const SMALLEST_MISS = 256
/** Some cache no prompt that is shorter. */
const SMALLEST_CACHED_PROMPT = 1024

export interface Settled extends Entry {
  tariff: Tariff
  miss?: CacheMiss | undefined
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return errorCode(error) === 'EPERM'
  }
}

function missOf(entry: Settled, before: Settled, hasCache: boolean): CacheMiss | undefined {
  const { at, change, tariff } = entry
  const reusable = Math.min(before.input, entry.input)
  const tokens = reusable - entry.cachedInput
  // A provider need not have cached what a failed attempt sent.
  const wasDue = hasCache && before.outcome === 'whole' && reusable >= SMALLEST_CACHED_PROMPT
  if (tokens < SMALLEST_MISS || !(change || (wasDue && !entry.isInputEstimated))) return undefined
  const cost = tariff.costOf(entry, at)
  return {
    at,
    session: entry.session ?? null,
    model: tariff.model,
    cause: change?.part ?? 'provider',
    message: change?.part === 'message' ? change.number : null,
    pauseMs: at - before.at,
    tokens,
    usd: cost && cost - (tariff.costOf({ ...entry, cachedInput: reusable }, at) ?? 0),
    estimated: entry.isInputEstimated || before.isInputEstimated,
  }
}

function hasCachedPrice({ tariff: { costOf }, at }: Settled): boolean {
  const [cached, uncached] = [1000, 0].map((cachedInput) => costOf({ input: 1000, cachedInput, output: 0 }, at))
  return Number(cached) < Number(uncached)
}

/** Takes entries oldest first. */
export function settle(entries: Entry[], tariffOf: (entry: Entry) => Tariff): Settled[] {
  const all = entries.map(
    (entry): Settled => ({
      ...entry,
      cachedInput: Math.min(entry.cachedInput, entry.input),
      outcome: entry.outcome === 'open' && !isRunning(entry.pid) ? 'killed' : entry.outcome,
      tariff: tariffOf(entry),
    }),
  )
  const byId = new Map(all.map((entry) => [entry.id, entry]))
  const previousOf = ({ previous = '' }: Entry): Settled | undefined => byId.get(previous)
  const withHits = new Set(all.filter((one) => one.cachedInput > 0 && !one.isInputEstimated).map((one) => one.tariff))

  for (const entry of all) {
    const skipped = previousOf(entry)
    if (skipped?.input !== 0) continue
    // It was not billed, so the comparison is with the attempt before it.
    entry.previous = skipped.previous
    entry.change = skipped.change ?? entry.change
    entry.isRepeat &&= skipped.isRepeat
  }
  // A cut attempt reports nothing, but its repeat has the very same input.
  for (const entry of all.toReversed()) {
    const before = previousOf(entry)
    if (entry.isRepeat && entry.input > 0 && before?.isInputEstimated) before.input = entry.input
  }
  for (const entry of all) {
    const before = previousOf(entry)
    if (!before || entry.input === 0) continue
    if (entry.isInputEstimated && entry.isRepeat) entry.input = before.input
    if (entry.isInputEstimated && !entry.change && withHits.has(entry.tariff))
      entry.cachedInput = Math.min(before.input, entry.input)
    const isShort = before.input - entry.cachedInput >= SMALLEST_MISS
    if (isShort) entry.miss = missOf(entry, before, withHits.has(entry.tariff) || hasCachedPrice(entry))
  }
  return all
}
