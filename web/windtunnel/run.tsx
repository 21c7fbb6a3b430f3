import type { VNode } from 'preact'
import { change, download } from '../api/client.ts'
import type { Run } from '../api/shapes.ts'
import { useResource } from '../api/use-resource.ts'
import { dotted, duration } from '../lib/format.ts'
import { Action } from '../ui/action.tsx'
import { BackLink, Card, Empty, Loaded, Notice } from '../ui/parts.tsx'
import { Case } from './case.tsx'
import { describeRun, isOver, RUNS, StateBadge, titleOf } from './summary.tsx'
import { type LiveCase, useLiveCases } from './use-live-cases.ts'
import { words } from './words.ts'

const FORMATS = [
  { format: 'md', name: 'Markdown', extension: 'md' },
  { format: 'junit', name: 'JUnit', extension: 'xml' },
  { format: 'json', name: 'JSON', extension: 'json' },
]

function Downloads({ id }: { id: string }): VNode {
  return (
    <>
      <span class="detail">{words().download}</span>
      {FORMATS.map(({ format, name, extension }) => (
        <Action
          key={format}
          run={() => download(`${RUNS}/${id}/report?format=${format}`, `windtunnel-${id}.${extension}`)}
        >
          {name}
        </Action>
      ))}
    </>
  )
}

function RunDetails({ run }: { run: Run }): VNode {
  const t = words()
  const { id, report, progress, error } = run
  const isUnderWay = !isOver(run)
  const live = useLiveCases(id, isUnderWay)
  const cases = Object.entries<LiveCase>(report?.cases ?? live)
  return (
    <>
      <div class="card stack padded">
        <div class="spread">
          <div>
            <h2 class="title">{titleOf(run)}</h2>
            <p class="muted">{dotted(describeRun(run), report && duration(report.durationMs))}</p>
          </div>
          <span role="status" class="standing">
            <StateBadge state={run.status} />
          </span>
          {isUnderWay && <Action run={() => change('POST', `${RUNS}/${id}/cancel`)}>{t.cancel}</Action>}
        </div>
        {isUnderWay && <progress aria-label={t.cases} max={progress.total || 1} value={progress.done} />}
        {error && <Notice tone="crit">{error.message}</Notice>}
        {report && (
          <p class="detail">
            {t.networks[report.isolation.network]} {report.isolation.note} {t.scripted}
          </p>
        )}
      </div>
      {(isUnderWay || report) && (
        <Card title={t.cases} actions={report && <Downloads id={id} />}>
          {cases.length === 0 && <Empty>{t.noCases}</Empty>}
          <ul class="rows">
            {cases.map(([index, one]) => (
              <Case key={index} one={one} />
            ))}
          </ul>
        </Card>
      )}
    </>
  )
}

export function WindtunnelRun({ id }: { id: string }): VNode {
  const resource = useResource<Run>(`${RUNS}/${id}`, { everyMs: 1000, until: isOver })
  return (
    <>
      <BackLink to="windtunnel" />
      <Loaded resource={resource}>{(run) => <RunDetails run={run} />}</Loaded>
    </>
  )
}
