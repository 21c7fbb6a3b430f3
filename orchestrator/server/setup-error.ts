import { SetupError } from '../../proxy/index.ts'
import { UserError } from '../user-error.ts'

/** The proxy knows nothing of commands, so its complaints about settings are translated here. */
export function asUserError(error: unknown): unknown {
  return error instanceof SetupError ? new UserError(error.message) : error
}
