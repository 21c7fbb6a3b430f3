import { errorFields } from '../dialects/common.ts'
import { ERROR_TABLE } from '../reply/error-table.ts'
import { ReplyLog } from '../reply/log.ts'
import { invitesRetry } from '../reply/outcome.ts'
import { readErrorBody, ruleFor } from '../reply/provider-error.ts'

/**
 * DSH repeats a 429 or a 5xx five times, and does not read `x-should-retry`. So a final error under such a status gets
 * the status that it should have had. The body is written anew, since llm-pi-ai goes by the words and numbers in it.
 */
export function finalForDsh(reply: ReplyLog): ReplyLog {
  const { status, headers } = reply.head
  if (!invitesRetry(status) || headers['x-should-retry'] !== 'false') return reply
  const given = readErrorBody(reply.read(0, reply.length))
  const { fields, message = 'The provider gave no reason.' } = given
  const verdict = ruleFor(given, status, ERROR_TABLE)?.verdict
  const finalStatus = typeof verdict === 'number' ? verdict : 424
  const error = errorFields(
    {
      status: finalStatus,
      // A code such as context_length_exceeded makes DSH shorten the history.
      code: typeof fields.code === 'string' && /\D/.test(fields.code) ? fields.code : 'provider_error',
      message: finalStatus === 402 ? `Quota exhausted: ${message}` : message,
    },
    'invalid_request_error',
  )
  const head = {
    status: finalStatus,
    headers: { ...headers, 'content-type': 'application/json', 'x-ballast-original-status': String(status) },
  }
  return ReplyLog.complete('error', head, Buffer.from(JSON.stringify({ type: 'error', error })), reply.upstream)
}
