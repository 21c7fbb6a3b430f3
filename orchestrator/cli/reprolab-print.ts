import { type Message, messageIn } from '../../common/message.ts'
import { joinWords } from '../process/words.ts'
import type { Next, Proof, Replay, Status } from '../reprolab/api.ts'
import type { Gate, Patch, Suspicion } from '../reprolab/records.ts'
import { phrases } from '../reprolab/report/messages.ts'
import {
  abridged,
  describeHead,
  describeMutants,
  describeOriginal,
  GATE_LABELS,
  someOf,
  suspicionName,
} from '../reprolab/report/wording.ts'
import { say } from '../text/language.ts'
import { oneLine, printable } from '../text/printable.ts'
import { labels, printed } from './reprolab-messages.ts'

const MOST_TESTS = 20
const MESSAGE_LINES = 12
const LABEL_COLUMNS = 12
const TOLERATED = ['oldFailures', 'flaky', 'editedTests', 'dropped'] as const

type Row = [label: string | Message, value: string | Message | null | undefined | false]
type Findings = Pick<NonNullable<Status['replay']>, 'checkoutDiffers' | 'localized'>

const spell = (text: string | Message): string => (typeof text === 'string' ? text : say(text))
const indent = (text: string, spaces: number): string => printable(text).replace(/^(?=.)/gm, ' '.repeat(spaces))

/** A Chinese character is two columns wide. */
const padded = (label: string): string => label.padEnd(LABEL_COLUMNS - (label.match(/\p{Script=Han}/gu)?.length ?? 0))

function rows(list: Row[]): string {
  return list.flatMap(([label, value]) => (value ? [padded(spell(label)) + oneLine(spell(value))] : [])).join('\n')
}

function gateRow(gate: Omit<Gate, 'ran'>): Row {
  const summary = messageIn(gate, 'summary')
  return [GATE_LABELS[gate.name], printed.gate({ outcome: phrases[gate.outcome](), summary })]
}

function suspicionRows(suspicions: readonly Suspicion[] = []): Row[] {
  const lines = suspicions.map(
    (it) => `${suspicionName(it)}${it.accepted ? say(printed.accepted()) : ''} ${say(messageIn(it, 'message'))}`,
  )
  return someOf(lines, MOST_TESTS).map((line) => [labels.suspicion(), line])
}

const nextRows = (advice: Next): Row[] => [
  [labels.next(), messageIn(advice, 'next')],
  ['', advice.nextCommand],
]

function describePatch(patch: Patch | null): string | null {
  return patch && `${patch.sha256}  ${abridged(patch.files, 5, say).join(', ') || say(printed.empty())}`
}

export function describeGate(gate: Omit<Gate, 'ran'>): string {
  const tests = gate.tests.map((test) => {
    const lines = test.message ? abridged(say(messageIn(test, 'message')).split('\n'), MESSAGE_LINES, say) : []
    return [oneLine(test.name), ...lines.map((line) => indent(line, 4))].join('\n')
  })
  const notes = [
    gate.mutants ? say(describeMutants(gate.mutants)) : '',
    ...(gate.ablation ?? []).map(({ file, hunk, result }) => `${say(labels[result]())}: ${file} ${hunk}`),
    ...TOLERATED.flatMap((kind) =>
      abridged(gate.tolerated?.[kind] ?? [], MOST_TESTS, say).map((name) => `${say(labels[kind]())}: ${name}`),
    ),
  ]
  const body = [...abridged(tests, MOST_TESTS, say), ...notes.map(oneLine), gate.detail ?? ''].filter(Boolean)
  return [rows([gateRow(gate)]), ...body.map((text) => indent(text, 2))].join('\n')
}

export function describeStep(status: Status, gate: Omit<Gate, 'ran'>): string {
  return `${describeGate(gate)}\n${rows([...suspicionRows(status.suspicions), ...nextRows(status)])}`
}

function describeReport(report: NonNullable<Status['report']>): Message {
  const { markdown: path, localized } = report
  return localized ? printed.stale({ path, why: localized.staleBecause }) : printed.fresh({ path })
}

export function replayRows({ checkoutDiffers, localized }: Findings): [label: Message, text: Message][] {
  const checkout = checkoutDiffers.length > 0 ? [printed.otherCheckout({ files: someOf(checkoutDiffers, 5) })] : []
  const under = (label: Message, texts: readonly Message[] = []): [Message, Message][] => texts.map((it) => [label, it])
  return [
    ...under(labels.warning(), checkout),
    ...under(labels.dependency(), localized?.dependencyProblems),
    ...under(labels.differs(), localized?.differences),
  ]
}

export function describeStatus(status: Status): string {
  const { id, repo, stage, running, stopped, commands, report, replay, trees, verdict } = status
  const gates = Object.values(status.gates).filter((gate) => gate !== null)
  return rows([
    [labels.run(), printed.run({ id, repo })],
    [labels.replay(), replay ? describeOriginal(replay.original) : status.mode === 'replay' && printed.replay()],
    // A `prove` that has stopped is at no stage from which it would go on.
    [
      labels.stage(),
      running ? printed.running({ stage, step: running }) : (!stopped || status.mode === 'steps') && stage,
    ],
    [
      stopped?.how === 'refused' ? labels.refused() : labels.stopped(),
      stopped && say(messageIn(stopped, 'message')).replace(/\s*\n\s*/g, ' '),
    ],
    [labels.baseline(), status.baseline],
    [labels.control(), trees?.control],
    [labels.candidate(), trees?.candidate],
    [labels.setup(), commands?.setup && joinWords(commands.setup)],
    [labels.target(), commands && joinWords(commands.target)],
    [labels.suite(), commands?.suite && joinWords(commands.suite)],
    [labels.folder(), commands?.cwd],
    [labels.test(), describePatch(status.test)],
    [labels.fix(), describePatch(status.fix)],
    ...gates.map(gateRow),
    ...suspicionRows(status.suspicions),
    [labels.verdict(), report?.fresh && verdict && phrases[verdict]()],
    ...(replay ? replayRows(replay) : []),
    [labels.report(), report && describeReport(report)],
    [labels.allowed(), status.allowed.join(', ')],
    ...nextRows(status),
  ])
}

export function describeProof(proof: Proof | Replay): string {
  const heldBack = proof.verdict === 'inconclusive' && proof.gates.at(2)?.outcome === 'passed'
  const ending = rows([
    ...suspicionRows(proof.suspicions),
    ...(proof.localized?.caveats ?? []).map((caveat): Row => [labels.note(), caveat]),
    [labels.head(), proof.head && describeHead(proof)],
    [labels.replay(), proof.replayOf && describeOriginal(proof.replayOf)],
    [labels.verdict(), phrases[proof.verdict]()],
    ['', heldBack && messageIn(proof, 'summary')],
    ...('differences' in proof ? replayRows(proof) : []),
    [labels.report(), proof.run.markdown],
    ['', proof.run.json],
    ...nextRows(proof.run),
  ])
  return [...proof.gates.map(describeGate), ending].join('\n')
}
