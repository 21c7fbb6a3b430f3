/** @import { FinalError, Journal, Request, Said, Status, Texts, Upstream } from '../types/api.d.ts' */
/** @import { Label } from '../types/label.d.ts' */
import { verbatim } from './words.js'

/** How long the end of a request is news. No shorter than the longest `statusPollMs`, or it could be missed. */
const NEWS_MS = 60_000
/** While a relay is in use, its link is the one that requests take. */
const RELAY = '(relay)'
const NETWORK_FAILURES = ['unreachable', 'portal', 'cut', 'stalled', 'unfinished']

/**
 * @param {Texts} cause
 * @param {Texts} [remedy]
 * @returns {Pick<Label, 'cause' | 'localized'>}
 */
export function explained(cause, remedy) {
  return { cause: cause.en, localized: { cause, remedy } }
}

/**
 * @param {Said} said
 * @returns {Texts}
 */
function textsOf({ message, localized }) {
  return localized?.message ?? verbatim(message)
}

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
    ...explained(textsOf(failure)),
  }
}

/**
 * @param {Upstream} link
 * @returns {Label | undefined}
 */
function describeOutage({ severity, cause, failure }) {
  if (cause === null) return undefined
  const why = explained(textsOf(failure ?? { message: cause }))
  return severity === 'crit'
    ? { colour: 'red', state: 'offline', ...why }
    : { colour: 'yellow', state: 'unstable', ...why }
}

/**
 * @param {FinalError} error
 * @param {Request} [request] The one that it ended, if that is still known.
 * @returns {Label}
 */
function describeFinalError(error, request) {
  const why = explained(textsOf(error), error.localized?.remedy)
  const isProviders = error.localized ? error.localized.message.code === 'failure.http_status' : error.code === null
  if (isProviders) return { colour: 'red', state: 'providerError', status: error.status, ...why }
  const attempt = request?.outcome === 'gave-up' ? request.attempts.at(-1)?.number : undefined
  return attempt ? { colour: 'red', state: 'gaveUp', attempt, ...why } : { colour: 'red', state: 'failed', ...why }
}

/**
 * @param {Request} request
 * @param {number} now
 * @returns {Label | undefined}
 */
function describeEnding({ id, startedAt, durationMs, outcome, cache, cached, attempts, flaw }, now) {
  const attempt = attempts.at(-1)?.number ?? 1
  // It stays until the next request, since the user may be away when it comes.
  if (flaw) return { colour: 'yellow', state: 'flawed', flaw: flaw.reason, ...explained(textsOf(flaw)) }
  if (now - startedAt - (durationMs ?? 0) > NEWS_MS) return undefined
  if (outcome === 'cancelled') return { colour: 'yellow', state: 'cancelled' }
  if (outcome !== 'whole') return undefined
  if (cache === 'hit')
    return cached ? { colour: 'green', state: 'replayed', replayId: id } : { colour: 'green', state: 'forgotten' }
  return attempt > 1 ? { colour: 'green', state: 'recovered', attempt } : undefined
}

/**
 * An error stands until the provider replies again: a replay or a cancelled request does not show that it is mended.
 * @param {Status} status
 * @param {Journal} journal
 * @param {string} upstream
 * @returns {Label | undefined}
 */
function describePast({ lastFinalError }, { recent, now }, upstream) {
  // A listing that a provider lacks stops no task.
  const requests = recent.filter((request) => request.upstream === upstream && request.method === 'POST')
  const [last] = requests
  if (last?.error && last.outcome !== 'cancelled') return describeFinalError(last.error, last)
  if (lastFinalError?.upstream !== upstream) return last && describeEnding(last, now)
  const failed = requests.find(({ id }) => id === lastFinalError.requestId)
  return describeFinalError(lastFinalError, failed)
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

  const ending = active.length === 0 ? describePast(status, journal, direct.name) : undefined
  if (ending && ending.colour !== 'green') return ending

  const outage = describeOutage(link)
  // A replay needs no network, so it is worth saying in an outage too, in the outage's colour.
  if (outage) return ending?.state === 'replayed' ? { ...outage, ...ending, colour: outage.colour } : outage
  return ending ?? { colour: 'green', state: link.weak ? 'weak' : 'online' }
}
