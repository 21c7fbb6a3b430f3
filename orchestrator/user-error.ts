/** A mistake in usage or set-up. Its message is shown as it is: with exit code 2 by a command, with `status` by a route. */
export class UserError extends Error {
  readonly code: string
  readonly status: 400 | 404 | 409 | 413 | 429 | 503
  /** Extra fields for the JSON form of the error. */
  readonly details: Readonly<Record<string, unknown>>

  constructor(message: string, options: Partial<Pick<UserError, 'code' | 'status' | 'details'>> = {}) {
    super(message)
    this.code = options.code ?? 'invalid_request'
    this.status = options.status ?? 400
    this.details = options.details ?? {}
  }

  toJSON(): { error: Record<string, unknown> } {
    return { error: { message: this.message, code: this.code, ...this.details } }
  }
}
