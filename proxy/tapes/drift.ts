// How a request differs from a recorded one.
import { diffLines } from 'diff'
import { fieldsOf, isObject, type JsonObject, objectsIn } from '../../common/json.ts'
import type { Question } from './format.ts'

export const UUID = /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/gi
/** What differs between any two runs: ids, dates, times of day and durations. */
const PASSING = new RegExp(
  [
    UUID.source,
    /\b\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d)?(?:\.\d+)?(?:Z|[+-]\d\d:?\d\d)?)?/.source,
    /\b(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? )?(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec) {1,2}\d\d?\b(?: \d\d:\d\d)?(?::\d\d)?/
      .source,
    /(?<![\w:])\d\d:\d\d:\d\d(?:\.\d+)?\b/.source,
    /(?<![\d.])\d+(?:\.\d+)? ?(?:[nµum]?s|secs?|(?:milli)?seconds?)\b/.source,
    /\bduration_ms"?:? ?[\d.]+/.source,
  ].join('|'),
  'g',
)
const LINES_SHOWN = 3
const LINE_WIDTH = 100
/** Beyond this many changed lines, two texts are simply called different. */
const MOST_EDITS = 500

export interface Difference {
  /** Such as "the system prompt". */
  what: string
  /** Those of the recording begin with "-", and the present ones with "+". */
  lines: string[]
}

/** A value as lines for a person, with its strings as they are. */
export function textOf(value: unknown, field = ''): string {
  if (Array.isArray(value)) return value.map((item) => textOf(item, field)).join('\n')
  if (isObject(value))
    return Object.entries(value)
      .map(([key, inner]) => textOf(inner, key))
      .join('\n')
  const text = typeof value === 'string' ? value : (JSON.stringify(value) ?? '')
  return ['', 'content', 'text', 'output'].includes(field) ? text : `${field}: ${text}`
}

export const steady = (text: string): string => text.replace(PASSING, '…')

function changedLines(recorded: string, present: string): string[] {
  const changes = diffLines(recorded.replace(/\n?$/, '\n'), present.replace(/\n?$/, '\n'), {
    maxEditLength: MOST_EDITS,
  })
  const linesOf = (side: 'removed' | 'added', whole: string): string[] =>
    changes?.filter((change) => change[side]).flatMap(({ value }) => value.slice(0, -1).split('\n')) ??
    whole.split('\n')
  const [removed, added] = [linesOf('removed', recorded), linesOf('added', present)]
  // A long line is shown from just before its first difference.
  const [before = '', after = ''] = [removed[0], added[0]]
  const same = before.split('').findIndex((character, index) => character !== after[index])
  const skipped = Math.max(0, (same < 0 ? before.length : same) - LINE_WIDTH / 2)
  const shown = (sign: string, lines: string[]): string[] => [
    ...lines.slice(0, LINES_SHOWN).map((line, index) => {
      const rest = index === 0 && skipped > 0 ? `…${line.slice(skipped)}` : line
      return `${sign} ${rest.length > LINE_WIDTH ? `${rest.slice(0, LINE_WIDTH)}…` : rest}`
    }),
    ...(lines.length > LINES_SHOWN ? [`${sign} (${lines.length - LINES_SHOWN} more)`] : []),
  ]
  return [...shown('-', recorded ? removed : []), ...shown('+', present ? added : [])]
}

function isToolResult({ role, type, content }: JsonObject): boolean {
  return role === 'tool' || String(type).endsWith('_output') || objectsIn(content).some((b) => b.type === 'tool_result')
}

/** In the order of the request. Messages count from 1, after the system prompt. */
export function* differences(recorded: Question, present: Question): Generator<Difference> {
  const pairs: [what: string, before: unknown, now: unknown][] = [
    [
      'the format',
      ...([recorded, present].map((one) => `${one.format}${one.streamed ? ', streamed' : ''}`) as [string, string]),
    ],
    ['the model', recorded.model, present.model],
    ['the effort', recorded.effort, present.effort],
    ['the system prompt', recorded.system, present.system],
    ['the tools', recorded.tools, present.tools],
  ]
  for (let index = 0; index < Math.max(recorded.messages.length, present.messages.length); index++) {
    const [before, now] = [recorded.messages[index], present.messages[index]]
    pairs.push([`message ${index + 1}${isToolResult(fieldsOf(now ?? before)) ? ', a tool result' : ''}`, before, now])
  }
  for (const [what, ...values] of pairs) {
    const [before = '', now = ''] = values.map((value) => textOf(value))
    if (before !== now && steady(before) !== steady(now))
      yield { what, lines: changedLines(steady(before), steady(now)) }
  }
}
