import type { VNode } from 'preact'
import type { RunSummary } from '../api/shapes.ts'
import { useResource } from '../api/use-resource.ts'
import { linkTo } from '../lib/address.ts'
import { Card, Empty, Loaded } from '../ui/parts.tsx'
import { NewRun } from './new-run.tsx'
import { describeRun, RUNS, StateBadge, titleOf } from './summary.tsx'
import { words } from './words.ts'

function Row({ run }: { run: RunSummary }): VNode {
  return (
    <li>
      <a class="row-link" href={linkTo('windtunnel', run.id)}>
        <span>
          <strong>{titleOf(run)}</strong>
          <span class="detail">{describeRun(run)}</span>
        </span>
        <StateBadge state={run.status} />
      </a>
    </li>
  )
}

export function WindtunnelRuns(): VNode {
  const t = words()
  const list = useResource<{ runs: RunSummary[] }>(RUNS, { everyMs: 3000 })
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
