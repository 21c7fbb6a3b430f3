import { XMLBuilder } from 'fast-xml-parser'
import { printable } from '../../text/printable.ts'
import { isFailure } from '../check.ts'
import type { CaseReport, Report } from './report.ts'
import { findingsOf, summarise } from './verdict.ts'
import { describeIsolation, describeVersions, titleOf } from './wording.ts'

const ELEMENTS = { failed: 'failure', error: 'error', skipped: 'skipped' }

const builder = new XMLBuilder({
  format: true,
  ignoreAttributes: false,
  attributeNamePrefix: '$',
  suppressEmptyNode: true,
  suppressBooleanAttributes: false,
  tagValueProcessor: (_, value) => printable(String(value)),
  attributeValueProcessor: (_, value) => printable(String(value)),
})

function totals(cases: CaseReport[], durationMs: number): object {
  const { total, failed, error, skipped } = summarise(cases).summary
  return { $tests: total, $failures: failed, $errors: error, $skipped: skipped, $time: durationMs / 1000 }
}

function testCase(one: CaseReport): object {
  const findings = findingsOf(one)
  const lines = findings.flatMap(({ id, status, message, evidence }) => [`${status} ${id}: ${message}`, evidence ?? []])
  const text = lines.flat().join('\n')
  const identity = { $name: titleOf(one), $classname: one.file, $file: one.file, $time: one.durationMs / 1000 }
  if (one.status === 'passed') return { ...identity, ...(text && { 'system-out': text }) }
  const cause = one.status === 'failed' && !one.expectFail ? findings.find(isFailure) : undefined
  const $message = cause?.message ?? one.reason?.split('\n')[0]
  return { ...identity, [ELEMENTS[one.status]]: { $message, $type: cause?.id, '#text': text || one.reason } }
}

export function toJunit(report: Report): string {
  const property = [
    { $name: 'versions', $value: describeVersions(report).en },
    { $name: 'isolation', $value: describeIsolation(report.isolation).en },
  ]
  const testsuite = [...Map.groupBy(report.cases, ({ file }) => file)].map(([file, cases]) => ({
    $name: file,
    ...totals(
      cases,
      cases.reduce((sum, { durationMs }) => sum + durationMs, 0),
    ),
    properties: { property },
    testcase: cases.map(testCase),
  }))
  return builder.build({
    '?xml': { $version: '1.0', $encoding: 'UTF-8' },
    testsuites: { $name: 'windtunnel', ...totals(report.cases, report.durationMs), testsuite },
  })
}
