// What the host half tells the browser half.
import type { Texts } from './api.d.ts'

export type LabelState =
  | 'online'
  | 'weak'
  | 'replayed'
  | 'recovered'
  | 'unstable'
  | 'offline'
  | 'retrying'
  | 'waitingForNetwork'
  | 'waitingForProvider'
  | 'queued'
  | 'receiving'
  | 'gaveUp'
  | 'providerError'
  | 'failed'
  | 'cancelled'
  | 'flawed'
  | 'forgotten'
  | 'switchedOff'
  | 'bypassed'
  | 'notRunning'
  | 'standingBy'
  | 'cannotStart'
  | 'removed'
  | 'notBallast'
  | 'needsToken'
  | 'badAddress'
  | 'noHost'

export type Flaw = 'no_answer' | 'broken_call' | 'missing_call' | 'leaked_call' | 'loop'

export interface Label {
  colour: 'green' | 'yellow' | 'red' | 'grey'
  /** The browser half has the words for it in each language. */
  state: LabelState
  attempt?: number
  tokens?: number
  status?: number
  flaw?: string
  /** In English. `localized` has it in both languages. */
  cause?: string
  localized?: { cause: Texts; remedy?: Texts | undefined }
  /** A replayed request, whose reply the user may have forgotten. */
  replayId?: number
}

export interface Reading {
  label: Label
  visible: boolean
  pollMs: number
  /** The server's origin. */
  address: string
  /** Whether Settings can show the server's page. */
  page: 'ready' | 'absent' | 'withheld'
}
