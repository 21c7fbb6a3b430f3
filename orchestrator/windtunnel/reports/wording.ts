/** The sentences that every format shares. */

import { joined, type Message, messageIn } from '../../../common/message.ts'
import { seconds } from '../../text/wording.ts'
import { LAYERS } from '../check.ts'
import { Coverage } from '../checks/coverage.ts'
import type { Contribution } from '../probe/protocol.ts'
import { layerNames, reporting } from './messages.ts'
import type { CaseReport, Report } from './report.ts'

export const LAUNCHER = '@deepseek-ai/dsh'

const COUNTED = ['passed', 'failed', 'error', 'skipped', 'warnings'] as const

export function describeSummary({ summary, durationMs }: Report): Message {
  const shown = COUNTED.filter((name) => name === 'passed' || summary[name] > 0)
  const counts = shown.map((name) => reporting[name]({ count: summary[name] }))
  return reporting.summary({ total: summary.total, time: seconds(durationMs), counts })
}

const MAX_NAMES = 20

function listContributions(items: Contribution[]): string {
  return [...Map.groupBy(items, ({ kind }) => kind)]
    .map(([kind, same]) => {
      const names = same
        .slice(0, MAX_NAMES)
        .map(({ name }) => name)
        .join(', ')
      return `${kind} ${names}${same.length > MAX_NAMES ? ` (+${same.length - MAX_NAMES})` : ''}`
    })
    .join('; ')
}

/** For each plugin that loaded, a few lines on what its cases have exercised, apart from those that are meant to fail. */
export function describeCoverage({ cases }: Pick<Report, 'cases'>): { plugin: string; lines: Message[] }[] {
  const counted = cases.filter(
    ({ plugin, expectFail, layers }) => plugin && !expectFail && layers.L0.some(({ id }) => id === 'L0.unmount'),
  )
  return [...Map.groupBy(counted, ({ plugin = '' }) => plugin)].map(([plugin, own]) => {
    const all = new Coverage(own.flatMap(({ coverage = [] }) => coverage)).list()
    const lines = (['ran', 'checked', 'none'] as const).flatMap((level) => {
      const items = all.filter(({ exercised }) => exercised === level)
      return items.length > 0 ? [reporting[level]({ parts: listContributions(items) })] : []
    })
    const idle = LAYERS.filter((layer) => own.every(({ layers }) => layers[layer].length === 0))
    if (idle.length > 0) lines.push(reporting.idleLayers({ layers: idle.map((layer) => layerNames[layer]()) }))
    return { plugin, lines }
  })
}

export function titleOf({ name, dsh }: Pick<CaseReport, 'name' | 'dsh'>): string {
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

export function describeIsolation(isolation: Report['isolation']): Message {
  const { network, processes, precheck } = isolation
  return joined(
    reporting[processes](),
    reporting.noKey(),
    network === 'namespace' ? reporting.namespace() : reporting.host({ why: messageIn(isolation, 'note') }),
    !!precheck && reporting.scanned({ command: precheck }),
  )
}

/** The launcher's version alone can mislead, since it may run packages of another release. */
export function describeVersions({ versions: { packages, node } }: Report): Message {
  const dsh = packages[LAUNCHER]
  if (!dsh) return reporting.noDsh()
  const parts = Object.entries(packages).filter(([name]) => name.startsWith(`${LAUNCHER}-`))
  const groups = [...Map.groupBy(parts, ([, version]) => version)].sort(([, a], [, b]) => b.length - a.length)
  const spread = groups.map(([version, members]) => reporting.packagesAt({ count: members.length, version }))
  return reporting.versions({ dsh, spread, cordis: String(packages['@deepseek-ai/cordis']), node })
}
