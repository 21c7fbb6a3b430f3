import * as Effect from 'effect/Effect'
import type { Itinerary } from './itinerary.ts'
import type { Progress } from './progress.ts'

export interface Pause {
  delayMs: number
  /** From `Retry-After`. A returning link does not end the wait before this; the user can. */
  floorMs: number
  itinerary: Itinerary
  progress: Progress
  draining: AbortSignal
}

/** The wait between two attempts. It makes no model call, and keeps the heartbeat probing. */
export function wait({ delayMs, floorMs, itinerary, progress, draining }: Pause): Effect.Effect<void> {
  const startedAt = performance.now()
  const { promise: woken, resolve: wake } = Promise.withResolvers<void>()
  const onWake = (): void => wake()
  const onReturn = (): void => {
    if (performance.now() - startedAt >= floorMs) wake()
  }

  const listen = Effect.sync(() => {
    progress.wake = onWake
    progress.nextAttemptAt = Math.round(Date.now() + delayMs)
    draining.addEventListener('abort', onWake)
    for (const { link } of itinerary.upstreams) link.on('return', onReturn)
    return itinerary.upstreams.map(({ heartbeat }) => heartbeat.watch())
  })
  const stopListening = (unwatchers: (() => void)[]): Effect.Effect<void> =>
    Effect.sync(() => {
      progress.wake = undefined
      progress.nextAttemptAt = null
      draining.removeEventListener('abort', onWake)
      for (const { link } of itinerary.upstreams) link.off('return', onReturn)
      for (const unwatch of unwatchers) unwatch()
    })

  // Timers may fire a millisecond early, and a floor is a floor.
  const elapsed = Effect.sleep(Math.ceil(delayMs) + 1)
  return Effect.acquireUseRelease(
    listen,
    () =>
      Effect.raceFirst(
        Effect.promise(() => woken),
        elapsed,
      ),
    stopListening,
  )
}
