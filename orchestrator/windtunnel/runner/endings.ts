/** Diagnoses a case that DSH did not see through. */

import pTimeout from 'p-timeout'
import type { Message } from '../../../common/message.ts'
import type { Exit } from '../../process/start.ts'
import { check, fail } from '../check.ts'
import { option } from '../messages.ts'
import { describeExit, show } from '../support/text.ts'
import { activity, ending } from './messages.ts'
import type { Trial } from './trial.ts'

const PING_LIMIT_MS = 2000

function whereabouts(trial: Trial): Message {
  const running = [...trial.dsh.recorder.playing.values()].flatMap(({ calls }) => calls).find(({ result }) => !result)
  return running ? activity.running({ name: show(running.name) }) : trial.activity
}

export async function diagnoseHang(trial: Trial, timeoutMs: number): Promise<void> {
  const facts = { activity: whereabouts(trial), ms: timeoutMs }
  const pong = await pTimeout(trial.dsh.probe.ping(), {
    milliseconds: PING_LIMIT_MS,
    fallback: () => 'silent',
  }).catch(() => undefined)
  const limit = trial.case.timeoutMs ? ending.limitOfCase() : option.timeoutMs()
  const message = pong === 'silent' ? ending.blocked(facts) : ending.pending({ ...facts, limit })
  trial.record(check('L0.hang', [fail(message, trial.dsh.takeStderr())]))
}

function explainCrash(trial: Trial, exit: Exit): Message {
  const { exitNotice } = trial.dsh
  const facts = { exit: describeExit(exit), activity: whereabouts(trial) }
  if (!exitNotice) return ending.crashed(facts)
  return exitNotice.from
    ? ending.calledExit({ ...facts, place: exitNotice.from })
    : ending.shutDown({ activity: facts.activity })
}

export async function diagnoseCrash(trial: Trial): Promise<void> {
  const exit = await trial.dsh.process.exited
  trial.record(check('L0.crash', [fail(explainCrash(trial, exit), trial.dsh.takeStderr())]))
}
