/** The sentences that every format shares. */
import { plural, seconds } from '../../text/wording.ts'
import type { Report } from './report.ts'

const LAUNCHER = '@deepseek-ai/dsh'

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
