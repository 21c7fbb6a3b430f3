import type { VNode } from 'preact'
import type { Message } from '../../common/message.ts'
import { language } from '../lib/language.ts'
import { Code } from '../ui/card.tsx'

/** The first line of a case's reason is a sentence. What follows is a stack, or the output of a process. */
export function Explanation({ message }: { message: Message }): VNode {
  const [sentence, ...output] = message[language.value].split('\n')
  return (
    <>
      <p>{sentence}</p>
      {output.length > 0 && <Code>{output.join('\n')}</Code>}
    </>
  )
}
