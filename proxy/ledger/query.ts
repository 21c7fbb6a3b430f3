import { statSync } from 'node:fs'
import { join } from 'node:path'
import * as Schema from 'effect/Schema'
import { UserError } from '../../common/errors.ts'
import { readSettingsFile } from '../../common/settings-file.ts'
import { validate } from '../../common/validate.ts'
import { dayOf, startOfDay } from './days.ts'
import { RETENTION_DAYS } from './files.ts'
import { GROUPINGS, type Grouping } from './shapes.ts'

const Rate = Schema.Finite.check(Schema.isGreaterThanOrEqualTo(0))
/** US dollars for a million tokens. */
const Rates = Schema.Struct({ cachedInput: Rate, uncachedInput: Rate, output: Rate })
export type Rates = typeof Rates.Type
const ConfigPrices = Schema.Struct({ prices: Schema.Record(Schema.String, Rates) })

export interface OwnPrices {
  /** By `model`, or by `upstream:model`. */
  rates: Map<string, Rates>
  date: string | null
}

export interface UsageQuery {
  by: Grouping
  since: number
}

export function readOwnPrices(home: string): OwnPrices {
  const path = join(home, 'config.json')
  const { prices } = readSettingsFile(path, 1).fields
  if (prices === undefined) return { rates: new Map(), date: null }
  const rates = new Map(Object.entries(validate(ConfigPrices, { prices }, path).prices))
  return { rates, date: dayOf(statSync(path).mtimeMs) }
}

const UNIT_MS = { m: 60_000, h: 3_600_000 }

function parseSince(text: string): number {
  const days = text === 'today' ? 1 : text === 'yesterday' ? 2 : Number(/^([1-9]\d{0,3})d$/.exec(text)?.[1])
  if (days) return startOfDay(1 - days)
  const [, count, unit] = /^(\d{1,6})([mh])$/.exec(text) ?? []
  if (unit) return Date.now() - Number(count) * UNIT_MS[unit as keyof typeof UNIT_MS]
  const [, day, time = 'T00:00'] = /^(\d{4}-\d\d-\d\d)([T ].+)?$/.exec(text) ?? []
  const at = Date.parse(`${day}T${time.slice(1)}`)
  // JavaScript takes the 31st of February for a day in March.
  if (day && !Number.isNaN(at) && dayOf(Date.parse(`${day}T12:00`)) === day) return at
  throw new UserError(
    `"since" must be like today, yesterday, 7d, 12h, 30m, 2026-01-31 or 2026-01-31T09:00, not ${JSON.stringify(text)}.`,
  )
}

export function parseUsageQuery({
  by = 'day',
  since = `${RETENTION_DAYS}d`,
}: {
  by?: string
  since?: string
}): UsageQuery {
  const grouping = GROUPINGS.find((name) => name === by)
  if (!grouping) throw new UserError(`"by" must be one of ${GROUPINGS.join(', ')}, not ${JSON.stringify(by)}.`)
  return { by: grouping, since: parseSince(since) }
}
