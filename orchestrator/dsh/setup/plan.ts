/** Decides what `ballast setup` will change, and changes nothing. */
import { isDeepStrictEqual } from 'node:util'
import type { Message } from '../../../common/message.ts'
import { DEFAULT_UPSTREAM, displayUrl, isLoopback } from '../../../proxy/index.ts'
import { modulePath } from '../../installation.ts'
import { DEFAULT_PORT } from '../../server/listen.ts'
import { NO_RELAY } from '../../server/relay-choice.ts'
import { DshConfig } from '../config.ts'
import { servesEveryProfile } from '../home.ts'
import { autostartOf, hasCurrentPlugin, PLUGIN_ROW } from '../plugin.ts'
import { ACCOUNT, defaultProviderOf, type Provider, providersOf } from '../providers.ts'
import { COMPUTED } from '../yaml-file.ts'
import { planMessages as said } from './messages.ts'
import type { SetupRecord } from './record.ts'
import { applyChange, type Change, readForEditing } from './row-edits.ts'
import { checkConfig, relayIn, UpstreamNames } from './upstreams.ts'
import { NotEditable } from './yaml-text.ts'

export interface Wishes {
  home: string
  record: SetupRecord
  /** Every profile of the home, and those to set up. */
  allProfiles: string[]
  profiles: string[]
  port: number
  tools: boolean
  /** A URL or "none". Undefined leaves it as it is. */
  relay?: string | undefined
  env: NodeJS.ProcessEnv
}

export interface PlannedChange extends Change {
  /** The value in force now. */
  old: unknown
  /** The row's config from below. */
  inherited: unknown
}

export interface Plan {
  profiles: string[]
  /** The profiles whose plugin is missing or out of date. */
  installs: string[]
  changes: PlannedChange[]
  upstreams: Map<string, string>
  /** Set if the relay in config.json is to change. */
  relay: string | undefined
  /** Every port that Ballast has had for this home. */
  ports: number[]
  /** What is left as it is, and why. */
  notes: Message[]
}

export function changesConfig({ upstreams, relay }: Plan): boolean {
  return upstreams.size > 0 || relay !== undefined
}

function changeFor(config: DshConfig, row: string, keys: string[], value: unknown): PlannedChange {
  const [old] = config.lookUp(row, ...keys)
  return { file: config.fileFor(row, keys), row, keys, value, old: old?.value, inherited: config.inherited(row) }
}

function isEditable(change: PlannedChange): boolean {
  try {
    return Boolean(applyChange(readForEditing(change.file), change, change.inherited))
  } catch (error) {
    if (error instanceof NotEditable) return false
    throw error
  }
}

function pluginChanges(config: DshConfig, { port, tools, record }: Wishes): PlannedChange[] {
  const start = [process.execPath, modulePath('../../main', import.meta.url), 'start', '--port', String(port)]
  // The user may have added flags, such as --allow-direct.
  const command = [...start, ...(autostartOf(config)?.command.slice(start.length) ?? [])]
  const values = { url: `http://127.0.0.1:${port}`, command, home: record.ballastHome, tools }
  return Object.entries(values).map(([key, value]) => changeFor(config, PLUGIN_ROW, [key], value))
}

/** Why a provider cannot go through Ballast. `target` is undefined for DeepSeek's own API. */
function obstacleFor({ row, hasOwnProtocol }: Provider, target: unknown): Message | undefined {
  if (hasOwnProtocol) return said.ownProtocol()
  if (target === undefined) return row === 'llm-pi-ai' ? said.unknownAddress() : undefined
  if (target === COMPUTED) return said.computed()
  const url = typeof target === 'string' ? URL.parse(target) : null
  if (!url || !/^https?:$/.test(url.protocol)) return said.notUrl()
  return url.username || url.password ? said.password() : undefined
}

