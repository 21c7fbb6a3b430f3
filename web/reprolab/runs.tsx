import type { VNode } from 'preact'
import type { ProofSummary } from '../api/shapes.ts'
import { linkTo } from '../lib/address.ts'
import { dotted, moment } from '../lib/format.ts'
import { RunLink, RunList } from '../ui/runs.tsx'
import { Marks } from '../ui/tone.tsx'
import { commandLine, GATES, RUNS, Standing, TONES, titleOf } from './summary.tsx'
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
      detail={dotted(moment(run.createdAt), commandLine(run.commands?.target ?? []))}
    >
      <Marks marks={marks} />
      <span class="standing proof">
        <Standing run={run} />
      </span>
    </RunLink>
  )
}

export function ReprolabRuns(): VNode {
  return (
    <RunList path={RUNS} row={Row}>
      {words().noRuns} <code>ballast reprolab prove</code>
    </RunList>
  )
}
