import { causeOf, type UserError } from '../../common/errors.ts'
import { localize, type Message } from '../../common/message.ts'
import { remedies } from '../ending-messages.ts'
import { failureMessages } from '../failure-messages.ts'
import type { Ending } from '../reply/outcome.ts'
import type { FinalError } from './shapes.ts'

const remedyByStatus: Partial<Record<number, () => Message>> = remedies

export function errorOfEnding(ending: Ending | undefined): FinalError | null {
  if (ending?.type === 'stopped') {
    const { error, summary, remedy } = ending
    return { status: error.status, code: error.code, ...localize({ message: summary, remedy }) }
  }
  if (ending?.type !== 'final') return null
  const { status } = ending.reply.head
  if (ending.summary)
    return { status, code: null, ...localize({ message: ending.summary, remedy: remedies.network() }) }
  const remedy = (remedyByStatus[status] ?? remedies.otherStatus)()
  return { status, code: null, ...localize({ message: failureMessages.http_status({ status }), remedy }) }
}

/** Only a refusal with a message of Ballast's own is told in full. Another may quote the request. */
export function errorOfRefusal(refusal: UserError): FinalError | null {
  const { status, code, localized } = refusal
  return localized ? { status, code, ...localize({ message: causeOf(refusal) }) } : null
}
