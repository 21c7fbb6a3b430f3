import { refusal, type UserError } from '../../common/errors.ts'
import type { Particular } from '../../common/message.ts'
import type { Params } from '../params/definitions.ts'
import { capMessages } from './messages.ts'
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
    const shown = (count: number): Particular =>
      isMoney ? `$${Number(count.toFixed(4))}` : capMessages.tokens({ count })
    return refusal(424, 'cap_reached', capMessages[scope]({ cap: shown(cap), spent: shown(spent), key }))
  }
  return undefined
}
