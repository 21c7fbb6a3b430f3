import type { Amount } from '../api/shapes.ts'
import { number } from '../lib/format.ts'
import { words } from './words.ts'

export const KINDS = ['cachedInput', 'uncachedInput', 'output'] as const

export const tokensIn = (amount: Amount): number => KINDS.reduce((sum, kind) => sum + amount[kind], 0)

export function dollars(usd: number): string {
  return usd > 0 && usd < 0.0001 ? '<$0.0001' : `$${usd.toFixed(usd > 0 && usd < 1 ? 4 : 2)}`
}

export function marked(count: number, isEstimate: boolean): string {
  return `${isEstimate && count > 0 ? '~' : ''}${number(count)}`
}

export function costOf({ usd, estimatedTokens, unpricedTokens }: Amount): string {
  if (usd === null) return words().noPrice
  return `${estimatedTokens > 0 && usd >= 0.0001 ? '~' : ''}${dollars(usd)}${unpricedTokens > 0 ? '+' : ''}`
}
