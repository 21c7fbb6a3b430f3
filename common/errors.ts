type Particulars = Partial<Pick<UserError, 'code' | 'status' | 'details' | 'cause'>>

/**
 * A request that Ballast turns down, or a mistake in set-up. Its message is shown as it is: with exit code 2 by a command,
 * with `status` by a route.
 */
export class UserError extends Error {
  readonly code: string
  readonly status: 400 | 404 | 409 | 410 | 413 | 422 | 424 | 426 | 429 | 500 | 503 | 507
  /** Extra fields for the JSON form of the error. */
  readonly details: Readonly<Record<string, unknown>>

  constructor(message: string, particulars: Particulars = {}) {
    super(message, particulars)
    this.code = particulars.code ?? 'invalid_request'
    this.status = particulars.status ?? 400
    this.details = particulars.details ?? {}
  }

  toJSON(): { error: Record<string, unknown> } {
    return { error: { message: this.message, code: this.code, ...this.details } }
  }
}

export function refusal(status: UserError['status'], code: string, message: string, cause?: unknown): UserError {
  return new UserError(message, { status, code, cause })
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code
}
