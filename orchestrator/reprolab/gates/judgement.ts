import type { Git } from '../git/git.ts'
import type { Bench, Observation } from '../lab/bench.ts'
import type { Lab } from '../lab/lab.ts'
import type { Accepted, Argv, Cause, Finding, Gate, Plan } from '../records.ts'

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

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`
}

const NOT_INSTALLED =
  /command not found|: not found$|is not recognized as|Missing script|No module named pytest|can't open file|Could not find '/m
const NOT_LOADED = /Cannot find (module|package)|ModuleNotFoundError|ImportError|SyntaxError/

/** Why a run says nothing about the code, whichever gate asks. */
export function obstacle({ attempt, results, startError, excerpt: detail }: Observation): Judgement | undefined {
  if (startError) return inconclusive('missing-runner', 'The command could not be started.', { detail: startError })
  if (attempt.timedOut) {
    return inconclusive('timeout', 'The command ran out of time. If it is only slow, raise timeoutMs.', { detail })
  }
  if (results?.leaks.length) {
    const summary = 'Python loaded these files from the checkout instead of the clean tree, so it tested other code.'
    return inconclusive('wrong-code', summary, { detail: results.leaks.join('\n') })
  }
  if (results || attempt.exitCode === 0) return undefined
  if (attempt.exitCode === 126 || attempt.exitCode === 127 || NOT_INSTALLED.test(detail)) {
    const summary = 'The runner or its test file is missing. Install it in the checkout, or give a --setup command.'
    return inconclusive('missing-runner', summary, { detail })
  }
  return NOT_LOADED.test(detail) ? inconclusive('load-error', 'The code failed to load.', { detail }) : undefined
}

/** Why a runner that did start gave no whole account of any test. */
export function emptiness({ attempt, results, excerpt }: Observation): Judgement | undefined {
  if (!results || (results.complete && results.tests.some(({ status }) => status !== 'skipped'))) return undefined
  const detail = results.errors[0]?.message || excerpt
  const crashedAtOnce = !results.complete && results.tests.length === 0 && attempt.exitCode !== 0
  if (/No tests? (files )?found|ERROR: (file or directory )?not found/.test(excerpt)) {
    return inconclusive('no-tests', 'The runner found no test.', { detail })
  }
  if (results.errors.length > 0 || crashedAtOnce) {
    return inconclusive('load-error', 'No test ran, because the code or a hook failed first.', { detail })
  }
  return results.complete
    ? inconclusive('no-tests', 'No test ran: none was found, or all were skipped.', { detail })
    : inconclusive('exited-early', 'The runner stopped before it had finished its report.', { detail })
}

/** Runs the target up to `times` times. It stops once a run is inconclusive, which no repetition would mend. */
export async function repeatTarget(
  bench: Bench,
  target: Argv,
  times: number,
  judge: (seen: Observation) => Judgement,
): Promise<Judgement> {
  const first = judge(await bench.run('target', target))
  const signature = ({ outcome, tests }: Judgement): string =>
    JSON.stringify([outcome, tests.map(({ name }) => name).sort()])
  for (let done = 1; done < times && first.outcome !== 'inconclusive'; done++) {
    const next = judge(await bench.run('target', target))
    if (next.outcome === 'inconclusive') return next
    if (signature(next) !== signature(first)) return flaky(unsteady(first, next))
  }
  return first
}

/** The tests on which two runs disagree. A finding has a message only where its test did not pass. */
function unsteady(...runs: [Judgement, Judgement]): Finding[] {
  const [one, other] = runs.map(({ tests }) => tests.filter(({ message }) => message)) as [Finding[], Finding[]]
  const only = (these: Finding[], those: Finding[]): Finding[] =>
    these.filter(({ name }) => !those.some((finding) => finding.name === name))
  const differing = [...only(one, other), ...only(other, one)]
  return differing.length > 0 ? differing : one
}
