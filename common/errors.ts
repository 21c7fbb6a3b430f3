import { type Message, verbatim } from './message.ts'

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
  /** What the page, doctor, `setup` or `status` can meet is given as a message. Other errors are English. */
  readonly localized: { message: Message } | undefined

  constructor(message: string | Message, particulars: Particulars = {}) {
    super(typeof message === 'string' ? message : message.en, particulars)
    this.localized = typeof message === 'string' ? undefined : { message }
    this.code = particulars.code ?? 'invalid_request'
    this.status = particulars.status ?? 400
    this.details = particulars.details ?? {}
  }

  toJSON(): { error: Record<string, unknown> } {
    return { error: { message: this.message, code: this.code, localized: this.localized, ...this.details } }
  }
}

export function refusal(
  status: UserError['status'],
  code: string,
  message: string | Message,
  cause?: unknown,
): UserError {
  return new UserError(message, { status, code, cause })
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

/** For quoting an error inside a message, in both languages where it has them. */
export function causeOf(error: unknown): Message {
  return (error instanceof UserError && error.localized?.message) || verbatim(messageOf(error))
}

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code
}
