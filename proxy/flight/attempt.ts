import * as Effect from 'effect/Effect'
import type { Failure } from '../failure.ts'
import type { LiveParams } from '../params/store.ts'
import type { Head } from '../reply/log.ts'
import { failed, type Outcome } from '../reply/outcome.ts'
import { type Exchange, exchange, type WireRequest } from '../upstream/exchange.ts'
import { withoutCredentials } from '../upstream/headers.ts'
import type { Network } from '../upstream/network.ts'
import type { Upstream } from '../upstream/upstream.ts'
import type { Job } from './retry-loop.ts'
import { Watchdog } from './watchdog.ts'

/** The end of the response follows its last event at once. Waiting for it keeps the connection for the next request. */
const LINGER_MS = 1000

export interface Flow {
  /** More than a keep-alive has arrived. */
  progress(): void
  pause(): void
  resume(): void
}

/** Takes one response. Returning an outcome ends the attempt. */
export interface Consumer {
  push(chunk: Buffer): Outcome | undefined
  end(cut?: Failure): Outcome
  readonly finished: boolean
}

export interface AttemptPlan {
  upstream: Upstream
  request: WireRequest
  streamed: boolean
  job: Pick<Job, 'itinerary' | 'progress'>
  consume(head: Head, flow: Flow): Consumer
}

/** Sends a request once and follows it to an outcome. Interrupting it closes the connection. */
export function attempt(plan: AttemptPlan, network: Network, params: LiveParams): Effect.Effect<Outcome> {
  const { upstream, request, streamed, job } = plan
  return Effect.callback<Outcome>((resume) => {
    let call: Exchange | undefined
    let consumer: Consumer | undefined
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
      settle(consumer ? consumer.end(cut) : failed(cut as Failure), true)
    const setPaused = (paused: boolean) => (): void => {
      watchdog.setPaused(paused)
      if (paused) call?.pause()
      else call?.resume()
    }

    const watchdog = new Watchdog(upstream, params, {
      streamed,
      earlierStalls: job.progress.attempts.filter(({ failure }) => failure?.kind === 'stalled').length,
      hasAlternative: () => job.itinerary.hasGreenAlternative(upstream),
      isFinished: () => consumer?.finished ?? false,
      onStall: conclude,
    })
    call = exchange(network, request, {
      onConnected: () => watchdog.sawConnection(),
      onHead: (head) => {
        consumer = plan.consume(head, {
          progress: () => watchdog.sawProgress(),
          pause: setPaused(true),
          resume: setPaused(false),
        })
        watchdog.sawHead()
      },
      onData: (chunk) => {
        if (settled) return
        watchdog.sawBytes()
        const outcome = consumer?.push(chunk)
        if (outcome) settle(outcome)
      },
      onEnd: (cut) => (settled ? clearTimeout(linger) : conclude(cut)),
    })
    return Effect.sync(abort)
  })
}
