import { join } from 'node:path'
import * as Schema from 'effect/Schema'
import { causeOf, UserError } from '../../common/errors.ts'
import { readSettingsFile } from '../../common/settings-file.ts'
import { validate } from '../../common/validate.ts'
import { invalidIn } from './messages.ts'

const MIB = 2 ** 20
export const DAY_MS = 86_400_000
export const MUTATE_MS = 60_000

const whole = (minimum: number, maximum: number): Schema.Int => Schema.Int.check(Schema.isBetween({ minimum, maximum }))

export const Config = Schema.Struct({
  runDir: Schema.NonEmptyString,
  graceMs: whole(50, DAY_MS),
  maxOutputBytes: whole(1024, 256 * MIB),
  spillMaxBytes: whole(MIB, 256 * MIB),
  lockStaleMs: whole(1000, DAY_MS),
  timeoutMs: whole(100, DAY_MS),
  /** Optional, since the runs of the first release do not have it. */
  mutateMs: Schema.optionalKey(whole(100, DAY_MS)),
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
  mutateMs: MUTATE_MS,
  repeats: 3,
  allowEnv: [],
}

export function withSettings(config: Config, settings: object = {}, source?: string): Config {
  const where = source === undefined ? invalidIn.request() : invalidIn.settings({ source })
  return validate(Config, { ...config, ...settings }, where, { code: 'invalid_config' })
}

function readSettings(path: string): object {
  try {
    return readSettingsFile(path, 1).fields
  } catch (cause) {
    throw new UserError(causeOf(cause), { code: 'invalid_config', cause })
  }
}

/** Settings never come from the repository, since `allowEnv` would let a clone ask for the user's credentials. */
export async function loadConfig(home: string | undefined, settings?: object): Promise<Config> {
  const path = home && join(home, 'reprolab.json')
  const saved = path ? withSettings(DEFAULT_CONFIG, readSettings(path), path) : DEFAULT_CONFIG
  return withSettings(saved, settings)
}
