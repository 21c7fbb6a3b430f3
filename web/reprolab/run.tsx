import type { VNode } from 'preact'
import type { Proof } from '../api/shapes.ts'
import { useResource } from '../api/use-resource.ts'
import { dotted, moment } from '../lib/format.ts'
import { Card, Part } from '../ui/card.tsx'
import { Loaded } from '../ui/loaded.tsx'
import { BackLink, RunHeading } from '../ui/runs.tsx'
import { ServerText } from '../ui/server-text.tsx'
import { GateRow } from './gate.tsx'
import { nextGloss } from './glosses.ts'
import { Patch } from './patch.tsx'
import { Report } from './report.tsx'
import { commandLine, GATES, RUNS, Standing, titleOf } from './summary.tsx'
import { Suspicions } from './suspicions.tsx'
import { words } from './words.ts'

const COMMANDS = ['setup', 'target', 'suite'] as const

function Overview({ run }: { run: Proof }): VNode {
  const t = words()
  const commands = COMMANDS.map((name) => [t.commands[name], commandLine(run.commands?.[name] ?? [])])
  const facts = [[t.repository, run.repo], [t.baseline, run.baseline], ...commands].filter(([, value]) => value)
  return (
    <div class="card stack padded">
      <RunHeading title={titleOf(run)} detail={dotted(moment(run.createdAt), t.stages[run.stage], run.id)}>
        <Standing run={run} />
      </RunHeading>
      <div class="stack tight">
        {facts.map(([title = '', value]) => (
          <Part key={title} title={title}>
            <code>{value}</code>
          </Part>
        ))}
        {!run.running && (
          <Part title={t.next}>
            <ServerText gloss={nextGloss(run)}>{run.next}</ServerText>
          </Part>
        )}
      </div>
    </div>
  )
}

export function ReprolabRun({ id }: { id: string }): VNode {
  const path = `${RUNS}/${id}`
  const resource = useResource<Proof>(path, { everyMs: 3000 })
  return (
    <>
      <BackLink to="reprolab" />
      <Loaded resource={resource}>
        {(run) => (
          <>
            <Overview run={run} />
            {run.suspicions.length > 0 && <Suspicions suspicions={run.suspicions} />}
            <Card title={words().gates}>
              <ul class="rows">
                {GATES.map((name) => (
                  <GateRow
                    key={`${name} ${run.gates[name]?.finishedAt}`}
                    name={name}
                    gate={run.gates[name]}
                    isRunning={run.running === `verify-${name}`}
                    runPath={path}
                  />
                ))}
              </ul>
            </Card>
            {run.test && <Patch key={run.test.sha256} name="test" patch={run.test} runPath={path} />}
            {run.fix && <Patch key={run.fix.sha256} name="fix" patch={run.fix} runPath={path} />}
            {run.report && <Report staleBecause={run.report.staleBecause} runPath={path} />}
          </>
        )}
      </Loaded>
    </>
  )
}
