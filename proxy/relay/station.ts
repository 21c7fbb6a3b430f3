import type { Activity } from '../activity/activity.ts'
import type { Params } from '../params/definitions.ts'
import { defaultParams } from '../params/validation.ts'
import { createServices, type ServiceOptions } from '../services.ts'
import { displayUrl } from '../upstream/address.ts'
import type { RelayLimits } from './berths.ts'
import { RelayHost } from './host.ts'

export interface RelayStation {
  host: RelayHost
  activity: Activity
  /** Each upstream's name and address, fit to print. */
  upstreams: string[]
  close(): Promise<void>
}

/** A relay without a server of its own. It has no cache and no parameter file, so no prompt or reply reaches its disk. */
export function openRelayStation(
  options: ServiceOptions,
  overrides: Partial<Params>,
  limits: RelayLimits,
): RelayStation {
  const services = createServices(options, { current: { ...defaultParams, ...overrides }, onChange: () => {} })
  const host = new RelayHost(services, limits)
  return {
    host,
    activity: services.activity,
    upstreams: services.links.map(({ name, config }) => `${name} (${displayUrl(config.url)})`),
    close: () => {
      host.close()
      return services.close()
    },
  }
}
