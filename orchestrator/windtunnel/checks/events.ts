/** L2: the session's events are as the case expects. */
import type { Particular } from '../../../common/message.ts'
import type { EventExpectation, EventPattern, Expectations } from '../cases/case.ts'
import { type Check, check, fail } from '../check.ts'
import type { Playback } from '../script/playback.ts'
import { show } from '../support/text.ts'
import { sequence } from './behaviour-messages.ts'
import { matches, occursIn, stringsIn } from './matching.ts'

function fits(pattern: EventPattern | undefined, { type, data }: Playback['events'][number]): boolean {
  if (typeof pattern !== 'object') return pattern === type
  const { event, where = {}, contentContains = [] } = pattern
  const valueAt = (path: string): unknown => path.split('.').reduce((value, key) => Object(value)[key], data)
  return (
    event === type &&
    Object.entries(where).every(([path, wanted]) => matches(wanted, valueAt(path))) &&
    contentContains.every((needle) => stringsIn(data).some((text) => occursIn(needle, text)))
  )
}

export function checkEvents(expected: NonNullable<Expectations['events']>, happened: Playback['events']): Check[] {
  const events = happened.map(({ type }) => type)
  const wanted = (Array.isArray(expected) ? { subsequence: expected } : expected) as EventExpectation
  const { subsequence = [], exact, among, absent = [] } = wanted
  const found = happened.reduce((count, event) => count + Number(fits(subsequence[count], event)), 0)
  const chosen = events.filter((type) => among?.some((prefix) => type.startsWith(prefix)) ?? true)
  const parting = exact ? [...chosen, undefined].findIndex((type, index) => type !== exact[index]) : -1
  const event = show(subsequence[found])
  const missing =
    found > 0 ? sequence.notAfter({ event, before: show(subsequence[found - 1]) }) : sequence.never({ event })
  const name = (type: string | undefined): Particular => (type ? show(type) : sequence.end())
  const differs = sequence.differs({
    number: parting + 1,
    actual: name(chosen[parting]),
    wanted: name(exact?.[parting]),
  })
  return check('L2.events', [
    found < subsequence.length && fail(missing, events.join(', ')),
    parting >= 0 && fail(differs, chosen.join(', ')),
    ...absent.map((type) => events.includes(type) && fail(sequence.unwanted({ event: show(type) }))),
  ])
}
