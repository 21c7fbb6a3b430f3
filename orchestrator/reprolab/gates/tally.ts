import type { CitedTest } from '../records.ts'
import type { Observation } from '../runners/results.ts'
import { noResults, type TestResult, testName } from '../runners/results.ts'

/** How one name fared in one run. A name may stand for several tests, so these are counts. */
interface Score {
  file: string
  ran: number
  failed: number
  skipped: number
  message: string
}

type Tally = Map<string, Score>

export interface Setback extends CitedTest {
  kind: 'failed' | 'skipped' | 'vanished'
}

const MOST_CITED = 200
const NOTHING: Score = { file: '', ran: 0, failed: 0, skipped: 0, message: '' }

export function toCitation(test: TestResult): CitedTest {
  return { name: testName(test), file: test.file, message: test.message || 'It failed without a message.' }
}

function add(tally: Tally, { name, file, message }: CitedTest, ...counts: ('ran' | 'failed' | 'skipped')[]): void {
  const score = { ...(tally.get(name) ?? NOTHING), file }
  for (const count of counts) score[count] += 1
  if (counts.includes('failed')) score.message ||= message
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
    add(tally, toCitation({ ...error, titles: ['(outside any test)'], status: 'errored' }), 'failed')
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
    if (now.failed > was.failed) return [{ name, file, kind: 'failed', message: now.message }]
    if (now.ran >= was.ran) return []
    if (now.skipped > was.skipped) return [{ name, file, kind: 'skipped', message: 'It was skipped.' }]
    return [{ name, file, kind: 'vanished', message: 'It did not run.' }]
  })
}

export function failingNames(seen: Observation): string[] {
  return [...tallyOf(seen)].filter(([, { failed }]) => failed > 0).map(([name]) => name)
}

export function cite(list: readonly CitedTest[]): CitedTest[] {
  return list.slice(0, MOST_CITED).map(({ name, file, message }) => ({ name, file, message }))
}
