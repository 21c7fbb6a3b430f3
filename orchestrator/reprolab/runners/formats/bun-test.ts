import { stripVTControlCharacters } from 'node:util'
import { noResults, type Results, type TestStatus } from '../results.ts'

const STATUSES: Record<string, TestStatus> = { pass: 'passed', fail: 'failed', skip: 'skipped', todo: 'skipped' }
const RESULT = /^\((pass|fail|skip|todo)\) (.*?)(?: \[[\d.]+m?s\])?$/
const FILE = /^(?:::group::)?(\S.*\.[cm]?[jt]sx?):$/
const RULE = /^-{20,}$/
/** The lines of source that bun quotes above an error, and the copy of it that GitHub Actions reads. */
const DECORATION = /^\s*(\d+ \||\^$)|^::/

function readRun(lines: string[], results: Results): void {
  let file = ''
  let said: string[] = []
  let isUnhandled = false
  const takeMessage = (): string => said.splice(0).join('\n').trim()
  for (const line of lines) {
    const [, word = '', name] = RESULT.exec(line) ?? []
    const [status, last] = [STATUSES[word], results.tests.at(-1)]
    // What follows repeats the tests that did not pass.
    if (/^\d+ tests? (skipped|todo|failed):$/.test(line)) return
    if (status && name !== undefined) {
      const message = takeMessage()
      // A hook that fails for a whole suite is reported as a test without a name.
      if (name.endsWith('(unnamed)') && status === 'failed') results.errors.push({ file, message })
      else results.tests.push({ file, titles: name.split(' > '), status, message: status === 'failed' ? message : '' })
    } else if (last && /^ {2}\^ .*timed out/.test(line)) {
      Object.assign(last, { status: line.includes('hook') ? 'errored' : 'timed-out', message: line.slice(4) })
    } else if (FILE.test(line) && !line.includes(': ')) {
      file = FILE.exec(line)?.[1] ?? ''
      said = []
    } else if (line.startsWith('# Unhandled error')) {
      isUnhandled = true
      said = []
    } else if (isUnhandled && RULE.test(line) && said.length > 0) {
      results.errors.push({ file, message: takeMessage() })
      isUnhandled = false
    } else if (!RULE.test(line) && !DECORATION.test(line)) said.push(line)
  }
}

/** Reads what `bun test` prints. Its JUnit reporter could only be turned on by editing the project's scripts. */
export function parseBunTest(stdout: string, stderr: string): Results | undefined {
  const banners = [...stripVTControlCharacters(stdout + stderr).matchAll(/^bun test v(\S+)/gm)]
  if (banners.length === 0) return undefined
  const results = noResults(`bun ${banners[0]?.[1]}`)
  const runs = stripVTControlCharacters(stderr).split(/^Ran \d+ tests? across .*$/m)
  for (const run of runs) readRun(run.split(/\r?\n/), results)
  return { ...results, complete: runs.length > banners.length }
}
