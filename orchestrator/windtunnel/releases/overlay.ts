/**
 * This folder holds all that differs between DSH's releases. It goes by what it finds, and not by version numbers.
 * Here: the rows. DSH ignores a patch for a row that it does not have, so the lists cover every release.
 */
import type { Case, ModelChoice, Patch } from '../cases/case.ts'
import { rowsOf, type Subject } from '../cases/subject.ts'

/** The rows that can reach a real service, apart from `llm-deepseek`, which is pointed at the script. */
export const NETWORK_ROWS = [
  'llm-pi-ai',
  'web-search-deepseek',
  'session-telemetry-otel',
  'web-fetch-http',
  'deepseek-account',
  'llm-deepseek-account',
]

const UNWANTED_ROWS = [
  // The probe starts the sessions.
  'headless-runner',
  'headless-startup',
  // A title would be a request that no script foresees.
  'session-title-llm',
  // From 0.1.5, this fails every request while a plugin is not an installed package with a version.
  'plugin-package-inventory-deepseek',
  // From 0.1.6, this adds an event for each request.
  'session-log-deepseek',
]

const SHORT_IDLE_TIMEOUT_MS = 2000

/** What a case needs of the process that it runs in. Cases of one plugin that agree on this can share one. */
export interface Boot extends Pick<Case, 'profile' | 'disableRows' | 'env' | 'wire'> {
  /** The script has a provider that falls silent, which DSH would wait five minutes for. */
  shortIdleTimeout?: boolean
}

/** The route to the scripted model. Before 0.1.6, only `llm-pi-ai` speaks Messages. */
export function scriptedModel({ wire }: Boot): ModelChoice {
  return { provider: wire ? 'windtunnel' : 'deepseek-official', model: 'scripted' }
}

function modelRows(boot: Boot, baseURL: string): Patch[] {
  const config = {
    baseURL,
    retryPolicy: { mode: 'normal', backoff: { initialDelayMs: 1, maxDelayMs: 1, jitterRatio: 0 } },
    ...(boot.shortIdleTimeout && { streamIdleTimeoutMs: SHORT_IDLE_TIMEOUT_MS }),
  }
  const deepseek = { id: 'llm-deepseek', disabled: false, config }
  if (!boot.wire) return [deepseek]
  const { provider, model } = scriptedModel(boot)
  const messages = { api: 'anthropic-messages', baseURL: new URL(baseURL).origin, apiKeyEnv: 'DEEPSEEK_API_KEY' }
  const providers = { [provider]: { ...config, ...messages, models: [{ id: model }] } }
  return [deepseek, { id: 'llm-pi-ai', disabled: false, config: { providers } }]
}

/** The plugin's overlay and then ours, which has the last word on where DSH's own adapters lead. */
export function overlay(subject: Pick<Subject, 'patch'>, boot: Boot, providerUrl: string): Patch[] {
  const ownIds = rowsOf(subject).map(({ id }) => id)
  const switchedOff = [...ownIds, ...NETWORK_ROWS, ...UNWANTED_ROWS, ...(boot.disableRows ?? [])]
  return [
    ...(boot.wire ? [{ id: 'agent-default-model', config: scriptedModel(boot) }] : []),
    ...subject.patch,
    ...switchedOff.map((id) => ({ id, disabled: true })),
    ...modelRows(boot, providerUrl),
  ]
}

/** The rows that the plugin's patch changes in vain, since our overlay undoes it. */
export function overriddenRows({ patch }: Pick<Subject, 'patch'>): string[] {
  const ours = (id: string, disabled: unknown): boolean =>
    id === 'llm-deepseek' || (disabled !== true && [...NETWORK_ROWS, ...UNWANTED_ROWS].includes(id))
  return patch.flatMap(({ id, disabled }) => (id && ours(id, disabled) ? [id] : []))
}
