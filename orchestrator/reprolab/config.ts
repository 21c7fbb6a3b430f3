import { existsSync } from 'node:fs'
import { join } from 'node:path'
import * as Schema from 'effect/Schema'
import { closest } from 'fastest-levenshtein'
import { UserError } from '../user-error.ts'

const MIB = 2 ** 20
const DAY_MS = 86_400_000

const whole = (minimum: number, maximum: number): Schema.Int => Schema.Int.check(Schema.isBetween({ minimum, maximum }))

export const Config = Schema.Struct({
  runDir: Schema.NonEmptyString,
  graceMs: whole(50, DAY_MS),
  maxOutputBytes: whole(1024, 256 * MIB),
  spillMaxBytes: whole(MIB, 256 * MIB),
  lockStaleMs: whole(1000, DAY_MS),
  timeoutMs: whole(100, DAY_MS),
  repeats: whole(1, 100),
  allowEnv: Schema.Array(Schema.String),
})
export type Config = typeof Config.Type

export const DEFAULT_CONFIG: Config = {
  runDir: '.reprolab',
  graceMs: 5000,
  maxOutputBytes: MIB,
  spillMaxBytes: 16 * MIB,
  lockStaleMs: 300_000,
  timeoutMs: 600_000,
  repeats: 3,
  allowEnv: [],
}

export function withSettings(config: Config, settings: object = {}, source = 'the request'): Config {
  const keys = Object.keys(DEFAULT_CONFIG)
  try {
    const unknown = Object.keys(settings).find((key) => !keys.includes(key))
    if (unknown !== undefined) throw new Error(`there is no key "${unknown}". Did you mean ${closest(unknown, keys)}?`)
    return Schema.decodeUnknownSync(Config)({ ...config, ...settings }, { errors: 'all' })
  } catch (error) {
    throw new UserError(`Invalid setting in ${source}: ${(error as Error).message}`, { code: 'invalid_config' })
  }
}

async function readSettings(path: string): Promise<object> {
  if (!existsSync(path)) return {}
  // Loaded only when there is a file to read, since it brings the proxy with it.
  const { readSettingsFile } = await import('../../proxy/index.ts')
  try {
    return readSettingsFile(path, 1).fields
  } catch (error) {
    throw new UserError((error as Error).message, { code: 'invalid_config' })
  }
}

/** Settings never come from the repository, since `allowEnv` would let a clone ask for the user's credentials. */
export async function loadConfig(home: string | undefined, settings?: object): Promise<Config> {
  const path = home && join(home, 'reprolab.json')
  const saved = path ? withSettings(DEFAULT_CONFIG, await readSettings(path), path) : DEFAULT_CONFIG
  return withSettings(saved, settings)
}

/** Reads `key=value` words. The value takes the type of the key's default, and a list is separated by commas. */
export function parseSettings(words: readonly string[]): Record<string, unknown> {
  const entries = words.map((word) => {
    const [, key, text = ''] = /^(\w+)=(.*)$/s.exec(word) ?? []
    if (!key) throw new UserError(`--set takes key=value, not ${JSON.stringify(word)}.`)
    const example: unknown = DEFAULT_CONFIG[key as keyof Config]
    if (Array.isArray(example)) return [key, text.split(/[\s,]+/).filter(Boolean)]
    return [key, typeof example === 'number' && /^-?\d+$/.test(text) ? Number(text) : text]
  })
  return Object.fromEntries(entries)
}
