/** Diagnoses a case that DSH did not see through. */

import pTimeout from 'p-timeout'
import type { Exit } from '../../process/start.ts'
import { check, fail } from '../check.ts'
import { describeExit, show } from '../support/text.ts'
import type { Trial } from './trial.ts'

const PING_LIMIT_MS = 2000

function whereabouts({ dsh, activity }: Trial): string {
  const running = [...dsh.recorder.playing.values()].flatMap(({ calls }) => calls).find(({ result }) => !result)
  return running ? `running ${show(running.name)}` : activity
}

export async function diagnoseHang(trial: Trial, timeoutMs: number): Promise<void> {
  const where = whereabouts(trial)
  const pong = await pTimeout(trial.dsh.probe.ping(), {
    milliseconds: PING_LIMIT_MS,
    fallback: () => 'silent',
  }).catch(() => undefined)
  const advice =
    pong === 'silent'
      ? 'Its event loop is blocked: look for an endless loop.'
      : `Make the pending promise settle, or raise ${trial.case.timeoutMs ? "the case's timeoutMs" : '--timeout'}.`
  const message = `DSH was still ${where} after ${timeoutMs} ms. ${advice}`
  trial.record(check('L0.hang', [fail(message, trial.dsh.takeStderr())]))
}

function explainCrash(trial: Trial, exit: Exit): string {
  const { exitNotice } = trial.dsh
  const when = `while ${whereabouts(trial)}`
  if (exitNotice && !exitNotice.from) return `DSH was shut down ${when}. Do not signal the process or call appExit.`
  const advice = exitNotice
    ? `Throw an error instead of calling process.exit at ${exitNotice.from}.`
    : 'Catch errors in callbacks, and await or catch every promise.'
  return `DSH ${describeExit(exit)} ${when}. ${advice}`
}

export async function diagnoseCrash(trial: Trial): Promise<void> {
  const exit = await trial.dsh.process.exited
  trial.record(check('L0.crash', [fail(explainCrash(trial, exit), trial.dsh.takeStderr())]))
}
