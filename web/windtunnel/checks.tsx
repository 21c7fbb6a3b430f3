import type { VNode } from 'preact'
import { messageIn } from '../../common/message.ts'
import type { CaseReport, Check, Layer } from '../api/shapes.ts'
import { Code, Part } from '../ui/card.tsx'
import { Disclosure } from '../ui/folding.tsx'
import { Said } from '../ui/said.tsx'
import { Badge, Marks } from '../ui/tone.tsx'
import { useAbout } from './about.ts'
import { words } from './words.ts'

const TONES = { pass: 'ok', warn: 'warn', fail: 'crit', unfinished: 'idle', none: 'idle' } as const
const WORST_FIRST = ['fail', 'warn', 'pass'] as const

function entriesOf(layers: CaseReport['layers']): [Layer, Check[]][] {
  return Object.entries(layers) as [Layer, Check[]][]
}

function stateOf({ layers, status }: CaseReport, layer: Layer): keyof typeof TONES {
  const worst = WORST_FIRST.find((wanted) => layers[layer].some((check) => check.status === wanted)) ?? 'none'
  // L0 goes on until the plugin is unmounted, and an error may have cut any layer short.
  const isWhole = layers.L0.some(({ id }) => id === 'L0.unmount') || (layer !== 'L0' && status !== 'error')
  return worst === 'pass' && !isWhole ? 'unfinished' : worst
}

/** The four layers at a glance. */
export function LayerMarks({ one }: { one: CaseReport }): VNode {
  const t = words()
  const marks = entriesOf(one.layers).map(([name]) => {
    const state = stateOf(one, name)
    return { name, state: t.checkStates[state], tone: TONES[state] }
  })
  return <Marks marks={marks} />
}

function Finding({ check }: { check: Check }): VNode {
  const { id, status, evidence } = check
  return (
    <div class="stack tight">
      <p>
        <Badge tone={TONES[status]}>{words().checkStates[status]}</Badge> <code>{id}</code>
      </p>
      <p>
        <Said message={messageIn(check, 'message')} />
      </p>
      {evidence && <Code>{evidence}</Code>}
    </div>
  )
}

/** A report holds the title of a check that passed in English alone. */
function Passes({ checks }: { checks: Check[] }): VNode {
  const titles = useAbout()?.checks
  return (
    <ul class="passed-checks">
      {checks.map((check) => (
        <li key={check.id}>
          <code>{check.id}</code>
          <span class="muted">{titles && <Said message={titles[check.id] ?? messageIn(check, 'message')} />}</span>
        </li>
      ))}
    </ul>
  )
}

function LayerChecks({ checks }: { checks: Check[] }): VNode {
  const t = words()
  const passed = checks.filter(({ status }) => status === 'pass')
  const findings = checks.filter(({ status }) => status !== 'pass')
  return (
    <>
      {checks.length === 0 && <p class="detail">{t.checkStates.none}</p>}
      {findings.map((check) => (
        <Finding key={check.id + check.message} check={check} />
      ))}
      {passed.length > 0 && (
        <Disclosure summary={t.checksPassed(passed.length)}>
          <Passes checks={passed} />
        </Disclosure>
      )}
    </>
  )
}

export function ChecksByLayer({ one }: { one: CaseReport }): VNode {
  const t = words()
  return (
    <>
      {entriesOf(one.layers).map(([layer, checks]) => (
        <Part key={layer} title={`${layer} ${t.layers[layer]}`}>
          {stateOf(one, layer) === 'unfinished' && <p class="detail">{t.unfinishedLayer}</p>}
          <LayerChecks checks={checks} />
        </Part>
      ))}
    </>
  )
}
