import type { Git } from '../git/git.ts'
import type { Observation } from '../lab/bench.ts'
import type { Lab } from '../lab/lab.ts'
import type { Accepted, Cause, Finding, Gate, Plan } from '../records.ts'

export type Judgement = Pick<
  Gate,
  'outcome' | 'cause' | 'summary' | 'detail' | 'tests' | 'ran' | 'ablation' | 'tolerated'
>

/** What a gate works with. The sides are tree ids. */
export interface Trial {
  lab: Lab
  git: Git
  plan: Plan
  accepted: Accepted
  repeats: number
  baseline: string
  control: string
  candidate: string
}

type Extras = Partial<Omit<Judgement, 'outcome' | 'cause' | 'summary'>>

export function passed(summary: string, extras?: Extras): Judgement {
  return { outcome: 'passed', summary, tests: [], ...extras }
}

export function refuted(cause: Cause, summary: string, extras?: Extras): Judgement {
  return { outcome: 'refuted', cause, summary, tests: [], ...extras }
}

export function inconclusive(cause: Cause, summary: string, extras?: Extras): Judgement {
  return { outcome: 'inconclusive', cause, summary, tests: [], ...extras }
}

export function flaky(tests: readonly Finding[]): Judgement {
  return inconclusive('flaky', 'The same code gave different results, so the test is flaky.', { tests })
}

export function exitCodeOnly({ excerpt }: Observation): Judgement {
  const advice = 'Have it write TAP, or JUnit XML with --junit, or accept this weaker evidence with --accept-exit-code.'
  return inconclusive('exit-code-only', `The command gave only an exit code, and no test results. ${advice}`, {
    detail: excerpt,
  })
}

export function exitCodeDisagrees({ attempt, excerpt }: Observation, reported: string): Judgement {
  const ending = attempt.signal ? `was ended by ${attempt.signal}` : `exited with ${attempt.exitCode}`
  return inconclusive('exit-code-disagrees', `The runner reported ${reported}, but the command ${ending}.`, {
    detail: excerpt,
  })
}