export function planSetup(wishes: Wishes): Plan {
  const { home, record, allProfiles, profiles, port, env } = wishes
  const configs = new Map(allProfiles.map((profile) => [profile, new DshConfig(home, profile)]))
  const earlierPorts = [...configs.values()].flatMap((config) => Number(autostartOf(config)?.url.port) || [])
  const ports = [...new Set([port, ...earlierPorts])]
  const ballastUrl = (text: unknown): URL | undefined => {
    const url = typeof text === 'string' ? URL.parse(text) : null
    return url && isLoopback(url.hostname) && [...ports, DEFAULT_PORT].includes(Number(url.port)) ? url : undefined
  }

  // Under `ballast run`, and in a shell prepared for `ballast serve`, the variable names Ballast and not a gateway.
  const variable = env.DEEPSEEK_BASE_URL?.trim() || undefined
  const isOurs = ballastUrl(variable) || (env.BALLAST_URL && variable?.startsWith(`${env.BALLAST_URL}/`))
  const targetOf = ({ row, baseUrl, builtInUrl }: Provider): unknown =>
    baseUrl?.value ?? (row === 'llm-deepseek' ? (isOurs ? undefined : variable) : builtInUrl)
  const everyProvider = [...configs.values()].flatMap(providersOf)
  const needsDefaultAsItIs = (provider: Provider): boolean => {
    const target = targetOf(provider)
    if (target === undefined) return provider.row === 'llm-deepseek'
    return ballastUrl(target)?.pathname.includes('/u/') === false
  }
  const isDefaultFree = !everyProvider.some(needsDefaultAsItIs)

  checkConfig(record.ballastHome, port, env)
  const names = new UpstreamNames(record.ballastHome, record.upstreams)
  const notes: Message[] = []
  function pathFor(provider: Provider, target: unknown): string {
    const existing = ballastUrl(target)
    if (existing) return existing.pathname
    const isDeepSeek = provider.row === 'llm-deepseek'
    const label = isDeepSeek ? 'gateway' : provider.name
    const name = typeof target === 'string' ? names.nameFor(target, label, isDeepSeek && isDefaultFree) : undefined
    // llm-pi-ai adds a /v1 of its own for Messages, and the server needs none.
    return `${name && name !== DEFAULT_UPSTREAM ? `/u/${name}` : ''}${isDeepSeek ? '/v1' : ''}`
  }
  function providerChanges(config: DshConfig, provider: Provider): PlannedChange[] {
    const target = targetOf(provider)
    if (provider.baseUrl && Number(ballastUrl(target)?.port) === port) return []
    const change = changeFor(config, provider.row, provider.keys, `http://127.0.0.1:${port}`)
    const obstacle =
      obstacleFor(provider, target) ?? (isEditable(change) ? undefined : said.notPlain({ file: change.file }))
    if (!obstacle) return [{ ...change, value: `${String(change.value)}${pathFor(provider, target)}` }]
    notes.push(said.staysDirect({ name: provider.name, why: obstacle }))
    return []
  }

  const wanted = profiles.flatMap((profile) => {
    const config = configs.get(profile) as DshConfig
    if (profile === 'desktop' || defaultProviderOf(config) === ACCOUNT) notes.push(said.account())
    if (providersOf(config).some(needsDefaultAsItIs)) {
      const url = names.urlOf(DEFAULT_UPSTREAM)
      notes.push(url ? said.defaultUpstream({ url: displayUrl(url) }) : said.deepSeekApi())
    }
    const routes = providersOf(config).flatMap((provider) => providerChanges(config, provider))
    return [...routes, ...pluginChanges(config, wishes)].filter(({ old, value }) => !isDeepStrictEqual(old, value))
  })
  const changes = [...new Map(wanted.map((one) => [JSON.stringify([one.file, one.row, one.keys]), one])).values()]

  const shared = changes.find(({ file }) => servesEveryProfile(home, file))
  if (shared && allProfiles.some((profile) => !profiles.includes(profile))) {
    const plan = planSetup({ ...wishes, profiles: allProfiles })
    return { ...plan, notes: [said.sharedFile({ file: shared.file }), ...plan.notes] }
  }
  const installs = profiles.filter((profile) => !hasCurrentPlugin(home, profile))
  const relay = wishes.relay === (relayIn(record.ballastHome) ?? NO_RELAY) ? undefined : wishes.relay
  const distinct = [...new Map(notes.map((note) => [note.en, note])).values()]
  return { profiles, installs, changes, upstreams: names.added, relay, ports, notes: distinct }
}
