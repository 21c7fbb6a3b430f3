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
function describeRetry({ state, attempts }, link) {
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
function describeEnding({ startedAt, durationMs, outcome, cache, attempts }, now) {
  if (now - startedAt - (durationMs ?? 0) > NEWS_MS) return undefined
  const { number: attempt = 1, failure } = attempts.at(-1) ?? {}
  if (outcome === 'gave-up') return { colour: 'red', state: 'gaveUp', attempt, cause: failure?.message }
  if (outcome !== 'whole') return undefined
  if (cache === 'hit') return { colour: 'green', state: 'replayed' }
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
  if (ending?.state === 'gaveUp') return ending

  const outage = describeOutage(link)
  // A replay needs no network, so it is worth saying in an outage too, in the outage's colour.
  if (outage) return ending?.state === 'replayed' ? { ...outage, state: 'replayed' } : outage
  return ending ?? { colour: 'green', state: link.weak ? 'weak' : 'online' }
}
