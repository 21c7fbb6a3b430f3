import { STATUS_CODES } from 'node:http'
import { type Duplex, pipeline } from 'node:stream'
import * as Effect from 'effect/Effect'
import { openAiError } from '../dialects/common.ts'
import type { ErrorReport } from '../dialects/dialect.ts'
import { Job, type JobServices } from '../flight/job.ts'
import { UpstreamPicker } from '../flight/upstream-picker.ts'
import { type Ending, failed, type Outcome, WHOLE } from '../reply/outcome.ts'
import { networkFailure } from '../upstream/network-failure.ts'
import type { Upstream } from '../upstream/upstream.ts'

const NOT_THROUGH_SOCKS: ErrorReport = {
  status: 501,
  code: 'socks_tunnel',
  message: 'Ballast cannot pass a CONNECT on to a SOCKS proxy. Use Ballast as the base URL instead.',
}

/** Answers a CONNECT with an error, and closes. */
export function refuseTunnel(client: Duplex, error: ErrorReport): void {
  const body = JSON.stringify(openAiError(error))
  const challenge = error.status === 407 ? ['proxy-authenticate: Basic realm="Ballast"'] : []
  const headers = [
    'content-type: application/json',
    `content-length: ${Buffer.byteLength(body)}`,
    'connection: close',
    ...challenge,
  ]
  client.end([`HTTP/1.1 ${error.status} ${STATUS_CODES[error.status]}`, ...headers, '', body].join('\r\n'), () =>
    client.destroy(),
  )
}

/** Joins a client to an upstream without reading what they say. Only the connecting can be retried. */
export function tunnel(client: Duplex, upstream: Upstream, services: JobServices): void {
  const { network, activity } = services
  const { url } = upstream.config
  if (!network.canTunnelTo(url)) return refuseTunnel(client, NOT_THROUGH_SOCKS)
  const record = activity.begin('CONNECT', url.host, upstream.name)
  let far: Duplex | undefined

  const attempt = (): Effect.Effect<Outcome> =>
    Effect.promise(async (signal) => {
      try {
        far = await network.tunnelTo(url, signal)
        return WHOLE
      } catch (error) {
        return failed(networkFailure(error as Error, url, false))
      }
    })

  const leave = (): void => void client.destroy()
  const onEnd = (ending: Ending): void => {
    client.off('end', leave)
    if (client.destroyed) {
      far?.destroy()
      activity.end(record, 'left', null)
    } else if (ending.type === 'stopped') {
      refuseTunnel(client, ending.error)
      activity.end(record, 'error', ending.error.status, ending)
    } else if (far) {
      client.write('HTTP/1.1 200 Connection Established\r\n\r\n')
      pipeline(client, far, client, () => far?.destroy())
      activity.end(record, 'whole', 200)
    }
  }
  const job = new Job({ picker: new UpstreamPicker([upstream]), attempt, onEnd }, services)
  record.work = job
  client
    .once('end', leave)
    .once('close', () => job.cancel())
    .read(0)
  job.start()
}
