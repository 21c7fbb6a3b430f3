// What a relay that is reached through SSH adds to the protocol. It is the local server's own copy, so the two ends
// always agree and none of this has a version.
import type { Params } from '../../params/definitions.ts'
import type { UpstreamConfig } from '../../upstream/upstream.ts'

export const SETTINGS_PATH = '/settings'
/** An endless answer: a line end at every `beat`, and the relay's warnings. */
export const PULSE_PATH = '/pulse'
export const HEALTH_PATH = '/healthz'
/** The relay probes each `url`, for at most `timeout`. */
export const REACH_PATH = '/reach'
export const STOP_PATH = '/stop'

export interface Settings {
  upstreams: UpstreamConfig[]
  /** Only those that the user has set. */
  params: Partial<Params>
}

export function encodeSettings({ upstreams, params }: Settings): Buffer {
  return Buffer.from(
    JSON.stringify({ params, upstreams: upstreams.map((one) => ({ ...one, models: [...one.models] })) }),
  )
}

export function decodeSettings(text: string): Settings {
  const { upstreams, params } = JSON.parse(text) as Settings
  return { params, upstreams: upstreams.map((one) => ({ ...one, url: new URL(one.url), models: new Map(one.models) })) }
}
