import { errorCode, messageOf, UserError } from '../../common/errors.ts'
import { parseUsageQuery, readUsage, type UsageReport } from '../../proxy/index.ts'
import { ballastHome } from '../installation.ts'
import { oneLine } from '../text/printable.ts'
import { plural } from '../text/wording.ts'
import { parseCommandLine, printJson } from './command.ts'

export const help = `Usage: ballast usage [options]

Shows where the tokens and the money went, for every server of BALLAST_HOME. Needs no running server.

  --by WHAT         day (the default), session, model or upstream
  --since WHEN      today, yesterday, 7d, 12h, 30m, 2026-01-31 or 2026-01-31T09:00 (default: all that is kept)
  --json            Print the report as the API gives it`

const MISSES_SHOWN = 10
const KINDS = ['cachedInput', 'uncachedInput', 'output'] as const

type Amount = UsageReport['totals']
type Miss = UsageReport['cacheMisses']['latest'][number]

const count = (tokens: number): string => tokens.toLocaleString('en')
const dollars = (usd: number): string => (usd > 0 && usd < 0.0001 ? '<$0.0001' : `$${usd.toFixed(usd < 1 ? 4 : 2)}`)
/** Sweden's is the usual locale that writes dates as ISO does. */
const moment = (at: number): string => new Date(at).toLocaleString('sv').slice(0, 16)

function row(name: string, amount: Amount, estimated = amount): string[] {
  const { usd } = amount
  const mark = amount.estimatedTokens > 0 ? '~' : ''
  const cost =
    usd === null ? 'no price' : `${(mark + dollars(usd)).replace('~<', '<')}${amount.unpricedTokens > 0 ? '+' : ''}`
  return [oneLine(name), ...KINDS.map((kind) => (estimated[kind] > 0 ? mark : '') + count(amount[kind])), cost]
}

function table(rows: string[][]): string[] {
  const width = (column: number): number => rows.reduce((most, cells) => Math.max(most, cells[column]?.length ?? 0), 0)
  const widths = (rows[0] ?? []).map((_, column) => width(column))
  return rows.map((cells) =>
    cells.map((cell, column) => cell[column === 0 ? 'padEnd' : 'padStart'](widths[column] ?? 0)).join('   '),
  )
}

function causeOf({ cause, message, pauseMs }: Miss): string {
  const pause = pauseMs < 120_000 ? `${Math.round(pauseMs / 1000)} s` : `${Math.round(pauseMs / 60_000)} min`
  if (cause === 'provider') return `nothing changed, and the provider missed after ${pause}`
  if (cause === 'message') return `message ${message} changed`
  return `the ${cause === 'system' ? 'system prompt' : cause} changed`
}

function missLines({ count: times, tokens, usd, latest }: UsageReport['cacheMisses']): string[] {
  if (times === 0) return []
  const cost = (n: number, money: number | null): string =>
    `${count(n)} tokens${money ? `, ${dollars(money)} more` : ''}`
  const line = (miss: Miss): string =>
    `  ${moment(miss.at)}  ${oneLine(miss.session ?? '')}: ${causeOf(miss)} (${miss.estimated ? '~' : ''}${cost(miss.tokens, miss.usd)})`
  return [
    '',
    `The provider's prompt cache missed ${plural(times, 'time')} (${cost(tokens, usd)})${times > MISSES_SHOWN ? '. The latest' : ''}:`,
    ...latest.slice(0, MISSES_SHOWN).map(line),
  ]
}

function priceLines(prices: UsageReport['prices']): string[] {
  return [...Map.groupBy(prices, ({ source }) => source)].map(([source, members]) => {
    const models = oneLine([...new Set(members.map(({ model }) => model ?? '(no model)'))].join(', '))
    if (source === null) return `No price is known for ${models}. "prices" in config.json can give one.`
    const whose = { config: 'from config.json', provider: "the provider's", maker: "the maker's list prices" }[source]
    return `Prices of ${models}: ${whose}, as of ${members[0]?.date}.`
  })
}

function describe({ by, groups, totals, estimated, wasted, saved, cacheMisses, prices }: UsageReport): string {
  const lines = table([
    [by.replace(/^./, (first) => first.toUpperCase()), 'Cached input', 'Uncached input', 'Output', 'Cost'],
    ...groups.map((group) => row(group.key ?? '(none)', group.totals, group.estimated)),
    [],
    row('Billed in all', totals, estimated),
    row('  wasted on failed attempts', wasted),
    ...(estimated.estimatedTokens > 0 ? [row('  not counted by the provider', estimated)] : []),
    row("Saved by Ballast's cache", saved),
  ])
  const marks = [
    totals.estimatedTokens + saved.estimatedTokens > 0 && '~ includes estimates.',
    totals.usd !== null && totals.unpricedTokens > 0 && '+ leaves out tokens that have no price.',
  ]
  const notes = [...marks.filter(Boolean), ...priceLines(prices)]
  return [...lines, ...missLines(cacheMisses), '', ...notes].join('\n').trimEnd()
}

export async function main(argv: string[]): Promise<number> {
  const options = { by: { type: 'string' }, since: { type: 'string' }, json: { type: 'boolean' } } as const
  const { flags } = parseCommandLine(argv, options)
  const report = await readUsage(ballastHome(), parseUsageQuery(flags)).catch((cause) => {
    const isOfFiles = !(cause instanceof UserError) && errorCode(cause)
    throw isOfFiles ? new UserError(`The ledger cannot be read: ${messageOf(cause)}.`, { cause }) : cause
  })
  if (flags.json) printJson(report)
  else if (report.groups.length > 0) console.log(describe(report))
  else console.log(`The ledger in ${ballastHome()} has nothing since ${moment(report.since)}.`)
  return 0
}
