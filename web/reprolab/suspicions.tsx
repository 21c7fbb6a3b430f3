import type { VNode } from 'preact'
import { messageIn } from '../../common/message.ts'
import type { Proof } from '../api/shapes.ts'
import { dotted } from '../lib/format.ts'
import { Card } from '../ui/card.tsx'
import { Abridged } from '../ui/folding.tsx'
import { Said } from '../ui/said.tsx'
import { Badge } from '../ui/tone.tsx'
import { words } from './words.ts'

const SHOWN = 10

export function Suspicions({ suspicions }: Pick<Proof, 'suspicions'>): VNode {
  const t = words()
  const items = suspicions.map((suspicion, index) => {
    const { kind, file, line, accepted } = suspicion
    return (
      <li key={index}>
        <Badge tone={accepted ? 'idle' : 'warn'}>{dotted(t.suspicionKinds[kind], accepted && t.accepted)}</Badge>{' '}
        <code>{`${kind}:${file}:${line}`}</code>
        <p>
          <Said message={messageIn(suspicion, 'message')} />
        </p>
      </li>
    )
  })
  return (
    <Card title={t.suspicions}>
      <ul class="stack padded">
        <Abridged items={items} most={SHOWN} keep="first" />
      </ul>
    </Card>
  )
}
