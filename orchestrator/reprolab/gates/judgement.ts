import { localize, type Message, messageIn } from '../../../common/message.ts'
import type { TreeReader } from '../git/tree-reader.ts'
import type { CleanTree } from '../lab/clean-tree.ts'
import type { InCleanTree } from '../lab/lab.ts'
import type { Accepted, Cause, CitedTest, Gate, Plan } from '../records.ts'
import type { Observation } from '../runners/results.ts'
import { obstacles } from './messages.ts'
import { cite, setbacks, tallyOf } from './tally.ts'

export type Judgement = Omit<Gate, 'name' | 'evidence' | 'inputsHash' | 'finishedAt' | 'attempts' | 'probes'>

/** What a gate works with. The sides are tree ids. */
export interface GateContext {
  inCleanTree: InCleanTree
  trees: TreeReader
  plan: Plan
  accepted: Accepted
  repeats: number
  mutateMs: number
  baseline: string
  control: string
  candidate: string
  /** Makes the tree that has the fix, and the tests as they were at the baseline. */
  withOldTests(): Promise<string>
}

type Extras = Partial<Omit<Judgement, 'outcome' | 'cause' | 'summary' | 'localized'>>

export function passed(summary: Message, extras?: Extras): Judgement {
  return { outcome: 'passed', ...localize({ summary }), tests: [], ...extras }
}

export function refuted(cause: Cause, summary: Message, extras?: Extras): Judgement {
  return { outcome: 'refuted', cause, ...localize({ summary }), tests: [], ...extras }
}

export function inconclusive(cause: Cause, summary: Message, extras?: Extras): Judgement {
  return { outcome: 'inconclusive', cause, ...localize({ summary }), tests: [], ...extras }
}

export function reworded(judgement: Judgement, reword: (summary: Message) => Message): Judgement {
  return { ...judgement, ...localize({ summary: reword(messageIn(judgement, 'summary')) }) }
}

export function flaky(tests: readonly CitedTest[]): Judgement {
  return inconclusive('flaky', obstacles.flaky(), { tests })
}

/** Runs the target `repeats` times. It stops at an inconclusive run, which no repetition would mend. */
export async function repeatTarget(
  tree: CleanTree,
  { plan, repeats }: GateContext,
  judge: (seen: Observation) => Judgement,
): Promise<Judgement> {
  const first = await tree.run('target', plan.target)
  const judgement = judge(first)
  for (let done = 1; done < repeats && judgement.outcome !== 'inconclusive'; done++) {
    const next = await tree.run('target', plan.target)
    const again = judge(next)
    if (again.outcome === 'inconclusive') return again
    const unsteady = [...setbacks(tallyOf(first), tallyOf(next)), ...setbacks(tallyOf(next), tallyOf(first))]
    if (unsteady.length > 0 || again.outcome !== judgement.outcome) return flaky(cite(unsteady))
  }
  return judgement
}
