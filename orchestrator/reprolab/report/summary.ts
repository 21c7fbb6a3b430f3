import { code, prose } from '../../text/markdown.ts'
import { GATE_NAMES } from '../records.ts'
import { gateOf } from '../runs/run.ts'
import type { Report } from './format.ts'
import { suspicionList } from './markdown.ts'
import { abridged, describeHead, describeOriginal, GATE_LABELS } from './wording.ts'

const MOST_SUSPICIONS = 3
const MOST_NOTES = 2

/** In a job of GitHub Actions, the report is among the run's artifacts. Elsewhere it lies beside the summary. */
function reportLink({ GITHUB_SERVER_URL, GITHUB_REPOSITORY, GITHUB_RUN_ID }: NodeJS.ProcessEnv): string {
  if (!GITHUB_SERVER_URL || !GITHUB_REPOSITORY || !GITHUB_RUN_ID) return 'report.md'
  return encodeURI(`${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}/actions/runs/${GITHUB_RUN_ID}#artifacts`)
}

/** The few lines that a pull request's reviewer reads first. `warnings` come before the report's own notes. */
export function renderSummary(report: Report, warnings: string[], env: NodeJS.ProcessEnv): string {
  const { verdict, summary, suspicions = [], baseline, head, caveats, replayOf } = report
  const gates = GATE_NAMES.map((name) => {
    const gate = gateOf(report, name)
    const label = `- **${GATE_LABELS[name]}**`
    if (!gate) return `${label} not run`
    // A GREEN that passed would only repeat RED's names.
    const tests = name === 'green' && gate.outcome === 'passed' ? [] : gate.tests.map((test) => code(test.name))
    return `${label} ${gate.outcome}. ${prose(gate.summary)} ${abridged(tests, 2).join(', ')}`.trim()
  })
  const notes = abridged([...warnings, ...caveats].map(prose), MOST_NOTES).map((note) => `- Note: ${note}`)
  const commits = `Baseline ${baseline}${head ? `, head ${describeHead(report).en}` : ''}.`
  const blocks = [
    `## reprolab: ${verdict}\n${prose(replayOf ? `${describeOriginal(replayOf).en} ${summary}` : summary)}`,
    suspicions.length > 0 ? `**Suspicions**\n${suspicionList(suspicions, MOST_SUSPICIONS)}` : 'No suspicions.',
    ['**Gates**', ...gates, ...notes].join('\n'),
    `${commits} [The whole report](${reportLink(env)})`,
  ]
  return `${blocks.join('\n\n')}\n`
}
