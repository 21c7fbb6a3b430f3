import * as Effect from 'effect/Effect'
import type { Failure } from '../failure.ts'
import type { LiveParams } from '../params/store.ts'
import { collector, guarded, type Inspector } from '../reply/inspector.ts'
import { type Head, ReplyLog } from '../reply/log.ts'
import { failed, type Outcome, portalSigns } from '../reply/outcome.ts'
import { type Exchange, exchange } from '../upstream/exchange.ts'
import { withoutCredentials } from '../upstream/headers.ts'
import type { Network } from '../upstream/network.ts'
import { pathsTo } from '../upstream/paths.ts'
import type { Upstream } from '../upstream/upstream.ts'
import type { Call } from './outgoing.ts'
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
  /** If it fails, the budget allows no other. */
  isLast: boolean
  /** A fallback's link is green. */
  hasAlternative: () => boolean
  /** Shows a wait inside the attempt, or with undefined its end, as the request's own. */
  showWait(ms: number | undefined): void
}

export interface AttemptPlan {
  call: Call
  isRepeatable: boolean
  inspect: (head: Head, flow: Flow) => Inspector
}

interface AttemptServices {
  network: Network
  params: LiveParams
}

const isNoSuchPath = ({ status }: Head): boolean => status === 404 || status === 405

/** Sends a call and follows it to an outcome. Where it may belong at either of two paths, the first answer settles which. */
export function attempt(plan: AttemptPlan, context: AttemptContext, services: AttemptServices): Effect.Effect<Outcome> {
  const { upstream } = context
  const [first, second] = pathsTo(upstream.config.url, plan.call)
  const sendTo = (path: string, inspect = plan.inspect) => send(path, { ...plan, inspect }, context, services)
  if (!second || upstream.messagesPath === 'first') return sendTo(first)
  if (upstream.messagesPath === 'second') return sendTo(second)

  let wasNotFound = false
  const atFirst = sendTo(first, (head, flow) => {
    wasNotFound = isNoSuchPath(head)
    if (wasNotFound) return collector((body) => ({ type: 'final', reply: ReplyLog.complete('error', head, body) }))
    if (head.status < 300 && !portalSigns(head)) upstream.messagesPath = 'first'
    return plan.inspect(head, flow)
  })
  return Effect.flatMap(atFirst, (outcome) => {
    if (!wasNotFound) return Effect.succeed(outcome)
    return sendTo(second, (head, flow) => {
      // Then the first 404 was about something else, such as the model.
      if (isNoSuchPath(head) || portalSigns(head)) return collector(() => outcome)
      if (head.status < 300) upstream.messagesPath = 'second'
      return plan.inspect(head, flow)
    })
  })
}

/** Interrupting it closes the connection. */
function send(
  path: string,
  { call: { method, headers, body }, isRepeatable, inspect }: AttemptPlan,
  { upstream, hasAlternative }: AttemptContext,
  { network, params }: AttemptServices,
): Effect.Effect<Outcome> {
  const request = {
    url: upstream.config.url,
    method,
    path,
    headers,
    body: body.length > 0 ? body : undefined,
    isFresh: upstream.link.needsFreshConnections,
  }
  return Effect.callback<Outcome>((resume) => {
    let call: Exchange | undefined
    let inspector: Inspector | undefined
    let linger: NodeJS.Timeout | undefined
    let settled = false
    let watchdog: Watchdog | undefined

    const abort = (): void => {
      settled = true
      watchdog?.stop()
      call?.abort()
    }
    const settle = (outcome: Outcome, hasEnded = false): void => {
      settled = true
      watchdog?.stop()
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
      watchdog?.setPaused(paused)
      if (paused) call?.pause()
      else call?.resume()
    }

    call = exchange(network, request, {
      // On a kept connection this comes at once, before there is a watchdog.
      onConnected: () => queueMicrotask(() => settled || watchdog?.sawConnection()),
      onHead: (head) => {
        inspector = guarded(
          inspect(head, {
            progress: () => watchdog?.sawProgress(),
            pause: setPaused(true),
            resume: setPaused(false),
          }),
        )
        watchdog?.sawHead()
      },
      onData: (chunk) => {
        if (settled) return
        watchdog?.sawBytes()
        const outcome = inspector?.push(chunk)
        if (outcome) settle(outcome)
      },
      onEnd: (cut) => (settled ? clearTimeout(linger) : conclude(cut)),
    })
    if (settled) return
    watchdog = new Watchdog(params, {
      upstream,
      connection: call.connection,
      isRepeatable,
      hasAlternative,
      isFinished: () => inspector?.finished ?? false,
      onStall: conclude,
    })
    return Effect.sync(abort)
  })
}
