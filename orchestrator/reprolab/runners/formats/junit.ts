import { XMLParser, XMLValidator } from 'fast-xml-parser'
import { noResults, type Results, type TestResult, type TestStatus } from '../results.ts'

interface Element {
  '@name'?: string
  '@classname'?: string
  '@file'?: string
  '@message'?: string
  '@type'?: string
  '@status'?: string
  '#text'?: string
  testsuites?: Element[]
  testsuite?: Element[]
  testcase?: Element[]
  failure?: Element[]
  error?: Element[]
  skipped?: Element[]
}

const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: '@',
  alwaysCreateTextNode: true,
  parseTagValue: false,
  trimValues: false,
  htmlEntities: true,
  isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
})

const messageOf = (element: Element): string => element['@message'] || element['#text']?.trim() || ''

/** Java's runners call every exception an error. It is the test's own where the test's method is on the stack. */
function statusOfError(test: Element, error: Element): TestStatus {
  if (error['@type']?.endsWith('.TestTimedOutException')) return 'timed-out'
  const method = test['@name']?.replace(/[([{].*/s, '')
  return error['#text']?.includes(`${test['@classname']}.${method}(`) ? 'failed' : 'errored'
}

function outcomeOf(test: Element): Pick<TestResult, 'status' | 'message'> {
  // Skipped comes first: a failing todo has both elements.
  if (test.skipped || /^(notrun|disabled|skipped)$/.test(test['@status'] ?? ''))
    return { status: 'skipped', message: '' }
  if (test.failure?.[0]) return { status: 'failed', message: messageOf(test.failure[0]) }
  if (test.error?.[0]) return { status: statusOfError(test, test.error[0]), message: messageOf(test.error[0]) }
  return { status: 'passed', message: '' }
}

function collect(parent: Element, suites: string[], results: Results): void {
  for (const group of parent.testsuites ?? []) collect(group, suites, results)
  for (const suite of parent.testsuite ?? []) collect(suite, [...suites, suite['@name'] ?? ''], results)
  for (const error of parent.error ?? []) results.errors.push({ file: suites.join(' > '), message: messageOf(error) })
  for (const test of parent.testcase ?? []) {
    // A runner that is stopped midway can leave a nameless entry.
    if (!test['@name']) continue
    const titles = [...new Set([...suites, test['@classname'] ?? ''])].filter(Boolean)
    results.tests.push({ file: test['@file'] ?? '', titles: [...titles, test['@name']], ...outcomeOf(test) })
  }
}

export function parseJunit(xml: string): Results {
  const results = noResults('JUnit XML')
  try {
    const validity = XMLValidator.validate(xml)
    if (validity !== true) throw new Error(validity.err.msg)
    collect(parser.parse(xml) as Element, [], results)
    return results
  } catch (error) {
    const message = `JUnit XML: ${(error as Error).message}`
    return { ...results, errors: [{ file: '', message }], complete: false }
  }
}
