/** L3: plays the case again while something goes wrong. */

import type { Call, Step } from '../cases/case.ts'
import { callsOf } from '../cases/steps.ts'
import { type Check, type CheckFinding, check, fail } from '../check.ts'
import { badCalls, checkBadCalls } from '../checks/bad-arguments.ts'
import { describeTurn } from '../checks/behaviour.ts'
import { toolsUnderTest } from '../checks/contract.ts'
import { injection } from '../checks/injection-messages.ts'
import { STAGES, type Stage } from '../probe/protocol.ts'
import { callId, type Playback } from '../script/playback.ts'
import { cite, show } from '../support/text.ts'
import { injectConcurrency } from './concurrency.ts'
import type { Trial } from './trial.ts'

const SHORT_TIMEOUT_MS = 50

/** The messages in which the model called tools, without the provider's faults. */
function messagesOf({ script }: Playback): (readonly Call[])[] {
  return script.flatMap((step) => (step.fault || callsOf(step).length === 0 ? [] : [callsOf(step)]))
}

const asScript = (messages: (readonly Call[])[]): Step[] => messages.map((calls) => ({ calls }))

/** Judges the calls whose signal was aborted while they ran. */
export function checkStopped(id: 'L3.cancel' | 'L3.timeout', trial: Trial, { calls }: Playback): Check[] {
  const late = id === 'L3.cancel' ? injection.ignoresCancel : injection.ignoresTimeout
  return calls.flatMap(({ name, result }) => {
    if (result?.stoppedInTime === undefined) return []
    return check(id, [!result.stoppedInTime && fail(late({ tool: show(name), ms: trial.stopWithinMs }))])
  })
}

async function injectArguments(trial: Trial, sealed: boolean): Promise<void> {
  // In Messages, arguments that are not an object spoil the whole reply, so no tool ever gets them.
  const calls = toolsUnderTest(trial.case, trial.catalogue)
    .flatMap(badCalls)
    .filter(({ id }) => id !== 'L3.malformed' || !trial.dsh.speaksMessages)
  if (calls.length === 0) return
  // Under the seal it is safe to approve, and that lets a call get as far as validation.
  const script = [{ calls: calls.map(({ tool, args }) => ({ call: tool, args, approve: sealed || undefined })) }]
  const playback = await trial.play(script, sealed ? { kind: 'seal' } : undefined)
  const results = playback.calls.map(({ result }) => result)
  trial.record(checkBadCalls(calls, results))
}

/** Keeps an `args` function from seeing the result of the call that is put before the script. */
function shifted({ args, ...call }: Call): Call {
  return { ...call, args: typeof args === 'function' ? (results) => args(results.slice(1)) : args }
}

function exceptionFindings(stage: Stage, playback: Playback, original: Playback): (CheckFinding | false | undefined)[] {
  const [struck, ...later] = playback.calls
  // In the last stage the body has run, so a later call may rightly answer otherwise.
  const comparable = stage === 'tools/post-execute' ? [] : later
  const broken = comparable.find(({ result }, at) => result?.isError && !original.calls[at]?.result?.isError)
  return [
    !struck?.result?.isError && fail(injection.swallowed({ stage })),
    playback.turn?.kind !== 'completed' && fail(injection.endedTurn({ stage, ending: describeTurn(playback) })),
    broken && fail(injection.brokeLater({ stage, tool: show(broken.name), error: cite(broken.result?.text) })),
  ]
}

async function injectException(trial: Trial, original: Playback): Promise<void> {
  const messages = messagesOf(original)
  const script = asScript([messages.flat().slice(0, 1), ...messages.map((calls) => calls.map(shifted))])
  const checks: Check[][] = []
  for (const stage of STAGES) {
    await trial.startOver()
    const playback = await trial.play(script, { kind: 'throw', stage, callId: callId(1) })
    if (playback.calls[0]?.result?.injected)
      checks.push(check('L3.exception', exceptionFindings(stage, playback, original)))
  }
  if (checks.length === 0) trial.untestable(injection.neverStruck())
  trial.record(...checks)
}

async function injectAbort(
  trial: Trial,
  original: Playback,
  kind: 'cancel' | 'timeout',
  afterMs: number,
): Promise<void> {
  const messages = messagesOf(original)
  const name = messages.flat().at(-1)?.call
  if (kind === 'timeout' && !trial.catalogue.tools.find((tool) => tool.name === name)?.timeoutMs) {
    return trial.record(check('L3.timeout', [fail(injection.noTimeout({ tool: show(name) }))]))
  }
  await trial.startOver()
  const playback = await trial.play(asScript(messages), { kind, callId: callId(messages.flat().length), afterMs })
  trial.record(checkStopped(`L3.${kind}`, trial, playback))
  if (playback.calls.at(-1)?.result?.stoppedInTime === undefined) {
    trial.untestable(injection.overTooSoon({ tool: show(name), kind }))
  }
}

/** Runs the injections that the case asks for. With `sealed`, no tool body runs. */
export async function inject(trial: Trial, original: Playback, sealed: boolean): Promise<void> {
  const { arguments: badArguments, exception, concurrency, cancel, timeout } = trial.case.inject ?? {}
  const delay = (setting: typeof cancel, usual: number): number =>
    typeof setting === 'object' ? setting.afterMs : usual
  const injections = [
    badArguments && (() => injectArguments(trial, sealed)),
    exception && (() => injectException(trial, original)),
    concurrency && (() => injectConcurrency(trial, original)),
    cancel && (() => injectAbort(trial, original, 'cancel', delay(cancel, 0))),
    timeout && (() => injectAbort(trial, original, 'timeout', delay(timeout, SHORT_TIMEOUT_MS))),
  ]
  for (const run of injections) if (run && !trial.abandoned) await run()
}
