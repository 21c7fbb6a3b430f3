// What the host half tells the browser half.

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
  | 'gaveUp'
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

export interface Label {
  colour: 'green' | 'yellow' | 'red' | 'grey'
  /** The browser half has the words for it in each language. */
  state: LabelState
  attempt?: number
  cause?: string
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
