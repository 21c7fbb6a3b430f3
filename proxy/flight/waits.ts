// The two places where a job waits. Neither makes a model call, and both end when the server stops.
import * as Effect from 'effect/Effect'
import { awakeNow } from '../link/timing.ts'
import type { Upstream } from '../upstream/upstream.ts'
import type { Gate, Passage } from './gate.ts'

/** A wait as the user sees it. */
export interface Wait {
  /** By the wall clock. Null where it depends on other requests. */
  until: number | null
  isQueued: boolean
  /** For "Retry now". */
  end(): void
}

export interface WaitHooks {
  draining: AbortSignal
  show: (wait: Wait | undefined) => void
}

/** Runs `begin`, and undoes it, by the function that it returns, however the wait ends. */
function waiting<Result>(
  { draining, show }: WaitHooks,
  whenDraining: Result,
  begin: (finish: (result: Result) => void) => () => void,
): Effect.Effect<Result> {
  return Effect.callback<Result>((resume) => {
    let isOver = false
    let undo: (() => void) | undefined
    const stop = (): void => {
      isOver = true
      show(undefined)
      draining.removeEventListener('abort', onDrain)
      undo?.()
      undo = undefined
    }
    const finish = (result: Result): void => {
      if (isOver) return
      stop()
      resume(Effect.succeed(result))
    }
    const onDrain = (): void => finish(whenDraining)
    draining.addEventListener('abort', onDrain)
    undo = begin(finish)
    if (isOver) stop()
    return Effect.sync(stop)
  })
}

export type BackoffEnd = 'time' | 'link' | 'user'

/** Keeps the heartbeats probing meanwhile. A returning link ends the wait, but not before `floorMs`; the user can. */
export function backOff(
  delayMs: number,
  floorMs: number,
  upstreams: readonly Upstream[],
  hooks: WaitHooks,
): Effect.Effect<BackoffEnd> {
  return waiting<BackoffEnd>(hooks, 'time', (finish) => {
    const startedAt = awakeNow()
    // Later, so that the next attempt sees the state of a link that is announcing its return.
    const onReturn = (): void => queueMicrotask(() => awakeNow() - startedAt >= floorMs && finish('link'))
    hooks.show({
      until: Math.round(Date.now() + delayMs),
      isQueued: false,
      end: () => queueMicrotask(() => finish('user')),
    })
    // Timers may fire a millisecond early, which would break the floor.
    const timer = setTimeout(finish, Math.ceil(delayMs) + 1, 'time')
    for (const { link } of upstreams) link.on('return', onReturn)
    const unwatchers = upstreams.map(({ heartbeat }) => heartbeat.watch())
    return () => {
      clearTimeout(timer)
      for (const { link } of upstreams) link.off('return', onReturn)
      for (const unwatch of unwatchers) unwatch()
    }
  })
}

/** Resolves to the function that leaves the gate, or to undefined if `limitMs` passes first. */
export function queueAt(
  gate: Gate,
  place: number,
  limitMs: number,
  hooks: WaitHooks & { onRetryNow(): void },
): Effect.Effect<((passage?: Passage) => void) | undefined> {
  return waiting<((passage?: Passage) => void) | undefined>(hooks, undefined, (finish) => {
    const end = (): void => {
      hooks.onRetryNow()
      gate.tryNow()
    }
    hooks.show({ until: gate.closedForMs > 0 ? Math.round(Date.now() + gate.closedForMs) : null, isQueued: true, end })
    const timer = setTimeout(finish, limitMs, undefined)
    let isWaiting = true
    const leaveQueue = gate.enter({ place, admit: (leave) => (isWaiting ? finish(leave) : leave()) })
    return () => {
      isWaiting = false
      clearTimeout(timer)
      leaveQueue()
    }
  })
}
