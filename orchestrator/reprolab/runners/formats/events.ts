import * as Option from 'effect/Option'
import * as Schema from 'effect/Schema'
import { mergeResults, noResults, type Results, TEST_STATUSES, type TestId, testName } from '../results.ts'

const file = Schema.String
const titles = Schema.Array(Schema.String)
const message = Schema.String

/**
 * One line of the logs that the files in ../reporters/ write. `start` and `end` enclose a runner's report.
 * `begin` says that a test is running, until its `test` event, or `over` where that comes later.
 */
const Event = Schema.Union([
  Schema.Struct({ event: Schema.Literal('launch'), runner: Schema.String, version: Schema.String }),
  Schema.Struct({ event: Schema.Literals(['start', 'end']) }),
  Schema.Struct({ event: Schema.Literals(['begin', 'over']), file, titles }),
  Schema.Struct({
    event: Schema.Literal('test'),
    file,
    titles,
    status: Schema.Literals(TEST_STATUSES),
    message,
  }),
  Schema.Struct({ event: Schema.Literal('error'), file, message }),
  Schema.Struct({ event: Schema.Literal('leak'), file }),
])

const decodeEvent = Schema.decodeUnknownOption(Schema.fromJsonString(Event))

function parseLog(log: string): Results & { started: boolean } {
  const results = { ...noResults(), started: false }
  const begun = new Map<string, TestId>()
  let running = false
  for (const line of log.split('\n').filter((text) => text.trim())) {
    const entry = Option.getOrUndefined(decodeEvent(line))
    if (entry && 'titles' in entry) begun.delete(testName(entry))
    if (!entry) results.complete = false
    else if (entry.event === 'begin') begun.set(testName(entry), entry)
    else if (entry.event === 'launch') results.runners.push(`${entry.runner} ${entry.version}`)
    else if (entry.event === 'test') results.tests.push(entry)
    else if (entry.event === 'error') results.errors.push(entry)
    else if (entry.event === 'leak') results.leaks.push(entry.file)
    else if (entry.event !== 'over') running = entry.event === 'start'
    results.started ||= running
  }
  return { ...results, unfinished: [...begun.values()], complete: results.complete && !running }
}

/** Reads the logs of every runner process of one command. */
export function parseEventLogs(logs: string[]): Results {
  const parts = logs.map(parseLog)
  const merged = mergeResults(parts)
  return { ...merged, complete: merged.complete && parts.some((part) => part.started) }
}
