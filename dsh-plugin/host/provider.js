/** @import { Context } from '../types/dsh.d.ts' */
import { leadsTo, variable } from './address.js'

/**
 * The base URL that a provider's adapter would use now. DSH's settings service has already laid its files
 * over each other.
 * @param {Context} ctx
 * @param {string} provider
 * @returns {URL | null}
 */
function baseUrlOf(ctx, provider) {
  const entries = ctx.get('llm')?.listConfigurableProviders()
  const entry = entries?.find((candidate) => candidate.provider === provider)
  if (!entry) return null
  const settings = ctx.get('settings')
  // From 0.1.7 there is no `get`.
  const section = settings?.get
    ? settings.get(entry.settingsNs)
    : settings?.describe().find(({ ns }) => ns === entry.settingsNs)?.value
  const { baseURL } = Object(entry.settingsPath.reduce((inner, key) => Object(inner)[key], section))
  const inherited = entry.settingsNs === 'llm-deepseek' ? variable(ctx, 'DEEPSEEK_BASE_URL').value : ''
  return URL.parse(baseURL ?? inherited)
}

/**
 * The name of the upstream that a provider's requests go to, or undefined if they do not go through `server`.
 * @param {Context} ctx
 * @param {URL} server
 * @param {string} [provider] By default, that of new sessions.
 * @returns {string | undefined}
 */
export function upstreamOf(ctx, server, provider = ctx.get('agentDefaultModel')?.currentSelection().provider) {
  const url = provider === undefined ? null : baseUrlOf(ctx, provider)
  if (!url || !leadsTo(server, url)) return undefined
  return /^(?:\/t\/[^/]+)?\/u\/([^/]+)/.exec(url.pathname)?.[1] ?? 'default'
}
