import { block, prose, table } from '../../text/markdown.ts'
import { seconds } from '../../text/wording.ts'
import { isFailure, LAYERS, type Layer } from '../check.ts'
import { layerNames } from './messages.ts'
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

function layerCell({ layers, status }: CaseReport, layer: Layer): string {
  const checks = layers[layer]
  if (checks.length === 0) return 'not run'
  if (checks.some(isFailure)) return 'fail'
  if (checks.some((one) => one.status === 'warn')) return 'warn'
  // L0 goes on until the plugin is unmounted, and an error may have cut any layer short.
  const reachedEnd = layers.L0.some(({ id }) => id === 'L0.unmount')
  return reachedEnd || (layer !== 'L0' && status !== 'error') ? 'pass' : 'unfinished'
}

function overview(one: CaseReport): string[] {
  const result =
    one.status === 'passed'
      ? `passed${one.expectFail ? ' (expected failure)' : ''}`
      : `**${one.stopped ? 'stopped' : one.status}**`
  return [
    prose(one.file),
    prose(titleOf(one)),
    result,
    ...LAYERS.map((layer) => layerCell(one, layer)),
    one.status === 'skipped' && one.durationMs === 0 ? '' : seconds(one.durationMs),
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
  const layers = LAYERS.map((layer) => layerNames[layer]().en)
  const [headings, ...rows] = releaseTable(report).map((row) => row.map((cell) => prose(cell)))
  return [
    `# Windtunnel: ${report.status}`,
    '',
    `${describeSummary(report).en}.`,
    '',
    `- **Versions:** ${prose(describeVersions(report).en)}`,
    `- **Isolation:** ${prose(describeIsolation(report.isolation).en)}`,
    '',
    ...(headings ? [table(headings, rows), ''] : []),
    table(['File', 'Case', 'Result', ...layers, 'Time'], report.cases.map(overview)),
    '',
    ...describeCoverage(report).flatMap(({ plugin, lines }) => [
      `## Coverage of ${prose(plugin)}`,
      '',
      ...lines.map((line) => `- ${prose(line.en)}`),
      '',
    ]),
    ...report.cases.flatMap(details),
    `${CAVEAT}\n`,
  ].join('\n')
}
