import type { VNode } from 'preact'
import type { ProofSummary } from '../api/shapes.ts'
import { useResource } from '../api/use-resource.ts'
import { linkTo } from '../lib/address.ts'
import { dotted, moment } from '../lib/format.ts'
import { Card, Empty } from '../ui/card.tsx'
import { Loaded } from '../ui/loaded.tsx'
import { RunLink } from '../ui/runs.tsx'
import { Marks } from '../ui/tone.tsx'
import { GATES, RUNS, Standing, TONES, titleOf } from './summary.tsx'
import { words } from './words.ts'

function Row({ run }: { run: ProofSummary }): VNode {
  const marks = GATES.map((name) => {
    const outcome = run.gates[name]?.outcome ?? 'none'
    return { name: name.toUpperCase(), state: words().outcomes[outcome], tone: TONES[outcome] }
  })
  return (
    <RunLink
      href={linkTo('reprolab', run.id)}
      title={titleOf(run)}
      detail={dotted(moment(run.createdAt), run.commands?.target.join(' '))}
    >
      <Marks marks={marks} />
      <span class="standing proof">
        <Standing run={run} />
      </span>
    </RunLink>
  )
}

export function ReprolabRuns(): VNode {
  const t = words()
  const list = useResource<{ runs: ProofSummary[] }>(RUNS, { everyMs: 3000 })
  return (
    <Card title={t.runs}>
      <Loaded resource={list}>
        {({ runs }) =>
          runs.length > 0 ? (
            <ul class="rows">
              {runs.map((run) => (
                <Row key={run.id} run={run} />
              ))}
            </ul>
          ) : (
            <Empty>
              {t.noRuns} <code>ballast reprolab start</code>
            </Empty>
          )
        }
      </Loaded>
    </Card>
  )
}
