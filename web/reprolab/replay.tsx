import type { VNode } from 'preact'
import type { Proof } from '../api/shapes.ts'
import { moment } from '../lib/format.ts'
import { Card, Part } from '../ui/card.tsx'
import { Bullets } from '../ui/folding.tsx'
import { Badge } from '../ui/tone.tsx'
import { Sentences } from './sentences.tsx'
import { words } from './words.ts'

/** How a replay compares with the report that it checks. */
export function Replay({ replay }: { replay: NonNullable<Proof['replay']> }): VNode {
  const t = words()
  const { original, localized, checkoutDiffers } = replay
  return (
    <Card title={t.original}>
      <div class="stack tight padded">
        <Part title={t.madeAt}>{moment(original.createdAt)}</Part>
        <Part title={t.claimed}>
          <Badge tone="idle">{t.verdicts[original.verdict]}</Badge>
        </Part>
        {localized && (
          <Part title={t.differences}>
            {localized.differences.length > 0 ? <Sentences messages={localized.differences} /> : t.noDifferences}
          </Part>
        )}
        {localized && localized.dependencyProblems.length > 0 && (
          <Part title={t.dependencies}>
            <Sentences messages={localized.dependencyProblems} />
          </Part>
        )}
        <Bullets title={t.checkoutDiffers} items={checkoutDiffers} />
      </div>
    </Card>
  )
}
