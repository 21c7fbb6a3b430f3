import type { ErrorReport } from '../dialects/dialect.ts'

/** A request that Ballast turns down itself, before any attempt. */
export class Refusal extends Error implements ErrorReport {
  readonly status: number
  readonly code: string

  constructor(status: number, code: string, message: string) {
    super(message)
    this.status = status
    this.code = code
  }
}
