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

const SIGN_IN = 'Sign in to the network, or check the upstream URL.'

const reasons = {
  refused: ['unreachable', ({ host, code }) => `The connection to ${host} was refused (${code}).`],
  dns: ['unreachable', ({ host, code }) => `The name ${host} could not be looked up (${code}).`],
  connect_timeout: ['unreachable', ({ host, code }) => `Connecting to ${host} timed out (${code}).`],
  no_route: ['unreachable', ({ host, code }) => `There is no route to ${host} (${code}).`],
  system_proxy: ['unreachable', ({ host, code }) => `The system's proxy did not connect to ${host} (${code}).`],
  tls_handshake: ['unreachable', ({ host, code }) => `${host} did not complete a TLS handshake (${code}).`],
  connect_failed: ['unreachable', ({ host, code }) => `Could not connect to ${host} (${code}).`],
  no_descriptors: ['local', ({ code }) => `Ballast has too many connections open (${code}). Raise "ulimit -n".`],
  probe_timeout: ['unreachable', ({ host, seconds }) => `${host} did not answer within ${seconds} s.`],
  certificate: [
    'portal',
    ({ host, code }) =>
      `The certificate shown for ${host} is not trusted (${code}). Sign in to the network, or name its CA in NODE_EXTRA_CA_CERTS.`,
  ],
  web_page: ['portal', () => `A web page came instead of the provider. ${SIGN_IN}`],
  redirect: ['portal', ({ host = 'another page' }) => `The request was redirected to ${host}. ${SIGN_IN}`],
  sign_in_required: ['portal', () => 'The network asks you to sign in (HTTP 511).'],
  connection_cut: ['cut', ({ host, code }) => `The connection to ${host} was cut (${code}).`],
  no_response: ['stalled', ({ seconds }) => `No answer came within ${seconds} s.`],
  idle: ['stalled', ({ seconds }) => `The reply stalled: nothing came for ${seconds} s.`],
  only_keep_alives: ['stalled', ({ seconds }) => `The provider sent only keep-alives for ${seconds} s.`],
  lost_in_outage: ['stalled', () => 'The connection did not survive an outage.'],
  address_changed: ['stalled', () => "The connection was lost when this machine's address changed."],
  not_acknowledged: ['stalled', () => 'The connection takes no more of the request, though new ones work.'],
  unresponsive: ['stalled', () => 'The upstream answers neither the request nor its probes.'],
  unfinished: ['unfinished', () => 'The reply ended before it was finished.'],
  empty: ['empty', () => 'The provider sent an empty reply.'],
  malformed: ['malformed', () => 'The provider sent something that is not a valid reply.'],
  restarted: ['malformed', () => 'The provider began a second reply inside the first.'],
  not_a_stream: ['malformed', () => 'The provider answered a streamed request with plain JSON.'],
  bad_compression: ['malformed', () => 'The compressed reply is damaged or incomplete.'],
  interrupted: ['reported', ({ code }) => `The provider interrupted the reply (${code}).`],
  error_in_reply: ['reported', () => 'The provider reported an error inside its reply.'],
  http_status: ['status', ({ status }) => `The provider answered HTTP ${status}.`],
  oversized: ['oversized', ({ mebibytes }) => `The reply is larger than ${mebibytes} MiB.`],
  no_answer: ['flawed', () => 'The model finished without an answer or a tool call.'],
  broken_call: ['flawed', () => 'A tool call has no name, or arguments that are cut or not JSON.'],
  missing_call: ['flawed', () => 'The model finished with a tool call that never came.'],
  leaked_call: ['flawed', () => 'A tool call came as markup in the text, so nothing would run.'],
  loop: ['flawed', () => 'The model repeated itself without end.'],
  not_a_relay: ['unreachable', ({ status }) => `Something other than a relay answered (HTTP ${status}).`],
  ssh_unreachable: ['unreachable', ({ text }) => `${text}`],
  ssh_refused: ['unreachable', ({ text }) => `${text}`],
  relay_silent: ['stalled', ({ seconds }) => `The relay was silent for ${seconds} s.`],
  relay_cut: ['cut', () => 'The connection to the relay was cut.'],
  relay_garbled: ['malformed', () => 'The relay sent something that is not its protocol.'],
  relay_lost_flight: ['cut', ({ text }) => `${text}`],
  relay_full: ['crowded', ({ text }) => `${text}`],
  relay_refused: ['status', ({ text }) => `${text}`],
  failed_at_relay: ['superseded', ({ text }) => `At the relay: ${text}`],
} satisfies Record<string, [kind: FailureKind, message: (particulars: Particulars) => string]>

/** A stable code, which the API gives out. The kind says what a failure costs, and the reason what happened. */
export type FailureReason = keyof typeof reasons

export const FAILURE_REASONS = Object.keys(reasons) as FailureReason[]

export const FLAWS = ['no_answer', 'broken_call', 'missing_call', 'leaked_call', 'loop'] as const
export type Flaw = (typeof FLAWS)[number]

/** Why one attempt gave no reply. */
export interface Failure {
  kind: FailureKind
  reason: FailureReason
  particulars: Particulars
  /** In our own words, so it is safe in the log and the status. */
  message: string
  /** The provider's words, which may quote a prompt or a key. Only the client that asked may see them. */
  detail?: string | undefined
  retryAfterMs?: number | undefined
  /** A rate limit, under whatever status it came. */
  isThrottle?: boolean
  /** The model had begun to generate. */
  hadOutput?: boolean
}

export function failureOf(reason: FailureReason, particulars: Particulars = {}): Failure {
  const [kind, describe] = reasons[reason]
  return { kind, reason, particulars, message: describe(particulars) }
}

/** The same failure, met before the request was sent, and so free. */
export function beforeSending(failure: Failure): Failure {
  return { ...failure, kind: 'unreachable' }
}

export function traitsOf(failure: Failure): Traits {
  return traitsByKind[failure.kind]
}
