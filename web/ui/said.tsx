import type { VNode } from 'preact'
import type { Message } from '../../common/message.ts'
import { language } from '../lib/language.ts'

/** A message of the server's, in the reader's language. */
export function Said({ message }: { message: Message }): VNode {
  return <span lang={message.code === 'verbatim' ? 'en' : undefined}>{message[language.value]}</span>
}
