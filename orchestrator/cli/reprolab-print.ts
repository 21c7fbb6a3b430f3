import { joinWords } from '../process/words.ts'
import type { Proof, Status } from '../reprolab/api.ts'
import type { Gate, Patch } from '../reprolab/records.ts'
import { abridged, GATE_LABELS } from '../reprolab/report/wording.ts'
import { oneLine, printable } from '../text/printable.ts'

const MOST_TESTS = 20
const MESSAGE_LINES = 12

type Row = [label: string, value: string | null | undefined | false]

const indent = (text: string, spaces: number): string => printable(text).replace(/^(?=.)/gm, ' '.repeat(spaces))

function rows(list: Row[]): string {
  return list.flatMap(([label, value]) => (value ? [label.padEnd(12) + oneLine(value)] : [])).join('\n')
}

const gateRow = ({ name, outcome, summary }: Omit<Gate, 'ran'>): Row => [GATE_LABELS[name], `${outcome}. ${summary}`]

function describePatch(patch: Patch | null): string | null {
  return patch && `${patch.sha256}  ${abridged(patch.files, 5).join(', ') || '(empty)'}`
}

export function describeGate(gate: Omit<Gate, 'ran'>): string {
  const tests = gate.tests.map(({ name, message }) => {
    const lines = message ? abridged(message.split('\n'), MESSAGE_LINES) : []
    return [oneLine(name), ...lines.map((line) => indent(line, 4))].join('\n')
  })
  const { oldFailures = [], flaky = [], editedTests = [], dropped = [] } = gate.tolerated ?? {}
  const notes = [
    ...(gate.ablation ?? []).map(({ file, hunk, result }) => `${result}: ${file} ${hunk}`),
    ...Object.entries({ 'old failure': oldFailures, flaky, edited: editedTests, dropped }).flatMap(([label, names]) =>
      abridged(names, MOST_TESTS).map((name) => `${label}: ${name}`),
    ),
  ]
  const body = [...abridged(tests, MOST_TESTS), ...notes.map(oneLine), gate.detail ?? ''].filter(Boolean)
  return [rows([gateRow(gate)]), ...body.map((text) => indent(text, 2))].join('\n')
}

export function describeStep(status: Status, gate: Omit<Gate, 'ran'>): string {
  return `${describeGate(gate)}\n${rows([['Next', status.next]])}`
}

export function describeStatus(status: Status): string {
  const { commands, report, trees } = status
  const gates = Object.values(status.gates).filter((gate) => gate !== null)
  return rows([
    ['Run', `${status.id} in ${status.repo}`],
    ['Stage', status.running ? `${status.stage}, running ${status.running}` : status.stage],
    ['Baseline', status.baseline],
    ['Control', trees?.control],
    ['Candidate', trees?.candidate],
    ['Set-up', commands?.setup && joinWords(commands.setup)],
    ['Target', commands && joinWords(commands.target)],
    ['Suite', commands?.suite && joinWords(commands.suite)],
    ['Folder', commands?.cwd],
    ['Test patch', describePatch(status.test)],
    ['Fix', describePatch(status.fix)],
    ...gates.map(gateRow),
    ['Verdict', report?.fresh && status.verdict],
    ['Report', report && `${report.markdown} (${report.fresh ? 'fresh' : `stale: ${report.staleBecause}`})`],
    ['Allowed', status.allowed.join(', ')],
    ['Next', status.next],
  ])
}

export function describeProof(proof: Proof, differences: readonly string[] = []): string {
  const ending = rows([
    ...proof.caveats.map((caveat): Row => ['Note', caveat]),
    ['Verdict', proof.verdict],
    ...differences.map((difference): Row => ['Differs', difference]),
    ['Report', proof.run.markdown],
    ['', proof.run.json],
  ])
  return [...proof.gates.map(describeGate), ending].join('\n')
}
