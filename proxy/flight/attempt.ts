import * as Effect from 'effect/Effect'
import type { Failure } from '../failure.ts'
import type { LiveParams } from '../params/store.ts'
import { guarded, type Inspector } from '../reply/inspector.ts'
import type { Head } from '../reply/log.ts'
import { failed, type Outcome } from '../reply/outcome.ts'
import { type Exchange, exchange, type WireRequest } from '../upstream/exchange.ts'
import { withoutCredentials } from '../upstream/headers.ts'
import type { Network } from '../upstream/network.ts'
import type { Upstream } from '../upstream/upstream.ts'
import { Watchdog } from './watchdog.ts'

/** The end of the response follows its last event at once. Waiting for it keeps the connection for the next request. */
const LINGER_MS = 1000

export interface Flow {
  /** More than a keep-alive has arrived. */
  progress(): void
  pause(): void
  resume(): void
}

/** What the retry loop tells one attempt. */
export interface AttemptContext {
  upstream: Upstream
  /** How many earlier attempts of this request were ended for their silence. */
  earlierStalls: number
  /** A fallback's link is green. */
  hasAlternative: () => boolean
  /** Shows a wait inside the attempt, or with undefined its end, as the request's own. */
  showWait(ms: number | undefined): void
}

export interface AttemptPlan {
  request: WireRequest
  streamed: boolean
  inspect: (head: Head, flow: Flow) => Inspector
}

/** Sends a request once and follows it to an outcome. Interrupting it closes the connection. */
export function attempt(
  { request, streamed, inspect }: AttemptPlan,
  { upstream, earlierStalls, hasAlternative }: AttemptContext,
  { network, params }: { network: Network; params: LiveParams },
): Effect.Effect<Outcome> {
  return Effect.callback<Outcome>((resume) => {
    let call: Exchange | undefined
    let inspector: Inspector | undefined
    let linger: NodeJS.Timeout | undefined
    let settled = false

    const abort = (): void => {
      settled = true
      watchdog.stop()
      call?.abort()
    }
    const settle = (outcome: Outcome, hasEnded = false): void => {
      settled = true
      watchdog.stop()
      if (outcome.type === 'whole' && !hasEnded) linger = setTimeout(abort, LINGER_MS).unref()
      else abort()
      const detail = outcome.type === 'failed' && outcome.failure.detail
      const shown = detail
        ? failed({ ...outcome.failure, detail: withoutCredentials(detail, request.headers, request.path) })
        : outcome
      resume(Effect.succeed(shown))
    }
    const conclude = (cut: Failure | undefined): void =>
      settle(inspector ? inspector.end(cut) : failed(cut as Failure), true)
    const setPaused = (paused: boolean) => (): void => {
      watchdog.setPaused(paused)
      if (paused) call?.pause()
      else call?.resume()
    }

    const watchdog = new Watchdog(upstream, params, {
      streamed,
      earlierStalls,
      hasAlternative,
      isFinished: () => inspector?.finished ?? false,
      onStall: conclude,
    })
    call = exchange(network, request, {
      onConnected: () => watchdog.sawConnection(),
      onHead: (head) => {
        inspector = guarded(
          inspect(head, {
            progress: () => watchdog.sawProgress(),
            pause: setPaused(true),
            resume: setPaused(false),
          }),
        )
        watchdog.sawHead()
      },
      onData: (chunk) => {
        if (settled) return
        watchdog.sawBytes()
        const outcome = inspector?.push(chunk)
        if (outcome) settle(outcome)
      },
      onEnd: (cut) => (settled ? clearTimeout(linger) : conclude(cut)),
    })
    return Effect.sync(abort)
  })
}
