import { fieldsOf, parseJson } from '../../../../common/json.ts'
import { testNotes } from '../../gates/messages.ts'
import { mergeResults, noResults, type Results, type TestStatus } from '../results.ts'

// Markers may follow what a test printed without a line end.
const SWITCH = /=== (RUN|PAUSE|CONT|NAME) +(\S+)$/
const RESULT = /--- (PASS|FAIL|SKIP): (\S+) \([\d.]+s\)$/
const PACKAGE_END = /^(ok |FAIL|\? +) *\t(\S+)[\t ]?(.*)$/
const STATUSES: Record<string, TestStatus> = { PASS: 'passed', FAIL: 'failed', SKIP: 'skipped' }

interface GoTest {
  status?: TestStatus | undefined
  paused?: boolean
  output: string[]
}

/** With -json, the lines of several packages are interleaved. This gives the text that -v would have printed. */
function asText(stdout: string): string {
  const packages = new Map<unknown, string>()
  for (const line of stdout.split('\n')) {
    const event = fieldsOf(line.startsWith('{"') ? parseJson(line) : undefined)
    const text = event.Action === undefined ? `${line}\n` : typeof event.Output === 'string' ? event.Output : ''
    packages.set(event.Package, (packages.get(event.Package) ?? '') + text)
  }
  return [...packages.values()].join('')
}

function messageOf(output: string[]): string {
  return output
    .join('\n')
    .replace(/\n+(goroutine \d|runtime stack:).*/s, '')
    .replace(/^ {4}/gm, '')
    .trim()
}

function readPackage(lines: string[], name: string): Results {
  const tests = new Map<string, GoTest>()
  let current: GoTest | undefined
  for (const line of lines) {
    const [, marker = '', id] = SWITCH.exec(line) ?? RESULT.exec(line) ?? []
    if (id !== undefined) {
      current = tests.get(id) ?? { output: [] }
      tests.set(id, Object.assign(current, { status: STATUSES[marker], paused: marker === 'PAUSE' }))
    } else if (!/^(PASS|FAIL|exit status \d+|coverage: .*)$/.test(line)) current?.output.push(line)
  }

  const results = noResults('go test')
  const timedOut = lines.some((line) => line.startsWith('panic: test timed out after'))
  for (const [id, { status, paused, output }] of tests) {
    const test = { file: '', titles: [name, ...id.split('/')] }
    const hasSubtest = (isSo: (other: GoTest) => boolean): boolean =>
      [...tests].some(([otherId, other]) => otherId.startsWith(`${id}/`) && isSo(other))
    if (status) {
      const message =
        status === 'failed'
          ? messageOf(output) || (hasSubtest((it) => it.status === 'failed') ? testNotes.subtestFailed().en : '')
          : ''
      results.tests.push({ ...test, status, message })
      continue
    }
    results.complete = false
    // A subtest's result is printed with its parent's, so one that has finished looks like one that is running.
    const isLatest = tests.get(id) === current || !id.includes('/')
    if (paused || !isLatest || hasSubtest((it) => it === current)) continue
    results.tests.push({ ...test, status: timedOut ? 'timed-out' : 'crashed', message: messageOf(output) })
  }
  return results
}

/** Reads the output of `go test -v` or `-json`, which ends each package with a line of its own. */
export function parseGoTest(stdout: string, stderr: string): Results | undefined {
  const packages: Results[] = []
  let lines: string[] = []
  for (const line of asText(stdout).split(/\r?\n/)) {
    const [, ending, name, note = ''] = PACKAGE_END.exec(line) ?? []
    if (name === undefined) {
      lines.push(line)
      continue
    }
    const results = readPackage(lines, name)
    const isExplained = results.tests.some(({ status }) => status !== 'passed' && status !== 'skipped')
    if (ending === 'FAIL' && !isExplained) {
      results.errors.push({ file: name, message: [messageOf(lines), stderr, note].filter(Boolean).join('\n') })
    }
    packages.push(results)
    lines = []
  }
  // Stopped from outside. The package's name comes last, so the test that was running cannot be named in full.
  if (lines.some((line) => SWITCH.test(line))) packages.push({ ...noResults('go test'), complete: false })
  return packages.length > 0 ? mergeResults(packages) : undefined
}
