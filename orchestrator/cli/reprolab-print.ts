import { joinWords } from '../process/words.ts'
import type { Proof, Replay, Status } from '../reprolab/api.ts'
import type { Gate, Patch, Suspicion } from '../reprolab/records.ts'
import { abridged, describeHead, describeMutants, GATE_LABELS, suspicionName } from '../reprolab/report/wording.ts'
import { oneLine, printable } from '../text/printable.ts'

const MOST_TESTS = 20
const MESSAGE_LINES = 12

type Row = [label: string, value: string | null | undefined | false]

const indent = (text: string, spaces: number): string => printable(text).replace(/^(?=.)/gm, ' '.repeat(spaces))

function rows(list: Row[]): string {
  return list.flatMap(([label, value]) => (value ? [label.padEnd(12) + oneLine(value)] : [])).join('\n')
}

const gateRow = ({ name, outcome, summary }: Omit<Gate, 'ran'>): Row => [GATE_LABELS[name], `${outcome}. ${summary}`]

function suspicionRows(suspicions: readonly Suspicion[] = []): Row[] {
  const lines = suspicions.map((it) => `${suspicionName(it)}${it.accepted ? ' (accepted)' : ''} ${it.message}`)
  return abridged(lines, MOST_TESTS).map((line) => ['Suspicion', line])
}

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
    gate.mutants ? describeMutants(gate.mutants) : '',
    ...(gate.ablation ?? []).map(({ file, hunk, result }) => `${result}: ${file} ${hunk}`),
    ...Object.entries({ 'old failure': oldFailures, flaky, edited: editedTests, dropped }).flatMap(([label, names]) =>
      abridged(names, MOST_TESTS).map((name) => `${label}: ${name}`),
    ),
  ]
  const body = [...abridged(tests, MOST_TESTS), ...notes.map(oneLine), gate.detail ?? ''].filter(Boolean)
  return [rows([gateRow(gate)]), ...body.map((text) => indent(text, 2))].join('\n')
}

export function describeStep(status: Status, gate: Omit<Gate, 'ran'>): string {
  return `${describeGate(gate)}\n${rows([...suspicionRows(status.suspicions), ['Next', status.next]])}`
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
    ...suspicionRows(status.suspicions),
    ['Verdict', report?.fresh && status.verdict],
    ['Report', report && `${report.markdown} (${report.fresh ? 'fresh' : `stale: ${report.staleBecause}`})`],
    ['Allowed', status.allowed.join(', ')],
    ['Next', status.next],
  ])
}

export function replayRows({ differences, checkoutDiffers, dependencyProblems }: Replay): Row[] {
  const files = abridged(checkoutDiffers, 5).join(', ')
  const advice = 'To judge your commit instead, replay with --head HEAD.'
  return [
    ['Warning', files && `The checkout is not what was proved: it differs in ${files}. ${advice}`],
    ...dependencyProblems.map((problem): Row => ['Dependency', problem]),
    ...differences.map((difference): Row => ['Differs', difference]),
  ]
}

export function describeProof(proof: Proof | Replay): string {
  const heldBack = proof.verdict === 'inconclusive' && proof.gates.at(2)?.outcome === 'passed'
  const ending = rows([
    ...suspicionRows(proof.suspicions),
    ...proof.caveats.map((caveat): Row => ['Note', caveat]),
    ['Head', proof.head && describeHead(proof)],
    ['Verdict', proof.verdict],
    ['', heldBack && `${proof.summary} Accept one with --accept KIND:FILE.`],
    ...('differences' in proof ? replayRows(proof) : []),
    ['Report', proof.run.markdown],
    ['', proof.run.json],
  ])
  return [...proof.gates.map(describeGate), ending].join('\n')
}
