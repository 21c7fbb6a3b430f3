import { mergeResults, noResults, type Results, type TestId, type TestStatus } from '../results.ts'

const STATUSES: Record<string, TestStatus> = { ok: 'passed', FAILED: 'failed', ignored: 'skipped' }
/** What a test prints past the capture lands between its name and its result. */
const TEST_LINE = /^test (?!result: )(.+?) \.\.\. ((?:(?!\ntest ).)*)/gms

/** A doctest is named after its line, which any edit above it changes. */
function idOf(name: string): TestId {
  const [, file, item] = /^(\S.*?\.\w+) - (.*?) ?\(line \d+\)/.exec(name) ?? []
  if (file !== undefined) return { file: '', titles: [file, `doctest ${item}`.trim()] }
  return { file: '', titles: name.replace(/ - should panic.*/, '').split('::') }
}

function messageOf(name: string, report: string): string {
  const [, section = ''] = report.split(`---- ${name.replace(/ - (should panic|compile).*/, '')} stdout ----\n`)
  return section.replace(/\n(---- |failures:\n|stack backtrace:|note: run with `RUST_BACKTRACE).*/s, '').trim()
}

function readBinary(report: string): Results {
  const results = { ...noResults('cargo test'), complete: /^test result: /m.test(report) }
  const [progress = ''] = report.split(/^(?:failures|successes):$/m)
  for (const [, name = '', rest = ''] of progress.matchAll(TEST_LINE)) {
    const status = STATUSES[/(ok|FAILED|ignored)(?:, .*| \(.*\))?$/m.exec(rest)?.[1] ?? '']
    if (status) results.tests.push({ ...idOf(name), status, message: messageOf(name, report) })
    else results.unfinished.push(idOf(name))
  }
  return results
}

/** Reads what `cargo test` prints on the stable toolchain, which has no format for programs. */
export function parseCargoTest(stdout: string, stderr: string): Results | undefined {
  const reports = stdout
    .replaceAll('\r\n', '\n')
    .split(/^running \d+ tests?$/m)
    .slice(1)
  // With --quiet there is a dot for each test, and no name.
  if (reports.some((report) => /^\n[.iF]+( \d+\/\d+)?$/m.test(report) && !/^test .* \.\.\. /m.test(report)))
    return undefined
  const parts = reports.map(readBinary)
  const failure = /^error(?:\[E\d+\])?: .*/ms.exec(stderr)?.[0]
  if (failure && /^error: (could not compile|failed to|no matching package)/m.test(failure)) {
    parts.push({ ...noResults('cargo test'), errors: [{ file: '', message: failure }] })
  }
  return parts.length > 0 ? mergeResults(parts) : undefined
}
