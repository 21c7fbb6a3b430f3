import { type Localized, localize, type Message } from '../../common/message.ts'
import { CHECKS } from './check-messages.ts'
import { judging } from './messages.ts'
import { rewritten } from './support/text.ts'

export type CheckId = keyof typeof CHECKS

export const MAX_FINDINGS = 20

export const LAYERS = ['L0', 'L1', 'L2', 'L3'] as const

export type Layer = (typeof LAYERS)[number]

export interface CheckFinding extends Localized<'message'> {
  status: 'warn' | 'fail'
  /** One line that says what to change. */
  message: string
  evidence?: string
}

export interface Check extends Omit<CheckFinding, 'status'> {
  id: CheckId
  status: 'pass' | CheckFinding['status']
}

const finding =
  (status: CheckFinding['status']) =>
  (message: Message, evidence?: string): CheckFinding => ({
    status,
    ...localize({ message: rewritten(message, (text) => text.replace(/\s*[\r\n]\s*/g, ' ')) }),
    ...(evidence && { evidence }),
  })

export const fail = finding('fail')
export const warn = finding('warn')

/** The outcome of a check that ran: an entry for each distinct finding, or one pass, which its id translates. */
export function check(id: CheckId, findings: readonly (CheckFinding | false | undefined)[]): Check[] {
  const distinct = new Map(findings.flatMap((found) => (found ? [[found.message, { id, ...found }] as const] : [])))
  return distinct.size > 0 ? [...distinct.values()] : [{ id, status: 'pass', message: CHECKS[id]().en }]
}

export function isFailure({ status }: Pick<Check, 'status'>): boolean {
  return status === 'fail'
}

/** Keeps failures before warnings, so that what is left out cannot change the verdict. */
function abridge(entries: Check[]): Check[] {
  const sorted = entries.toSorted((a, b) => Number(isFailure(b)) - Number(isFailure(a)))
  const [shown, rest] = [sorted.slice(0, MAX_FINDINGS), sorted.slice(MAX_FINDINGS)]
  const [next] = rest
  const more = localize({ message: judging.more({ count: rest.length }) })
  return next ? [...shown, { id: next.id, status: next.status, ...more }] : shown
}

/** Puts checks in the order of the table. One that ran twice passes only if it found nothing either time. */
export function tidy(checks: readonly Check[]): Check[] {
  return (Object.keys(CHECKS) as CheckId[]).flatMap((id) => {
    const entries = checks.filter((entry) => entry.id === id)
    const findings = entries.filter((entry): entry is Check & CheckFinding => entry.status !== 'pass')
    return entries.length > 0 ? abridge(check(id, findings)) : []
  })
}
