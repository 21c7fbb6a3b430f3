import { type FinalResults, Parser, type Result } from 'tap-parser'
import { isObject } from '../../../../common/json.ts'
import { noResults, type Results, type TestResult } from '../results.ts'

/** tape and its kin print a test's name as a comment, and then its assertions. Elsewhere a comment is only output. */
const TAPE_STYLE = /^TAP version 13\n# (?!Subtest)(?:(?!(?:not )?ok ).*\n)+(?:not )?ok 1 (?!- )/

export function looksLikeTap(output: string): boolean {
  return /^TAP version \d+\s*$/m.test(output) || (/^1\.\.\d+/m.test(output) && /^(not )?ok\b/m.test(output))
}

function describe(value: unknown): string {
  if (typeof value === 'string') return value
  if (!isObject(value)) return JSON.stringify(value)
  return Object.entries(value)
    .map(([key, inner]) => `${key}: ${describe(inner)}`)
    .join('\n')
}

/** Producers disagree on where the difference goes, so this takes every field that is known to hold it. */
function messageOf({ diag }: Result): string {
  if (!isObject(diag)) return ''
  const compared = Object.entries(diag).filter(([key]) => /^(expected|actual|wanted|found|got)$/.test(key))
  const difference = diag.diff ?? diag.details ?? diag.values ?? Object.fromEntries(compared)
  const parts = [diag.message || diag.error || '', difference].map(describe).filter(Boolean)
  return parts.length > 0 ? parts.join('\n') : JSON.stringify(diag)
}

function toTest(point: Result, heading: string[]): TestResult {
  const status = point.skip || point.todo ? 'skipped' : point.ok ? 'passed' : 'failed'
  return {
    file: '',
    titles: [...heading, point.name || `test ${point.id}`],
    status,
    message: point.ok ? '' : messageOf(point),
  }
}

/** Gathers a stream's tests. The point that closes a subtest only sums it up, so it lends its name and is not counted. */
function follow(parser: Parser, results: Results, namedByComments = false): TestResult[] {
  const tests: TestResult[] = []
  let children: TestResult[] = []
  let heading: string[] = []
  parser.on('comment', (line: string) => {
    if (namedByComments) heading = [line.replace(/^#/, '').trim()]
  })
  parser.on('child', (child: Parser) => {
    children = follow(child, results)
  })
  parser.on('assert', (point: Result) => {
    const explained = point.ok || children.some(({ status }) => status === 'failed')
    if (children.length === 0 || !explained) tests.push(toTest(point, heading))
    for (const child of children) tests.push({ ...child, titles: [point.name, ...child.titles] })
    children = []
  })
  parser.on('bailout', (reason: string) => results.errors.push({ file: '', message: `Bail out! ${reason}` }))
  return tests
}

function parseStream(stream: string): Results {
  const results = noResults('TAP')
  const parser = new Parser()
  results.tests = follow(parser, results, TAPE_STYLE.test(stream))
  results.complete = false
  parser.on('complete', ({ plan, count, bailout }: FinalResults) => {
    // The parser makes up a plan for a stream that ends before its first test.
    const planned = /^\d+\.\.\d+/m.test(stream) && (plan.end ?? 0) - (plan.start ?? 1) + 1
    results.complete = !bailout && planned === count
  })
  parser.end(stream)
  return results
}

/** One result for each TAP stream in the output, since a script may run several programs. */
export function parseTap(output: string): Results[] {
  const streams = output.replaceAll('\r\n', '\n').split(/^(?=TAP version \d+\s*$)/m)
  return streams.filter(looksLikeTap).map(parseStream)
}
