import { localize, type Message } from '../common/message.ts'
import { failureMessages, failurePhrases } from './failure-messages.ts'

interface Traits {
  /** The name that `retryableCodes` knows it by. */
  code: string
  /** The network is to blame, not the provider. */
  link?: true
  /** The provider never saw the request, so the attempt cost nothing. */
  free?: true
}

const traitsByKind = {
  unreachable: { code: 'TRANSPORT', link: true, free: true },
  portal: { code: 'TRANSPORT', link: true, free: true },
  cut: { code: 'TRANSPORT', link: true },
  stalled: { code: 'TIMEOUT', link: true },
  /** Ended politely, but early: a cut that something on the way has tidied up. */
  unfinished: { code: 'STREAM_CLOSED', link: true },
  empty: { code: 'EMPTY_RESPONSE' },
  malformed: { code: 'MALFORMED_RESPONSE' },
  /** An error or an interruption inside a 200. */
  reported: { code: 'SERVER' },
  /** One of `retryStatuses`. */
  status: { code: 'HTTP_STATUS' },
  /** An attempt at the relay failed. The relay does the counting, the waiting and the next attempt. */
  superseded: { code: 'TRANSPORT', free: true },
  /** The relay has no room now. */
  crowded: { code: 'TRANSPORT', free: true },
  /** Whole on the wire, and of no use to an agent. */
  flawed: { code: 'FLAWED_REPLY' },
  /** This machine ran out of something before the request was sent. */
  local: { code: 'TRANSPORT', free: true },
  oversized: { code: 'REPLY_TOO_LARGE' },
} satisfies Record<string, Traits>

export type FailureKind = keyof typeof traitsByKind

export const FAILURE_KINDS = Object.keys(traitsByKind) as FailureKind[]

/** The facts that a reason's message is made from. They are safe to show: none holds a prompt or a key. */
export interface Particulars {
  host?: string
  /** The system's error code, or the provider's finish reason. */
  code?: string
  status?: number
  seconds?: number
  mebibytes?: number
  /** Another Ballast's own words. */
  text?: string
}

const kindsByReason = {
  refused: 'unreachable',
  dns: 'unreachable',
  connect_timeout: 'unreachable',
  no_route: 'unreachable',
  system_proxy: 'unreachable',
  tls_handshake: 'unreachable',
  connect_failed: 'unreachable',
  no_descriptors: 'local',
  probe_timeout: 'unreachable',
  probe_url: 'unreachable',
  certificate: 'portal',
  web_page: 'portal',
  redirect: 'portal',
  sign_in_required: 'portal',
  connection_cut: 'cut',
  no_response: 'stalled',
  idle: 'stalled',
  only_keep_alives: 'stalled',
  lost_in_outage: 'stalled',
  address_changed: 'stalled',
  not_acknowledged: 'stalled',
  unresponsive: 'stalled',
  unfinished: 'unfinished',
  empty: 'empty',
  malformed: 'malformed',
  restarted: 'malformed',
  not_a_stream: 'malformed',
  bad_compression: 'malformed',
  interrupted: 'reported',
  error_in_reply: 'reported',
  http_status: 'status',
  oversized: 'oversized',
  no_answer: 'flawed',
  broken_call: 'flawed',
  missing_call: 'flawed',
  leaked_call: 'flawed',
  loop: 'flawed',
  not_a_relay: 'unreachable',
  ssh_unreachable: 'unreachable',
  ssh_refused: 'unreachable',
  relay_silent: 'stalled',
  relay_cut: 'cut',
  relay_garbled: 'malformed',
  relay_lost_flight: 'cut',
  relay_full: 'crowded',
  relay_refused: 'status',
  failed_at_relay: 'superseded',
} satisfies Record<keyof typeof failureMessages, FailureKind>

/** A stable code, which the API gives out. The kind says what a failure costs, and the reason what happened. */
export type FailureReason = keyof typeof kindsByReason

export const FAILURE_REASONS = Object.keys(kindsByReason) as FailureReason[]

export const FLAWS = ['no_answer', 'broken_call', 'missing_call', 'leaked_call', 'loop'] as const
export type Flaw = (typeof FLAWS)[number]

/** Why one attempt gave no reply. */
export interface Failure {
  kind: FailureKind
  reason: FailureReason
  particulars: Particulars
  /** In our own words, so it is safe in the log and the status. */
  message: string
  localized: { message: Message }
  /** The provider's words, which may quote a prompt or a key. Only the client that asked may see them. */
  detail?: string | undefined
  retryAfterMs?: number | undefined
  /** A rate limit, under whatever status it came. */
  isThrottle?: boolean
  /** The model had begun to generate. */
  hadOutput?: boolean
}

export function failureOf(
  reason: FailureReason,
  { text, ...facts }: Omit<Particulars, 'text'> & { text?: string | Message } = {},
): Failure {
  const describe = failureMessages[reason] as (particulars: object) => Message
  const host = facts.host ?? (reason === 'redirect' ? failurePhrases.anotherPage() : undefined)
  const message = describe({ ...facts, host, text })
  const particulars = text === undefined ? facts : { ...facts, text: typeof text === 'string' ? text : text.en }
  return { kind: kindsByReason[reason], reason, particulars, ...localize({ message }) }
}

/** The same failure, met before the request was sent, and so free. */
export function beforeSending(failure: Failure): Failure {
  return { ...failure, kind: 'unreachable' }
}

export function traitsOf(failure: Failure): Traits {
  return traitsByKind[failure.kind]
}
