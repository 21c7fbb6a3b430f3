import type { VNode } from 'preact'
import type { Proof } from '../api/shapes.ts'
import { Card } from '../ui/card.tsx'
import { Abridged } from '../ui/folding.tsx'
import { ServerText } from '../ui/server-text.tsx'
import { Badge } from '../ui/tone.tsx'
import { SUSPICION_GLOSSES } from './glosses.ts'
import { words } from './words.ts'

const SHOWN = 10

export function Suspicions({ suspicions }: Pick<Proof, 'suspicions'>): VNode {
  const t = words()
  const items = suspicions.map(({ kind, file, line, message, accepted }, index) => (
    <li key={index}>
      <Badge tone={accepted ? 'idle' : 'warn'}>{accepted ? `${kind} · ${t.accepted}` : kind}</Badge>{' '}
      <code>{`${file}:${line}`}</code> <ServerText gloss={SUSPICION_GLOSSES[kind]}>{message}</ServerText>
    </li>
  ))
  return (
    <Card title={t.suspicions}>
      <ul class="stack tight padded">
        <Abridged items={items} most={SHOWN} keep="first" />
      </ul>
    </Card>
  )
}
