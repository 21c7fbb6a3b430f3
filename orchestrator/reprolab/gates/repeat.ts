import type { Bench, Observation } from '../lab/bench.ts'
import type { Argv, Finding } from '../records.ts'
import { flaky, type Judgement } from './judgement.ts'
import { findings, setbacks, tallyOf } from './tally.ts'

/** The tests that fared worse in either run than in the other. */
function unsteadyTests(first: Observation, second: Observation): Finding[] {
  const [one, other] = [tallyOf(first), tallyOf(second)]
  return findings([...setbacks(one, other), ...setbacks(other, one)])
}

/** Runs the target up to `times` times. It stops once a run is inconclusive, which no repetition would mend. */
export async function repeatTarget(
  bench: Bench,
  target: Argv,
  times: number,
  judge: (seen: Observation) => Judgement,
): Promise<Judgement> {
  const first = await bench.run('target', target)
  const judgement = judge(first)
  for (let done = 1; done < times && judgement.outcome !== 'inconclusive'; done++) {
    const next = await bench.run('target', target)
    const again = judge(next)
    if (again.outcome === 'inconclusive') return again
    const unsteady = unsteadyTests(first, next)
    if (unsteady.length > 0 || again.outcome !== judgement.outcome) return flaky(unsteady)
  }
  return judgement
}
