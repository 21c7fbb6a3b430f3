import type { VNode } from 'preact'
import { messageIn } from '../../common/message.ts'
import type { Gate, GateName } from '../api/shapes.ts'
import { dotted } from '../lib/format.ts'
import { Code, Part } from '../ui/card.tsx'
import { Abridged, Bullets, Disclosure } from '../ui/folding.tsx'
import { Said } from '../ui/said.tsx'
import { Badge, Notice } from '../ui/tone.tsx'
import { Log } from './log.tsx'
import { AttemptOutput } from './output.tsx'
import { TONES } from './summary.tsx'
import { words } from './words.ts'

const TESTS_SHOWN = 10
const TOLERATED = ['oldFailures', 'flaky', 'dropped', 'editedTests', 'editedFiles'] as const

function Evidence({ gate, runPath }: { gate: Gate; runPath: string }): VNode {
  const t = words()
  const tests = gate.tests.map(({ name, file, message, localized }, index) => (
    <li key={index} class="stack tight">
      <p>
        <code>{name}</code> {!name.includes(file) && <span class="muted">{file}</span>}
      </p>
      {localized ? (
        <p class="muted">
          <Said message={localized.message} />
        </p>
      ) : (
        message && <Code>{message}</Code>
      )}
    </li>
  ))
  const attempts = [...gate.attempts, ...(gate.probes ?? [])]
  const hunks = gate.ablation?.map(({ file, hunk, result }) => dotted(`${file} ${hunk}`, t.hunks[result]))
  return (
    <>
      {gate.evidence === 'exit-code' && gate.outcome !== 'inconclusive' && (
        <Notice tone="warn">{t.exitCodeOnly}</Notice>
      )}
      {gate.detail && (
        <Part title={t.detail}>
          <Log text={gate.detail} />
        </Part>
      )}
      {tests.length > 0 && (
        <Part title={t.tests}>
          <ul class="stack tight">
            <Abridged items={tests} most={TESTS_SHOWN} keep="first" />
          </ul>
        </Part>
      )}
      <Bullets title={t.ablation} items={hunks ?? []} />
      {TOLERATED.map((kind) => (
        <Bullets key={kind} title={t.tolerated[kind]} items={gate.tolerated?.[kind] ?? []} />
      ))}
      <Part title={t.output}>
        {attempts.map((attempt) => (
          <AttemptOutput key={attempt.output} attempt={attempt} runPath={runPath} />
        ))}
      </Part>
    </>
  )
}

interface GateRowProps {
  name: GateName
  gate: Gate | null
  isRunning: boolean
  runPath: string
}

export function GateRow({ name, gate, isRunning, runPath }: GateRowProps): VNode {
  const t = words()
  const outcome = gate?.outcome ?? 'none'
  const summary = (
    <span class="gate">
      <code>{name.toUpperCase()}</code>
      <span>
        {t.claims[name]}
        {gate && (
          <span class="detail">
            <Said message={messageIn(gate, 'summary')} />
          </span>
        )}
      </span>
      <Badge tone={isRunning ? 'busy' : TONES[outcome]}>{isRunning ? t.underWay : t.outcomes[outcome]}</Badge>
    </span>
  )
  if (!gate || gate.attempts.length === 0) return <li class={gate ? 'gate-plain' : 'gate-plain muted'}>{summary}</li>
  return (
    <li>
      <Disclosure look="row" summary={summary} startsOpen={outcome !== 'passed'}>
        <Evidence gate={gate} runPath={runPath} />
      </Disclosure>
    </li>
  )
}
