import { calcPrice, findProvider, type PriceCalculation } from '@pydantic/genai-prices'
import type { Usage } from '../dialects/dialect.ts'
import type { Entry } from './entry.ts'
import type { OwnPrices, Rates } from './query.ts'
import type { PriceSource } from './shapes.ts'

/** The package does not say when it was published. A test holds this to the installed version. */
export const PRICE_LIST = { version: '0.1.13', date: '2026-10-15' }
const PRICE_PERIOD_MS = 15 * 60_000
const MILLION = 1e6

export interface Tariff extends PriceSource {
  /** In US dollars. Prices vary with the date, the hour and the size of the prompt. */
  costOf: (usage: Usage, at: number) => number | null
}

type Buyer = Pick<Entry, 'upstream' | 'origin' | 'model'>

function listed({ provider, model: { prices } }: PriceCalculation, model: string): Tariff['costOf'] {
  const costOf: Tariff['costOf'] = ({ input, cachedInput, cacheWriteInput = 0, output }, at) => {
    const usage = {
      input_tokens: input,
      cache_read_tokens: cachedInput,
      cache_write_tokens: Math.min(cacheWriteInput, input - cachedInput),
      output_tokens: output,
    }
    return calcPrice(usage, model, { provider, timestamp: new Date(at) })?.total_price ?? null
  }
  if (/"(tiers|requests_kcount|cache_write_mtok)"/.test(JSON.stringify(prices))) return costOf

  // The list is slow to ask for every attempt. A flat price is asked for once in each quarter of an hour.
  const known = new Map<number, Rates>()
  return (usage, at) => {
    const from = at - (at % PRICE_PERIOD_MS)
    const rate = (some: Partial<Usage>): number =>
      Number(costOf({ input: 0, cachedInput: 0, output: 0, ...some }, from))
    const rates = known.get(from) ?? {
      cachedInput: rate({ input: MILLION, cachedInput: MILLION }),
      uncachedInput: rate({ input: MILLION }),
      output: rate({ output: MILLION }),
    }
    known.set(from, rates)
    return costAt(rates, usage)
  }
}

function costAt(rates: Rates, { input, cachedInput, output }: Usage): number {
  return (
    (cachedInput * rates.cachedInput + (input - cachedInput) * rates.uncachedInput + output * rates.output) / MILLION
  )
}

function findTariff({ upstream, origin, model }: Buyer, own: OwnPrices): Tariff {
  const unknown = { upstream, model: model ?? null, source: null, date: null, costOf: () => null }
  if (!model) return unknown
  const rates = own.rates.get(`${upstream}:${model}`) ?? own.rates.get(model)
  if (rates) return { ...unknown, source: 'config', date: own.date, costOf: (usage) => costAt(rates, usage) }
  const host = origin ? findProvider({ providerApiUrl: origin }) : undefined
  const match = calcPrice({}, model, host && { provider: host })
  // The list matches loosely, and would give a local "deepseek-r1:8b" the price of DeepSeek's own R1.
  const isSameName = match?.model.id === model.replace(/-\d{4}-?\d\d-?\d\d$/, '')
  if (!match || !(host || isSameName)) return unknown
  const source = host ? 'provider' : 'maker'
  return { ...unknown, source, date: PRICE_LIST.date, costOf: listed(match, model) }
}

/** Returns a function that looks each model up once. */
export function tariffs(own: OwnPrices): (buyer: Buyer) => Tariff {
  const known = new Map<string, Tariff>()
  return (buyer) => {
    const key = `${buyer.upstream} ${buyer.origin} ${buyer.model}`
    const tariff = known.get(key) ?? findTariff(buyer, own)
    known.set(key, tariff)
    return tariff
  }
}
