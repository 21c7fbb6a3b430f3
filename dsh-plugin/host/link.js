/** @import { Journal, Request, Status, Upstream } from '../types/api.d.ts' */
/** @import { Label } from '../types/label.d.ts' */

/** How long the end of a request is news. No shorter than the longest `statusPollMs`, or it could be missed. */
const NEWS_MS = 60_000
/** While a relay is in use, its link is the one that requests take. */
const RELAY = '(relay)'
const NETWORK_FAILURES = ['unreachable', 'portal', 'cut', 'stalled', 'unfinished']

/**
 * @param {Request} request
 * @param {Upstream} link
 * @returns {Label | undefined}
 */
function describeRetry({ state, attempts, queued, buffered, generatedTokens }, link) {
  if (queued) return { colour: 'yellow', state: 'queued' }
  if (buffered && link.cause === null) return { colour: 'yellow', state: 'receiving', tokens: generatedTokens }
  const failure = attempts.findLast((attempt) => attempt.failure)?.failure
  if (!failure) return undefined
  const wait = NETWORK_FAILURES.includes(failure.kind) ? 'waitingForNetwork' : 'waitingForProvider'
  return {
    colour: link.severity === 'crit' ? 'red' : 'yellow',
    state: state === 'waiting' ? wait : 'retrying',
    attempt: attempts.at(-1)?.number,
    cause: failure.message,
  }
}

/**
 * @param {Upstream} link
 * @returns {Label | undefined}
 */
function describeOutage({ severity, cause }) {
  if (cause === null) return undefined
  return severity === 'crit'
    ? { colour: 'red', state: 'offline', cause }
    : { colour: 'yellow', state: 'unstable', cause }
}

/**
 * @param {Request} request
 * @param {number} now
 * @returns {Label | undefined}
 */
function describeEnding({ id, startedAt, durationMs, outcome, cache, cached, attempts, error, flaw }, now) {
  const attempt = attempts.at(-1)?.number ?? 1
  // A bad ending stays until the next request, since the user may be away when it comes.
  if (outcome === 'gave-up') return { colour: 'red', state: 'gaveUp', attempt, cause: error?.message }
  if (outcome === 'error' && error) return { colour: 'red', state: 'providerError', status: error.status }
  if (flaw) return { colour: 'yellow', state: 'flawed', flaw: flaw.reason, cause: flaw.message }
  if (now - startedAt - (durationMs ?? 0) > NEWS_MS) return undefined
  if (outcome === 'cancelled') return { colour: 'yellow', state: 'cancelled' }
  if (outcome !== 'whole') return undefined
  if (cache === 'hit')
    return cached ? { colour: 'green', state: 'replayed', replayId: id } : { colour: 'green', state: 'forgotten' }
  return attempt > 1 ? { colour: 'green', state: 'recovered', attempt } : undefined
}

/**
 * The one thing most worth saying about the way to an upstream.
 * @param {Status} status
 * @param {Journal} journal
 * @param {string | undefined} upstream Undefined when DSH does not go through Ballast.
 * @returns {Label}
 */
export function describeLink(status, journal, upstream) {
  const direct = status.upstreams.find(({ name }) => name === upstream)
  if (!direct) return { colour: 'grey', state: 'bypassed' }
  if (!status.enabled) return { colour: 'grey', state: 'switchedOff' }

  const link = status.upstreams.find(({ name, resting }) => name === RELAY && !resting) ?? direct
  const active = journal.active.filter((request) => request.upstream === upstream)
  const retry = active.map((request) => describeRetry(request, link)).find(Boolean)
  if (retry) return retry

  const last = journal.recent.find((request) => request.upstream === upstream)
  const ending = last && active.length === 0 ? describeEnding(last, journal.now) : undefined
  if (ending && ending.colour !== 'green') return ending

  const outage = describeOutage(link)
  // A replay needs no network, so it is worth saying in an outage too, in the outage's colour.
  if (outage) return ending?.state === 'replayed' ? { ...outage, ...ending, colour: outage.colour } : outage
  return ending ?? { colour: 'green', state: link.weak ? 'weak' : 'online' }
}
