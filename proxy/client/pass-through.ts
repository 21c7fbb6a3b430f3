import type { Message } from '../../common/message.ts'
import type { Dialect } from '../dialects/dialect.ts'
import { gaveUp } from '../ending-messages.ts'
import { type Failure, traitsOf } from '../failure.ts'
import { attempt, type Flow } from '../flight/attempt.ts'
import { Job, type JobServices } from '../flight/job.ts'
import type { Call } from '../flight/outgoing.ts'
import { UpstreamPicker } from '../flight/upstream-picker.ts'
import { judgeOtherBody } from '../reply/body-inspector.ts'
import { collector, type Inspector } from '../reply/inspector.ts'
import type { Head, Headers } from '../reply/log.ts'
import { type Ending, errorReply, failed, judgeStatus, portalSigns } from '../reply/outcome.ts'
import { breakSocket, sendComplete, statusSent, writeHead } from './respond.ts'
import { HELD_BYTES, ResponseForwarder } from './response-forwarder.ts'
import type { Client } from './serve-generation.ts'

const JSON_TYPE = /^application\/json\s*(;|$)/i

function isSafeToRepeat({ method, path }: Call): boolean {
  return ['GET', 'HEAD', 'OPTIONS'].includes(method) || (method === 'POST' && /\/(embeddings|count_tokens)$/.test(path))
}

/**
 * Forwards what is not a generation, uncached. It is sent again only when the provider cannot have seen it, or when
 * repeating it changes nothing. With `enabled` off, everything comes this way, once and unjudged.
 */
export function passThrough(call: Call, dialect: Dialect, { response, record }: Client, services: JobServices): void {
  const { params, activity } = services
  const { upstream } = call
  const isPlain = !params.current.enabled
  const isSafe = !isPlain && isSafeToRepeat(call)
  const own: Headers = { 'x-ballast-cache': 'bypass', 'x-ballast-upstream': upstream.name }
  // A stored file may well be a web page, or live at another address.
  const expectsApi = !isPlain && !call.path.endsWith('/content')
  let wasAnswered = false

  const inspect = (head: Head, flow: Flow): Inspector => {
    wasAnswered = true
    const policy = { params: params.current, errorRules: upstream.config.errorRules }
    const portal = expectsApi ? portalSigns(head) : undefined
    if (portal) return collector(() => failed(portal))
    if (isSafe && head.status >= 400) return collector((body) => judgeStatus(head, body, policy))
    const type = String(head.headers['content-type'])
    const isJson = isSafe && expectsApi && head.status === 200 && call.method !== 'HEAD' && JSON_TYPE.test(type)
    return new ResponseForwarder(response, flow, {
      holdBytes: isPlain || type.startsWith('text/event-stream') ? 0 : HELD_BYTES,
      // What a GET fetches, such as a failed batch, may rightly have an error field.
      judge: isJson ? (body) => judgeOtherBody(head, body, policy, call.method !== 'POST') : undefined,
      start() {
        writeHead(response, head, own)
        activity.contentBegan(record)
      },
    })
  }

  const whyNotRetry = (failure: Failure): Message | undefined => {
    if (isPlain) return gaveUp.switchedOff()
    const wasNeverSent = traitsOf(failure).free && !wasAnswered
    return response.headersSent || !(isSafe || wasNeverSent) ? gaveUp.unsafe() : undefined
  }

  const onEnd = (ending: Ending): void => {
    if (response.destroyed) return activity.end(record, 'left', statusSent(response))
    if (ending.type === 'whole') {
      response.end()
      return activity.end(record, response.statusCode < 400 ? 'whole' : 'error', statusSent(response))
    }
    if (response.headersSent) {
      breakSocket(response)
      return activity.end(record, 'broken', statusSent(response), ending)
    }
    // A plain proxy says 502, and leaves the retrying to its client.
    const reply =
      ending.type === 'final'
        ? ending.reply
        : errorReply(dialect, isPlain ? { ...ending.error, status: 502 } : ending.error)
    sendComplete(response, reply, own)
    activity.end(record, 'error', statusSent(response), ending)
  }
  const plan = { call, isRepeatable: isSafe, inspect }
  const job = new Job(
    {
      picker: new UpstreamPicker([upstream]),
      attempt: (context) => attempt(plan, context, services),
      whyNotRetry,
      onEnd,
    },
    services,
  )
  record.work = job
  activity.cacheDecided(record, 'bypass')
  response.once('close', () => job.cancel())
  job.start()
}
