import * as Cause from 'effect/Cause'
import * as Effect from 'effect/Effect'
import * as Exit from 'effect/Exit'
import type { Services } from '../services.ts'
import { CANCELLED, type Ending, type Job, retryLoop } from './retry-loop.ts'

const CRASHED: Ending = {
  type: 'stopped',
  error: { status: 424, code: 'internal', message: 'Ballast failed on this request; its terminal has the details.' },
}

/** Runs a job through the retry loop. `onEnd` is called once, also after the returned function has cancelled it. */
export function startJob(job: Job, services: Services, onEnd: (ending: Ending) => void): () => void {
  const fiber = Effect.runFork(retryLoop(job, services))
  const cancel = (): void => fiber.interruptUnsafe()
  job.progress.cancel = cancel
  fiber.addObserver((exit) => {
    job.progress.cancel = undefined
    if (Exit.isSuccess(exit)) return onEnd(exit.value)
    if (Cause.hasInterruptsOnly(exit.cause)) return onEnd({ type: 'stopped', error: CANCELLED })
    services.warn(`A request failed inside Ballast: ${Cause.pretty(exit.cause)}`)
    onEnd(CRASHED)
  })
  return cancel
}
