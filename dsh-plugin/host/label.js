/** @import { Journal, Params, Status } from '../types/api.d.ts' */
/** @import { Context, LabelRequest } from '../types/dsh.d.ts' */
/** @import { Label, LabelState, Reading } from '../types/label.d.ts' */
/** @import { Server } from './address.js' */
/** @import { Autostart } from './autostart.js' */
import { ask, ServerError } from './http.js'
import { describeLink, explained } from './link.js'
import { upstreamOf } from './provider.js'
import { signedIn } from './sign-in.js'
import { followLanguage } from './words.js'

const TIMEOUT_MS = 10_000

/** @type {Record<string, LabelState>} */
const STATE_BY_ERROR = { bad_address: 'badAddress', not_running: 'notRunning', unauthorized: 'needsToken' }

/**
 * @param {Server} server
 * @returns {Promise<[Status, Journal, { params: Params }]>}
 */
function readServer(server) {
  const call = { signal: AbortSignal.timeout(TIMEOUT_MS) }
  return Promise.all([
    ask(server, '/api/weaknet/status', call),
    ask(server, '/api/weaknet/activity', call),
    ask(server, '/api/weaknet/params', call),
  ])
}

/**
 * @param {unknown} error A `ServerError`, or whatever an answer of the wrong shape caused.
 * @param {Autostart} [autostart]
 * @returns {Label}
 */
function describeError(error, autostart) {
  const { problem } = autostart ?? {}
  if (problem)
    return { colour: 'red', state: problem.code === 'removed' ? 'removed' : 'cannotStart', ...explained(problem.texts) }
  const state = (error instanceof ServerError && STATE_BY_ERROR[error.code]) || 'notBallast'
  return { colour: 'grey', state: autostart && state === 'notRunning' ? 'standingBy' : state }
}

/**
 * Returns the function that answers the browser. It never rejects: trouble is a grey label.
 * @param {Context} ctx
 * @param {Server} server
 * @param {Autostart} [autostart]
 * @returns {(request?: LabelRequest) => Promise<Reading>}
 */
export function labelReader(ctx, server, autostart) {
  const address = server.url?.origin ?? ''
  // Remembered, so that a label that is switched off stays off while the server is down.
  let preferences = { visible: true, pollMs: 5000 }

  return async (request) => {
    const { provider, forget, language } = request ?? {}
    followLanguage(language)
    try {
      if (Number.isInteger(forget)) {
        const call = { method: 'DELETE', signal: AbortSignal.timeout(TIMEOUT_MS) }
        await ask(
          autostart ? await signedIn(server, autostart) : server,
          `/api/weaknet/requests/${Number(forget)}/cache`,
          call,
        )
      }
      const [status, journal, { params }] = await readServer(server)
      const label = describeLink(status, journal, server.url && upstreamOf(ctx, server.url, provider))
      preferences = { visible: params.showStatusDock, pollMs: params.statusPollMs }
      // The page asks for the token, so a project may not choose what stands in its place.
      return { ...preferences, address, label, page: server.namedByProject ? 'withheld' : 'ready' }
    } catch (error) {
      return { ...preferences, address, label: describeError(error, autostart), page: 'absent' }
    }
  }
}
