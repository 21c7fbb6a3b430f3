import { localize } from '../../../common/message.ts'
import type { CitedTest } from '../records.ts'
import type { Observation } from '../runners/results.ts'
import { noResults, type TestResult, testName } from '../runners/results.ts'
import { testNotes } from './messages.ts'

/** How one name fared in one run. A name may stand for several tests, so these are counts. */
interface Score {
  file: string
  ran: number
  failed: number
  skipped: number
  /** For each test of this name in turn, the message of its failure, or false. */
  failures: (string | false)[]
}

type Tally = Map<string, Score>

export interface Setback extends CitedTest {
  kind: 'failed' | 'skipped' | 'vanished'
}

const MOST_CITED = 200
const OUTSIDE = '(outside any test)'
const NOTHING: Score = { file: '', ran: 0, failed: 0, skipped: 0, failures: [] }

export function toCitation(test: TestResult): CitedTest {
  return { name: testName(test), file: test.file, message: test.message || testNotes.noMessage().en }
}

function add(tally: Tally, { name, file, message }: CitedTest, ...counts: ('ran' | 'failed' | 'skipped')[]): void {
  const score = { ...(tally.get(name) ?? NOTHING), file }
  for (const count of counts) score[count] += 1
  score.failures = [...score.failures, counts.includes('failed') && message]
  tally.set(name, score)
}

export function tallyOf({ results }: Observation): Tally {
  const { tests, errors } = results ?? noResults()
  const tally: Tally = new Map()
  for (const test of tests) {
    if (test.status === 'skipped') add(tally, toCitation(test), 'skipped')
    else if (test.status === 'passed') add(tally, toCitation(test), 'ran')
    else add(tally, toCitation(test), 'ran', 'failed')
  }
  for (const error of errors) {
    add(tally, toCitation({ ...error, titles: [OUTSIDE], status: 'errored' }), 'failed')
  }
  return tally
}

/** A run in which every one of these names passed. */
export function allPassing(names: readonly string[]): Tally {
  const tally: Tally = new Map()
  for (const name of names) add(tally, { name, file: '', message: '' }, 'ran')
  return tally
}

/** Every name that fails more often, or runs less often, than it did before. */
export function setbacks(before: Tally, after: Tally): Setback[] {
  return [...new Set([...before.keys(), ...after.keys()])].flatMap((name): Setback[] => {
    const was = before.get(name) ?? NOTHING
    const now = after.get(name) ?? NOTHING
    const file = now.file || was.file
    // Where as many tests have the name as before, their order tells them apart.
    const isSameSet = now.failures.length === was.failures.length
    const message = now.failures.find((failure, at) => failure && !(isSameSet && was.failures[at]))
    if (message && (isSameSet || now.failed > was.failed)) return [{ name, file, kind: 'failed', message }]
    if (now.ran >= was.ran) return []
    if (now.skipped > was.skipped) return [{ name, file, kind: 'skipped', message: testNotes.skipped().en }]
    return [{ name, file, kind: 'vanished', message: testNotes.notRun().en }]
  })
}

/** Failures that may be old ones or new ones, since several tests have their name and nothing tells which is which. */
export function ambiguousFailures(before: Tally, after: Tally): CitedTest[] {
  const gist = (failure: string | false): string => String(failure).replace(/\n.*/s, '').replace(/\d+/g, '0')
  return [...after].flatMap(([name, { file, failed, failures }]) => {
    const was = before.get(name) ?? NOTHING
    const isOtherError = name === OUTSIDE && failures.some((it) => !was.failures.map(gist).includes(gist(it)))
    const isAmbiguous = failed > 0 && was.failed > 0 && (failures.length !== was.failures.length || isOtherError)
    return isAmbiguous ? [{ name, file, message: failures.find(Boolean) || '' }] : []
  })
}

export function failingNames(seen: Observation): string[] {
  return [...tallyOf(seen)].filter(([, { failed }]) => failed > 0).map(([name]) => name)
}

export function cite(list: readonly CitedTest[]): CitedTest[] {
  return list.slice(0, MOST_CITED).map(({ name, file, message }) => ({ name, file, message }))
}

const NOTES = new Map(Object.values(testNotes).map((note) => [note().en, note()]))

/** A note of ours comes this far as plain text, as a test's own message does, and some come from another process. */
export function withLocalizedNote(test: CitedTest): CitedTest {
  const message = NOTES.get(test.message)
  return message ? { ...test, ...localize({ message }) } : test
}

export const namesOf = (list: readonly CitedTest[]): string[] => list.map(({ name }) => name)
