import * as Schema from 'effect/Schema'
import { UserError } from '../../common/errors.ts'
import { readSettingsFile } from '../../common/settings-file.ts'
import { validate } from '../../common/validate.ts'
import { toErrorRule, UserRule } from '../reply/user-rules.ts'
import { isLoopback, parseBaseUrl, portOf } from './address.ts'
import { badUpstream } from './messages.ts'
import { DEEPSEEK_API } from './paths.ts'
import { DEFAULT_UPSTREAM, type UpstreamConfig } from './upstream.ts'

const VERSION = 1
const NAME = /^[A-Za-z0-9][\w.-]{0,63}$/

const Entry = Schema.Struct({
  url: Schema.optionalKey(Schema.String),
  fallbacks: Schema.optionalKey(Schema.Array(Schema.String)),
  apiKeyEnv: Schema.optionalKey(Schema.String),
  errors: Schema.optionalKey(Schema.Array(UserRule)),
  models: Schema.optionalKey(Schema.Record(Schema.String, Schema.String)),
})
type Entry = typeof Entry.Type

const ConfigFile = Schema.Struct({
  relay: Schema.optionalKey(Schema.String),
  /** The ledger checks these. */
  prices: Schema.optionalKey(Schema.Unknown),
  upstreams: Schema.optionalKey(Schema.Record(Schema.String, Entry)),
})

export interface UpstreamSources {
  configPath: string
  /** The text of `--upstream`. */
  flag: string | undefined
  env: NodeJS.ProcessEnv
  /** Where this server listens. */
  self: { host: string; port: number }
}

function readConfig(path: string): typeof ConfigFile.Type {
  return validate(ConfigFile, readSettingsFile(path, VERSION).fields, path)
}

function readEntries(path: string): Map<string, Entry> {
  return new Map(Object.entries({ [DEFAULT_UPSTREAM]: {}, ...readConfig(path).upstreams }))
}

export function configuredRelay(configPath: string): string | undefined {
  return readConfig(configPath).relay
}

export function isSelf(url: URL, self: UpstreamSources['self']): boolean {
  const host = url.hostname.replace(/^\[|\]$/g, '')
  const isAnyAddress = (address: string): boolean => address === '0.0.0.0' || address === '::'
  const reachesUs = host === self.host || isAnyAddress(host) || host === 'localhost'
  return (
    portOf(url) === self.port &&
    (reachesUs || (isLoopback(host) && (isAnyAddress(self.host) || self.host === 'localhost')))
  )
}

function inheritedUrl({ env, self }: UpstreamSources): URL | undefined {
  const url = env.DEEPSEEK_BASE_URL?.trim() ? parseBaseUrl(env.DEEPSEEK_BASE_URL, 'DEEPSEEK_BASE_URL') : undefined
  return url && !isSelf(url, self) ? url : undefined
}

/** Every upstream, the default first. A mistake in any of them throws, naming its key. */
export function loadUpstreams(sources: UpstreamSources): UpstreamConfig[] {
  const { configPath, flag, env, self } = sources
  const entries = readEntries(configPath)
  const standIns = new Set([...entries.values()].flatMap(({ fallbacks = [] }) => fallbacks))

  return [...entries].map(([name, { url: configured, fallbacks = [], apiKeyEnv, models = {}, errors = [] }]) => {
    const at = `${configPath}: upstreams.${name}`
    if (!NAME.test(name)) throw new UserError(badUpstream.name({ at }))

    const isDefault = name === DEFAULT_UPSTREAM
    const [text, source] = isDefault && flag !== undefined ? [flag, '--upstream'] : [configured, `${at}.url`]
    if (text === undefined && !isDefault) throw new UserError(badUpstream.missing({ source }))
    const named = text === undefined ? inheritedUrl(sources) : parseBaseUrl(text, source)
    const url = named ?? new URL(DEEPSEEK_API)
    if (isSelf(url, self)) throw new UserError(badUpstream.isSelf({ source }))

    const unusable = fallbacks.find((fallback) => fallback === name || !entries.has(fallback))
    if (unusable !== undefined) throw new UserError(badUpstream.unknownFallback({ at, name: unusable }))

    // Not quoted until it looks like a name, in case the key itself was pasted here.
    if (apiKeyEnv !== undefined && !/^[A-Za-z_]\w*$/.test(apiKeyEnv)) {
      throw new UserError(badUpstream.pastedKey({ at }))
    }
    const apiKey = (apiKeyEnv && env[apiKeyEnv]?.trim()) || undefined
    if (apiKeyEnv && !apiKey && standIns.has(name)) throw new UserError(badUpstream.unsetKey({ at, name: apiKeyEnv }))

    return {
      name,
      url,
      isAssumed: !named,
      fallbacks: [...new Set(fallbacks)],
      apiKey,
      models: new Map(Object.entries(models)),
      errorRules: errors.map(toErrorRule),
    }
  })
}
