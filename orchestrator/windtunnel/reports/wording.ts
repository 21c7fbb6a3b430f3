/** The sentences that every format shares. */

import { plural, seconds } from '../../text/wording.ts'
import { LAYERS, type Layer } from '../check.ts'
import { Coverage } from '../checks/coverage.ts'
import type { Contribution } from '../probe/protocol.ts'
import type { CaseReport, Report } from './report.ts'

export const LAUNCHER = '@deepseek-ai/dsh'

export function describeSummary({ summary, durationMs }: Report): string {
  const parts = [
    `${summary.passed} passed`,
    summary.failed > 0 && `${summary.failed} failed`,
    summary.error > 0 && `${summary.error} could not be judged`,
    summary.skipped > 0 && `${summary.skipped} skipped`,
    summary.warnings > 0 && plural(summary.warnings, 'warning'),
  ]
  return `${plural(summary.total, 'case')} in ${seconds(durationMs)}: ${parts.filter(Boolean).join(', ')}`
}

const COVERAGE_WORDS = { ran: 'Ran', checked: 'Checked but not run', none: 'Not exercised' } as const
const MAX_NAMES = 20

function listContributions(items: Contribution[]): string {
  return [...Map.groupBy(items, ({ kind }) => kind)]
    .map(([kind, same]) => {
      const names = same
        .slice(0, MAX_NAMES)
        .map(({ name }) => name)
        .join(', ')
      return `${kind} ${names}${same.length > MAX_NAMES ? ` and ${same.length - MAX_NAMES} more` : ''}`
    })
    .join('; ')
}

/** For each plugin that loaded, a few lines on what its cases have exercised, apart from those that are meant to fail. */
export function describeCoverage({ cases }: Pick<Report, 'cases'>): { plugin: string; lines: string[] }[] {
  const counted = cases.filter(
    ({ plugin, expectFail, layers }) => plugin && !expectFail && layers.L0.some(({ id }) => id === 'L0.unmount'),
  )
  return [...Map.groupBy(counted, ({ plugin = '' }) => plugin)].map(([plugin, own]) => {
    const all = new Coverage(own.flatMap(({ coverage = [] }) => coverage)).list()
    const lines = Object.entries(COVERAGE_WORDS).flatMap(([level, word]) => {
      const items = all.filter(({ exercised }) => exercised === level)
      return items.length > 0 ? [`${word}: ${listContributions(items)}`] : []
    })
    const idle = Object.entries(LAYERS).filter(([layer]) =>
      own.every(({ layers }) => layers[layer as Layer].length === 0),
    )
    return {
      plugin,
      lines: idle.length > 0 ? [...lines, `Layers not run: ${idle.map((entry) => entry.join(' ')).join(', ')}`] : lines,
    }
  })
}

export function titleOf({ name, dsh }: CaseReport): string {
  return dsh ? `${name} [${dsh}]` : name
}

/** A row for each case and a column for each DSH, after a row of headings. Empty if the run has one DSH. */
export function releaseTable({ cases, versions: { releases = {} } }: Report): string[][] {
  const columns = [...Map.groupBy(cases, ({ dsh }) => dsh)]
  if (columns.length < 2) return []
  const headings = columns.map(([dsh = '']) => (Object.hasOwn(releases, dsh) ? `${releases[dsh]} (${dsh})` : dsh))
  const rows = (columns[0]?.[1] ?? []).map(({ file, name }, index) => [
    `${file} > ${name}`,
    ...columns.map(([, own]) => own[index]?.status ?? ''),
  ])
  return [['Case', ...headings], ...rows]
}

export function describeIsolation({ network, note, processes, precheck }: Report['isolation']): string {
  return [
    processes === 'fresh' ? 'A fresh subprocess for each case.' : 'Subprocesses, reused while clean.',
    'No real key or adapter.',
    network === 'namespace' ? 'A network namespace with loopback alone.' : `No network namespace. ${note}`,
    ...(precheck ? [`Scanned with: ${precheck}`] : []),
  ].join(' ')
}

/** The launcher's version alone can mislead, since it may run packages of another release. */
export function describeVersions({ versions: { packages, node } }: Report): string {
  if (!packages[LAUNCHER]) return 'No DSH was started.'
  const parts = Object.entries(packages).filter(([name]) => name.startsWith(`${LAUNCHER}-`))
  const groups = [...Map.groupBy(parts, ([, version]) => version)].sort(([, a], [, b]) => b.length - a.length)
  const spread = groups.map(([version, members]) => `${plural(members.length, 'package')} at ${version}`)
  return `dsh ${packages[LAUNCHER]} (${spread.join(', ')}), cordis ${packages['@deepseek-ai/cordis']}, Node ${node}`
}
