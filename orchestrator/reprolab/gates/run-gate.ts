import { UserError } from '../../../common/errors.ts'
import { frozenPlan } from '../inputs/set-inputs.ts'
import { Lab, SetupFailure } from '../lab/lab.ts'
import { type Attempt, GATE_NAMES, type Gate, type GateName, inputsHash } from '../records.ts'
import { describeAttempt } from '../report/wording.ts'
import { gateOf, type Run, voidGatesFrom } from '../runs/run.ts'
import type { Session } from '../runs/session.ts'
import { ablate } from './ablation.ts'
import { verifyGreen } from './green.ts'
import { inconclusive, type Judgement, type Trial } from './judgement.ts'
import { verifyRed } from './red.ts'
import { verifyRegression } from './regression.ts'

export interface GateOptions {
  ablate?: boolean | undefined
}

export function openLab(session: Session): Lab {
  const { repository, run, caller, store, lease } = session
  return new Lab({
    repository,
    baseline: run.baseline,
    plan: frozenPlan(session),
    config: run.config,
    env: caller.env,
    outputFolder: store.outputFolder,
    scratch: lease.scratch,
    treeId: lease.token,
    signal: lease.signal,
    onAttempt: (attempt) => caller.progress(`${attempt.side} ${attempt.command}: ${describeAttempt(attempt)}`),
  })
}

async function judge(name: GateName, trial: Trial, red: Gate | undefined, options: GateOptions): Promise<Judgement> {
  if (name === 'red' || !red) return verifyRed(trial)
  if (name === 'regression') {
    if (trial.plan.suite) return verifyRegression(trial, trial.plan.suite)
    throw new UserError('Name the command that runs the whole suite, such as --suite "npm test".', { code: 'no_suite' })
  }
  const green = await verifyGreen(trial, red)
  return options.ablate && green.outcome === 'passed' ? { ...green, ablation: await ablate(trial, red) } : green
}

function explainSetup(error: unknown): Judgement {
  if (!(error instanceof SetupFailure)) throw error
  const { attempt, startError, excerpt } = error.observation
  const summary = `The set-up command ${attempt.timedOut ? 'ran out of time' : 'failed'} in the ${attempt.side} tree.`
  return inconclusive('setup-failed', summary, { detail: startError ?? excerpt })
}

/** Otherwise a flaky test could be run again and again until it went red and then green. */
function heldToHistory(judgement: Judgement, hash: string, { gates, voided }: Run): Judgement {
  const contrary = [...voided, ...gates].find(
    (gate) => gate.inputsHash === hash && (gate.outcome === 'refuted' || gate.cause === 'flaky'),
  )
  if (judgement.outcome !== 'passed' || !contrary) return judgement
  const summary = 'The same inputs gave another result earlier in this run, so the test is flaky.'
  const advice = 'If the machine was at fault, start a new run.'
  return inconclusive('flaky', `${summary} ${advice}`, {
    tests: contrary.tests.length > 0 ? contrary.tests : judgement.tests,
  })
}

function evidenceOf(attempts: Attempt[]): Gate['evidence'] {
  const first = attempts.find(({ command }) => command !== 'setup')
  return first?.counts ? 'per-test' : 'exit-code'
}

/** Runs one gate and records it in place of its last result. The gates after it are void. */
export async function runGate(session: Session, lab: Lab, name: GateName, options: GateOptions = {}): Promise<Gate> {
  const { run, repository } = session
  const trial: Trial = {
    lab,
    git: repository.git,
    plan: frozenPlan(session),
    accepted: run.accepted,
    repeats: run.config.repeats,
    baseline: run.baseline,
    control: await session.controlTree(),
    candidate: await session.candidateTree(),
  }
  const judgement = await judge(name, trial, gateOf(run, 'red'), options).catch(explainSetup)
  const attempts = lab.takeAttempts()
  const hash = inputsHash(name, run)
  const gate: Gate = {
    name,
    ...heldToHistory(judgement, hash, run),
    evidence: evidenceOf(attempts),
    inputsHash: hash,
    finishedAt: new Date().toISOString(),
    attempts,
  }
  const { gates, voided } = voidGatesFrom(run, GATE_NAMES.indexOf(name))
  await session.update({ gates: [...gates, gate], voided })
  return gate
}
