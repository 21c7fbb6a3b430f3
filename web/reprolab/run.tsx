import type { VNode } from 'preact'
import { messageIn } from '../../common/message.ts'
import { type GateName, type Proof } from '../api/shapes.ts'
import { useResource } from '../api/use-resource.ts'
import { dotted, moment } from '../lib/format.ts'
import { Card, Part } from '../ui/card.tsx'
import { Loaded } from '../ui/loaded.tsx'
import { BackLink, RunHeading } from '../ui/runs.tsx'
import { Said } from '../ui/said.tsx'
import { Notice } from '../ui/tone.tsx'
import { GateRow } from './gate.tsx'
import { Patch } from './patch.tsx'
import { Replay } from './replay.tsx'
import { Report } from './report.tsx'
import { Command } from './sentences.tsx'
import { commandLine, GATES, RUNS, Standing, titleOf } from './summary.tsx'
import { Suspicions } from './suspicions.tsx'
import { words } from './words.ts'

const COMMANDS = ['setup', 'target', 'suite'] as const

function Fact({
  title,
  value,
  note,
}: {
  title: string
  value: string
  note?: string | false | undefined
}): VNode | null {
  if (!value) return null
  return (
    <Part title={title}>
      <p>
        <code>{value}</code> {note && <span class="muted">{note}</span>}
      </p>
    </Part>
  )
}

function Overview({ run }: { run: Proof }): VNode {
  const t = words()
  const { commands, stopped, nextCommand } = run
  // `prove` and `replay` pass through the stages by themselves.
  const stage = run.mode === 'steps' && t.stages[run.stage]
  return (
    <div class="card stack padded overview">
      <RunHeading title={titleOf(run)} detail={dotted(moment(run.createdAt), stage, run.id)}>
        <Standing run={run} />
      </RunHeading>
      {stopped && (
        <Notice tone="warn">
          <Said message={messageIn(stopped, 'message')} />
        </Notice>
      )}
      <div class="stack tight">
        <Fact title={t.repository} value={run.repo} />
        <Fact title={t.baseline} value={run.baseline} />
        {COMMANDS.map((name) => (
          <Fact
            key={name}
            title={t.commands[name]}
            value={commandLine(commands?.[name] ?? [])}
            note={commands?.inferred?.includes(name) && t.inferred}
          />
        ))}
        <Fact title={t.folder} value={commands?.cwd ?? ''} />
        {!run.running && (
          <Part title={t.next}>
            <Said message={messageIn(run, 'next')} />
            {nextCommand && <Command>{nextCommand}</Command>}
          </Part>
        )}
      </div>
    </div>
  )
}

function gateUnderWay({ running, mode, gates }: Proof): GateName | undefined {
  return GATES.find((name) => (running === mode ? !gates[name] : running === `verify-${name}`))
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
            {run.replay && <Replay replay={run.replay} />}
            {run.suspicions.length > 0 && <Suspicions suspicions={run.suspicions} />}
            <Card title={words().gates}>
              <ul class="rows">
                {GATES.map((name) => (
                  <GateRow
                    key={`${name} ${run.gates[name]?.finishedAt}`}
                    name={name}
                    gate={run.gates[name]}
                    isRunning={name === gateUnderWay(run)}
                    runPath={path}
                  />
                ))}
              </ul>
            </Card>
            {run.test && <Patch key={run.test.sha256} name="test" patch={run.test} runPath={path} />}
            {run.fix && <Patch key={run.fix.sha256} name="fix" patch={run.fix} runPath={path} />}
            {run.report && <Report state={run.report} runPath={path} />}
          </>
        )}
      </Loaded>
    </>
  )
}
