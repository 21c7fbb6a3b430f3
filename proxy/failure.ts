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
  oversized: { code: 'REPLY_TOO_LARGE' },
} satisfies Record<string, Traits>

export type FailureKind = keyof typeof traitsByKind

export const FAILURE_KINDS = Object.keys(traitsByKind) as FailureKind[]

/** Why one attempt gave no reply. */
export interface Failure {
  kind: FailureKind
  /** In our own words, so it is safe in the log and the status. */
  message: string
  /** The provider's words, which may quote a prompt or a key. Only the client that asked may see them. */
  detail?: string | undefined
  retryAfterMs?: number | undefined
}

export function traitsOf(failure: Failure): Traits {
  return traitsByKind[failure.kind]
}
