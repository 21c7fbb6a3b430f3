import type { Status, Upstream } from '../api/shapes.ts'

export const DEFAULT_UPSTREAM = 'default'
export const RELAY = '(relay)'

/** The link that requests take, and that the top of the status speaks of: the relay while that is in use. */
export function mainOf({ upstreams }: Status): Upstream {
  const relayInUse = upstreams.find(({ name, resting }) => name === RELAY && !resting)
  return relayInUse ?? (upstreams.find(({ name }) => name === DEFAULT_UPSTREAM) as Upstream)
}
