import { block, prose, table } from '../../text/markdown.ts'
import { seconds } from '../../text/wording.ts'
import { type Check, isFailure, LAYERS } from '../check.ts'
import type { CaseReport, Report } from './report.ts'
import { findingsOf } from './verdict.ts'
import {
  describeCoverage,
  describeIsolation,
  describeSummary,
  describeVersions,
  releaseTable,
  titleOf,
} from './wording.ts'

const CAVEAT = 'The model was scripted: a pass does not show that a real model would call these tools well.'

const fenced = (text: string): string[] => ['', block(text), '']

function layerCell(checks: Check[]): string {
  if (checks.length === 0) return 'not run'
  return checks.some(isFailure) ? 'fail' : checks.some(({ status }) => status === 'warn') ? 'warn' : 'pass'
}

function overview(one: CaseReport): string[] {
  const result = one.status === 'passed' ? `passed${one.expectFail ? ' (expected failure)' : ''}` : `**${one.status}**`
  return [
    prose(one.file),
    prose(titleOf(one)),
    result,
    ...Object.values(one.layers).map(layerCell),
    seconds(one.durationMs),
  ]
}

function details(one: CaseReport): string[] {
  const findings = findingsOf(one)
  const troubled = one.status === 'failed' || one.status === 'error'
  if (!troubled && findings.length === 0) return []
  const calls = one.calls.map(
    ({ name, arguments: args, result }) => `${args ? `${name}(${args})` : name} -> ${result?.text ?? 'no result'}`,
  )
  const transcript = [...calls, `events: ${one.events.join(', ')}`].join('\n')
  return [
    `## ${prose(`${one.file}: ${titleOf(one)}`)}`,
    ...(one.status === 'error' ? fenced(one.reason ?? '') : ['', ...(one.reason ? [prose(one.reason), ''] : [])]),
    ...findings.flatMap(({ id, status, message, evidence }) => [
      `- **${status}** \`${id}\`: ${prose(message)}`,
      ...(evidence ? fenced(evidence) : []),
    ]),
    ...(troubled && one.events.length > 0 ? ['', 'The session:', ...fenced(transcript)] : ['']),
  ]
}

export function toMarkdown(report: Report): string {
  const layers = Object.entries(LAYERS).map(([layer, title]) => `${layer} ${title}`)
  const [headings, ...rows] = releaseTable(report).map((row) => row.map((cell) => prose(cell)))
  return [
    `# Windtunnel: ${report.status}`,
    '',
    `${describeSummary(report)}.`,
    '',
    `- **Versions:** ${prose(describeVersions(report))}`,
    `- **Isolation:** ${prose(describeIsolation(report.isolation))}`,
    '',
    ...(headings ? [table(headings, rows), ''] : []),
    table(['File', 'Case', 'Result', ...layers, 'Time'], report.cases.map(overview)),
    '',
    ...describeCoverage(report).flatMap(({ plugin, lines }) => [
      `## Coverage of ${prose(plugin)}`,
      '',
      ...lines.map((line) => `- ${prose(line)}`),
      '',
    ]),
    ...report.cases.flatMap(details),
    `${CAVEAT}\n`,
  ].join('\n')
}
