import type { VNode } from 'preact'
import { messageIn } from '../../common/message.ts'
import { change } from '../api/client.ts'
import type { RunWithReport } from '../api/shapes.ts'
import { useResource } from '../api/use-resource.ts'
import { linkTo } from '../lib/address.ts'
import { dotted, duration } from '../lib/format.ts'
import { Action } from '../ui/action.tsx'
import { Card, Empty } from '../ui/card.tsx'
import { Loaded } from '../ui/loaded.tsx'
import { Problem } from '../ui/problem.tsx'
import { BackLink, Downloads, RunHeading } from '../ui/runs.tsx'
import { Said } from '../ui/said.tsx'
import { Notice } from '../ui/tone.tsx'
import { Case } from './case.tsx'
import { fillForm } from './form.ts'
import { describeRun, isOver, RUNS, StateBadge, titleOf } from './summary.tsx'
import { type LiveCase, useLiveCases } from './use-live-cases.ts'
import { words } from './words.ts'

const FORMATS = [
  { format: 'md', label: 'Markdown', extension: 'md' },
  { format: 'junit', label: 'JUnit', extension: 'xml' },
  { format: 'json', label: 'JSON', extension: 'json' },
]

function reportsOf(id: string): { label: string; path: string; name: string }[] {
  return FORMATS.map(({ format, label, extension }) => ({
    label,
    path: `${RUNS}/${id}/report?format=${format}`,
    name: `windtunnel-${id}.${extension}`,
  }))
}

function edit({ options }: RunWithReport): void {
  fillForm(options)
  location.hash = linkTo('windtunnel')
}

function RunDetails({ run }: { run: RunWithReport }): VNode {
  const t = words()
  const { id, report, progress, error, waitingFor } = run
  const isUnderWay = !isOver(run)
  const live = useLiveCases(id, isUnderWay)
  const cases = Object.entries<LiveCase>(report?.cases ?? live)
  return (
    <>
      <div class="card stack padded run-summary">
        <RunHeading
          title={titleOf(run)}
          detail={dotted(describeRun(run), report && duration(report.durationMs))}
          action={
            isUnderWay ? (
              <Action run={() => change('POST', `${RUNS}/${id}/cancel`)}>{t.cancel}</Action>
            ) : (
              <button type="button" class="button" onClick={() => edit(run)}>
                {t.runAgain}
              </button>
            )
          }
        >
          <StateBadge state={run.status} />
        </RunHeading>
        {waitingFor && (
          <p>
            {t.waitingFor}{' '}
            <a class="link" href={linkTo('windtunnel', waitingFor.id)}>
              {titleOf(waitingFor)}
            </a>
          </p>
        )}
        {run.reason && (
          <Notice tone="warn">
            <Said message={messageIn(run, 'reason')} />
          </Notice>
        )}
        {run.status === 'running' && <progress aria-label={t.cases} max={progress.total || 1} value={progress.done} />}
        {error && (
          <Notice tone="crit">
            <Problem error={error} />
          </Notice>
        )}
        {report && (
          <div class="detail">
            <p>
              {t.networks[report.isolation.network]} <Said message={messageIn(report.isolation, 'note')} />
            </p>
            <p>{t.scripted}</p>
          </div>
        )}
      </div>
      {(run.status === 'running' || report) && (
        <Card title={t.cases} actions={report && <Downloads files={reportsOf(id)} />}>
          {cases.length === 0 && <Empty>{isUnderWay ? t.noCases : t.noneBegan}</Empty>}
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
  const resource = useResource<RunWithReport>(`${RUNS}/${id}`, { everyMs: 1000, until: isOver })
  return (
    <>
      <BackLink to="windtunnel" />
      <Loaded resource={resource}>{(run) => <RunDetails run={run} />}</Loaded>
    </>
  )
}
