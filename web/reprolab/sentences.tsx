import type { VNode } from 'preact'
import { type Message, verbatim } from '../../common/message.ts'
import { Said } from '../ui/said.tsx'

/** `english` is all that the records of the first release have. */
export function Sentences({
  messages,
  english = [],
}: {
  messages?: readonly Message[]
  english?: readonly string[]
}): VNode {
  return (
    <ul class="bullets">
      {(messages ?? english.map(verbatim)).map((message, index) => (
        <li key={index}>
          <Said message={message} />
        </li>
      ))}
    </ul>
  )
}

/** One click selects all of it. */
export function Command({ children }: { children: string }): VNode {
  return <pre class="code command">{children}</pre>
}
