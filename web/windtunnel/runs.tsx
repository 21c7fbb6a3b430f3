import type { VNode } from 'preact'
import type { Run } from '../api/shapes.ts'
import { useResource } from '../api/use-resource.ts'
import { linkTo } from '../lib/address.ts'
import { Card, Empty } from '../ui/card.tsx'
import { Loaded } from '../ui/loaded.tsx'
import { RunLink } from '../ui/runs.tsx'
import { NewRun } from './new-run.tsx'
import { describeRun, RUNS, StateBadge, titleOf } from './summary.tsx'
import { words } from './words.ts'

function Row({ run }: { run: Run }): VNode {
  return (
    <RunLink href={linkTo('windtunnel', run.id)} title={titleOf(run)} detail={describeRun(run)}>
      <StateBadge state={run.status} />
    </RunLink>
  )
}

export function WindtunnelRuns(): VNode {
  const t = words()
  const list = useResource<{ runs: Run[] }>(RUNS, { everyMs: 3000 })
  return (
    <>
      <NewRun />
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
              <Empty>{t.noRuns}</Empty>
            )
          }
        </Loaded>
      </Card>
    </>
  )
}
