// A step that does not reach its end leaves a record of why, so that its run does not look as if it were still on its way.
import { causeOf, UserError } from '../../../common/errors.ts'
import { localize, type Message } from '../../../common/message.ts'
import { scrubberFor } from '../secrets.ts'
import { stopSays } from './messages.ts'
import type { Run, Stopped } from './run.ts'
import type { Session } from './session.ts'

const stopped = (step: string, how: Stopped['how'], message: Message): Stopped => ({
  step,
  how,
  ...localize({ message }),
})

/** Recorded before the work begins, since a process that is killed can record nothing. */
export const lost = (step: string): Stopped => stopped(step, 'lost', stopSays.lost({ step }))

function explain(error: unknown, step: string, { signal, env }: Session['caller']): Stopped {
  if (signal.aborted) {
    const { reason } = signal
    const isSignal = typeof reason === 'string' && reason.startsWith('SIG')
    return stopped(step, 'cancelled', isSignal ? stopSays.signal({ step, signal: reason }) : stopSays.closed({ step }))
  }
  const cause = scrubberFor(env).message(causeOf(error))
  return error instanceof UserError
    ? stopped(step, 'refused', cause)
    : stopped(step, 'failed', stopSays.failed({ step, cause }))
}

export async function recordingStop<T>(session: Session, step: string, work: () => Promise<T>): Promise<T> {
  const { caller, lease, store } = session
  await session.update({ stopped: lost(step) })
  try {
    const result = await work()
    await session.update({ stopped: null })
    return result
  } catch (error) {
    // Otherwise the lock is lost or `abort` has asked for it, and the run is another process's to write.
    if (caller.signal.aborted || !lease.signal.aborted) {
      // A full disk must not hide the error that the user is about to read.
      await store.save({ ...session.run, stopped: explain(error, step, caller) }).catch(() => {})
    }
    throw error
  }
}

/** For a run in which no step is under way. The first release recorded no stop, but a `prove` that ends has a report. */
export function stopOf(run: Run): Stopped | null {
  if (run.stopped !== undefined) return run.stopped
  return run.mode !== 'steps' && run.trees === 'none' && !run.report && !run.aborted ? lost(run.mode) : null
}
