// What the list of runs and the page of one run both say.
import type { VNode } from 'preact'
import type { CaseReport, Run } from '../api/shapes.ts'
import { dotted, moment } from '../lib/format.ts'
import { Badge, type Tone } from '../ui/tone.tsx'
import { words } from './words.ts'

export const RUNS = '/api/windtunnel/runs'

export type State = Run['status'] | CaseReport['status'] | 'stopped' | 'unfinished'

const TONES: Record<State, Tone> = {
  queued: 'idle',
  running: 'busy',
  passed: 'ok',
  failed: 'crit',
  error: 'warn',
  interrupted: 'warn',
  cancelled: 'idle',
  skipped: 'idle',
  stopped: 'warn',
  unfinished: 'idle',
}

const COUNTED = ['passed', 'failed', 'error', 'skipped', 'warnings'] as const

export function StateBadge({ state }: { state: State }): VNode {
  return <Badge tone={TONES[state]}>{words().states[state]}</Badge>
}

export function isOver({ status }: Run): boolean {
  return status !== 'queued' && status !== 'running'
}

export function titleOf({ options: { paths = [], plugin, filter } }: Pick<Run, 'options'>): string {
  return dotted(dotted(...paths, plugin) || words().everyCase, filter && `“${filter}”`)
}

export function describeRun({ createdAt, summary, waitingFor, progress: { done, total } }: Run): string {
  const t = words()
  const counts = summary
    ? COUNTED.map((name) => summary[name] > 0 && t.counts[name](summary[name]))
    : [total > 0 && t.progress(done, total)]
  return dotted(moment(createdAt), ...counts, waitingFor && t.runsAhead(waitingFor.runs))
}
