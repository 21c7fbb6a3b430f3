import { pathToFileURL } from 'node:url'
import { modulePath } from '../../installation.ts'
import type { Patch, Row, Subject } from '../cases/case.ts'
import type { Job } from './protocol.ts'

/** The rows that can reach a real service, apart from `llm-deepseek`, which is pointed at the script. */
export const NETWORK_ROWS = ['llm-pi-ai', 'web-search-deepseek', 'session-telemetry-otel']

/** The probe starts the sessions, and a title would be a request that no script foresees. */
const DRIVER_ROWS = ['headless-runner', 'headless-startup', 'session-title-llm']

const SHORT_IDLE_TIMEOUT_MS = 2000

export function rowsOf({ patch }: Pick<Subject, 'patch'>): Row[] {
  return patch.flatMap(({ insert = [] }) => insert)
}

/** The plugin's overlay and then ours, which has the last word on where the model is. */
export function overlay({ subject, boot }: Job, providerUrl: string): Patch[] {
  const ownIds = rowsOf(subject).map(({ id }) => id)
  const switchedOff = [...ownIds, ...NETWORK_ROWS, ...DRIVER_ROWS, ...(boot.disableRows ?? [])]
  const config = {
    baseURL: providerUrl,
    retryPolicy: { mode: 'normal', backoff: { initialDelayMs: 1, maxDelayMs: 1, jitterRatio: 0 } },
    ...(boot.shortIdleTimeout && { streamIdleTimeoutMs: SHORT_IDLE_TIMEOUT_MS }),
  }
  return [
    ...subject.patch.filter(({ id }) => id !== 'agent-default-model'),
    ...switchedOff.map((id) => ({ id, disabled: true })),
    { id: 'llm-deepseek', disabled: false, config },
    { insert: [{ id: 'windtunnel-probe', name: pathToFileURL(modulePath('../probe/plugin', import.meta.url)).href }] },
  ]
}
