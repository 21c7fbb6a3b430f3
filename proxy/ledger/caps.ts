import { refusal, type UserError } from '../../common/errors.ts'
import type { Params } from '../params/definitions.ts'
import type { Spending } from './report.ts'

const CAPS = [
  { key: 'dailyCapUsd', scope: 'daily', isMoney: true },
  { key: 'dailyCapTokens', scope: 'daily', isMoney: false },
  { key: 'sessionCapUsd', scope: 'session', isMoney: true },
  { key: 'sessionCapTokens', scope: 'session', isMoney: false },
] as const

type Cap = (typeof CAPS)[number]

export function capsIn(params: Params): Cap[] {
  return CAPS.filter(({ key }) => params[key] !== null)
}

/** A 424, which every DSH adapter takes as final. */
export function capReached(params: Params, spending: Spending): UserError | undefined {
  for (const { key, scope, isMoney } of capsIn(params)) {
    const { usd, cachedInput, uncachedInput, output } = spending[scope]
    const [spent, cap] = [isMoney ? (usd ?? 0) : cachedInput + uncachedInput + output, Number(params[key])]
    if (spent < cap) continue
    const shown = (value: number): string => (isMoney ? `$${Number(value.toFixed(4))}` : `${value} tokens`)
    const [when, otherwise] =
      scope === 'daily' ? ['today', 'wait until midnight'] : ['in this session', 'start a new session']
    const facts = `Ballast's ${scope} cap of ${shown(cap)} is reached: ${shown(spent)} spent ${when}.`
    return refusal(424, 'cap_reached', `${facts} Raise ${key} in Ballast's settings, or ${otherwise}.`)
  }
  return undefined
}
