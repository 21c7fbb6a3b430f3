import type { VNode } from 'preact'
import type { Run } from '../api/shapes.ts'
import { linkTo } from '../lib/address.ts'
import { RunLink, RunList } from '../ui/runs.tsx'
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
  return (
    <>
      <NewRun />
      <RunList path={RUNS} row={Row}>
        {words().noRuns}
      </RunList>
    </>
  )
}
