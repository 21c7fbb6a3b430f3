import { type FinalResults, Parser, type Result } from 'tap-parser'
import { noResults, type Results, type TestResult } from '../results.ts'

export function looksLikeTap(output: string): boolean {
  return /^TAP version \d+\s*$/m.test(output) || (/^1\.\.\d+/m.test(output) && /^(not )?ok\b/m.test(output))
}

function messageOf({ diag }: Result): string {
  if (!diag) return ''
  const text: unknown = diag.message ?? diag.error
  return typeof text === 'string' ? text : JSON.stringify(diag)
}

function toTest(point: Result): TestResult {
  const status = point.skip || point.todo ? 'skipped' : point.ok ? 'passed' : 'failed'
  return { file: '', titles: [point.name || `test ${point.id}`], status, message: point.ok ? '' : messageOf(point) }
}

/** Gathers a stream's tests. The point that closes a subtest only sums it up, so it lends its name and is not counted. */
function follow(parser: Parser, results: Results): TestResult[] {
  const tests: TestResult[] = []
  let children: TestResult[] = []
  parser.on('child', (child: Parser) => {
    children = follow(child, results)
  })
  parser.on('assert', (point: Result) => {
    const explained = point.ok || children.some(({ status }) => status === 'failed')
    if (children.length === 0 || !explained) tests.push(toTest(point))
    for (const child of children) tests.push({ ...child, titles: [point.name, ...child.titles] })
    children = []
  })
  parser.on('bailout', (reason: string) => results.errors.push({ file: '', message: `Bail out! ${reason}` }))
  return tests
}

function parseStream(stream: string): Results {
  const results = noResults('TAP')
  const parser = new Parser()
  results.tests = follow(parser, results)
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
