// What the list of runs and the page of one run both say.
import type { VNode } from 'preact'
import type { GateName, ProofSummary } from '../api/shapes.ts'
import { Badge } from '../ui/tone.tsx'
import { words } from './words.ts'

export const RUNS = '/api/reprolab/runs'
export const GATES: GateName[] = ['red', 'green', 'regression']
export const TONES = { proven: 'ok', passed: 'ok', refuted: 'crit', inconclusive: 'warn', none: 'idle' } as const

/** Quoted as the terminal shows it, so that it means the same when it is pasted into a shell. */
export function commandLine(argv: readonly string[]): string {
  return argv.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`)).join(' ')
}

export function titleOf({ repo, baseline, mode }: ProofSummary): string {
  const title = `${repo.split(/[\\/]/).at(-1)} @ ${baseline.slice(0, 7)}`
  return mode === 'replay' ? words().replayOf(title) : title
}

/** A run with gates still to come has no verdict worth showing: it would be "inconclusive" all the way. */
export function Standing({ run: { running, stopped, replay, verdict, stage, gates } }: { run: ProofSummary }): VNode {
  const t = words()
  if (running) return <Badge tone="busy">{t.running(running)}</Badge>
  if (stopped) return <Badge tone="warn">{t.stops[stopped.how]}</Badge>
  if (verdict === 'proven' && replay?.differences?.length) return <Badge tone="crit">{t.differs}</Badge>
  const hasTrouble = GATES.some((name) => gates[name] && gates[name].outcome !== 'passed')
  const isDecided = verdict && (verdict === 'proven' || hasTrouble || stage === 'reported')
  return isDecided ? (
    <Badge tone={TONES[verdict]}>{t.verdicts[verdict]}</Badge>
  ) : (
    <Badge tone="idle">{t.stages[stage]}</Badge>
  )
}
