import { localize, messageIn } from '../../../common/message.ts'
import { MUTATE_MS } from '../config.ts'
import { noSuite } from '../inputs/infer.ts'
import { frozenPlan } from '../inputs/set-inputs.ts'
import { sortChanges, withTestsOf } from '../inputs/sort-changes.ts'
import { cleanTrees, SetupFailure } from '../lab/lab.ts'
import { type Attempt, GATE_NAMES, type Gate, type GateName, inputsHash, type Suspicion } from '../records.ts'
import { attemptWords } from '../report/messages.ts'
import { describeAttempt } from '../report/wording.ts'
import { gateOf, type Run, voidGatesFrom } from '../runs/run.ts'
import type { Session } from '../runs/session.ts'
import { scrubberFor } from '../secrets.ts'
import { codeOfFix } from '../suspicions/changed-code.ts'
import { readSuspicions } from '../suspicions/index.ts'
import { mutate } from '../suspicions/mutants.ts'
import { ablate } from './ablation.ts'
import { verifyGreen } from './green.ts'
import { type GateContext, inconclusive, type Judgement, refuted } from './judgement.ts'
import { greenSays, obstacles } from './messages.ts'
import { verifyRed } from './red.ts'
import { verifyRegression } from './regression.ts'
import { withLocalizedNote } from './tally.ts'

const MOST_SUSPICIONS = 100

const isProbe = ({ side, command }: Attempt): boolean =>
  side === 'mutated' || side === 'old-tests' || command === 'coverage'

export interface GateOptions {
  ablate?: boolean | undefined
  mutate?: boolean | undefined
}

async function contextOf(session: Session, attempts: Attempt[]): Promise<GateContext> {
  const { repository, run, caller, store, lease } = session
  const { trees } = repository
  const { baseline, config, accepted } = run
  const plan = frozenPlan(session)
  const inCleanTree = cleanTrees({
    repository,
    baseline,
    plan,
    config,
    env: caller.env,
    outputFolder: store.outputFolder,
    scratch: lease.scratch,
    treeId: lease.token,
    signal: lease.signal,
    onAttempt(attempt) {
      attempts.push(attempt)
      caller.progress(
        attemptWords.progress({ side: attempt.side, command: attempt.command, result: describeAttempt(attempt) }),
      )
    },
  })
  const [control, candidate] = [await session.controlTree(), await session.candidateTree()]
  const { repeats, mutateMs = MUTATE_MS } = config
  const backwards: [string, string] = [candidate, baseline]
  const withOldTests = async (): Promise<string> =>
    withTestsOf(trees, backwards, await sortChanges(trees, backwards, plan))
  return { inCleanTree, trees, plan, accepted, repeats, mutateMs, baseline, control, candidate, withOldTests }
}

async function judge(
  name: GateName,
  context: GateContext,
  red: Gate | undefined,
  options: GateOptions,
): Promise<Judgement> {
  if (name === 'red' || !red) return verifyRed(context)
  if (name === 'regression') {
    if (context.plan.suite) return verifyRegression(context, context.plan.suite)
    throw noSuite()
  }
  // Not run, since a test that passed on the very tree where it failed would prove nothing.
  if (context.control === context.candidate) return refuted('empty-fix', greenSays.emptyFix())
  const fix = await codeOfFix(context)
  const green = await verifyGreen(context, red, fix)
  if (green.outcome !== 'passed') return green
  const ablation = options.ablate && { ablation: await ablate(context, [red, green]) }
  const mutation = options.mutate ? await mutate(context, fix, [red, green]) : {}
  const suspicions = [await readSuspicions(context, fix, red), green.suspicions ?? [], mutation.suspicions ?? []].flat()
  return { ...green, ...ablation, ...mutation, suspicions }
}

function explainSetup(error: unknown): Judgement {
  if (!(error instanceof SetupFailure)) throw error
  const { attempt, startError, excerpt } = error.observation
  const summary = obstacles[attempt.timedOut ? 'setupOutOfTime' : 'setupFailed']({ side: attempt.side })
  return inconclusive('setup-failed', summary, { detail: startError ?? excerpt })
}

/** A pass does not count where the same inputs failed earlier, or a flaky test could be rerun until it passed. */
function checkedAgainstHistory(judgement: Judgement, hash: string, { gates, voided }: Run): Judgement {
  const contrary = [...voided, ...gates].find(
    (gate) => gate.inputsHash === hash && (gate.outcome === 'refuted' || gate.cause === 'flaky'),
  )
  if (judgement.outcome !== 'passed' || !contrary) return judgement
  return inconclusive('flaky', obstacles.flakyEarlier(), {
    tests: contrary.tests.length > 0 ? contrary.tests : judgement.tests,
  })
}

function evidenceOf(attempts: Attempt[], red: Gate | undefined): Gate['evidence'] {
  if (attempts.length === 0 && red) return red.evidence
  const first = attempts.find(({ command }) => command !== 'setup')
  return first?.counts ? 'per-test' : 'exit-code'
}

/** Runs one gate and records it in place of its last result. The gates after it are void. */
export async function runGate(session: Session, name: GateName, options: GateOptions = {}): Promise<Gate> {
  const { run } = session
  const attempts: Attempt[] = []
  const judgement = await judge(name, await contextOf(session, attempts), gateOf(run, 'red'), options).catch(
    explainSetup,
  )
  const hash = inputsHash(name, run)
  // A suspicion quotes the patches, which may hold a secret.
  const scrubber = scrubberFor(session.caller.env)
  const scrubbed = (it: Suspicion): Suspicion => ({
    ...it,
    ...localize({ message: scrubber.message(messageIn(it, 'message')) }),
  })
  const checked = checkedAgainstHistory(judgement, hash, run)
  const gate: Gate = {
    name,
    ...checked,
    tests: checked.tests.map(withLocalizedNote),
    ...(judgement.suspicions && { suspicions: judgement.suspicions.slice(0, MOST_SUSPICIONS).map(scrubbed) }),
    evidence: evidenceOf(attempts, gateOf(run, 'red')),
    inputsHash: hash,
    finishedAt: new Date().toISOString(),
    attempts: attempts.filter((it) => !isProbe(it)),
    ...(attempts.some(isProbe) && { probes: attempts.filter(isProbe) }),
  }
  const { gates, voided } = voidGatesFrom(run, GATE_NAMES.indexOf(name))
  await session.update({ gates: [...gates, gate], voided })
  return gate
}
