import type { Severity, Status } from '../api/shapes.ts'
import { mainOf } from './upstreams.ts'
import { words } from './words.ts'

/** The state in a word and a colour. The card, the header and the browser's tab all show this one. */
export interface Headline {
  tone: Severity
  text: string
  isStuck: boolean
  leadsWithError: boolean
}

export function headlineOf(status: Status): Headline {
  const t = words()
  const { cause, severity } = mainOf(status)
  const isStuck = cause !== null || status.waitingRequests > 0
  // What holds up a request now comes before what ended one earlier.
  return status.lastFinalError && !isStuck
    ? { tone: 'crit', text: t.requestFailed, isStuck, leadsWithError: true }
    : { tone: severity, text: t.states[severity], isStuck, leadsWithError: false }
}
