import type { VNode } from 'preact'
import type { CaseReport, Check, Layer } from '../api/shapes.ts'
import { language } from '../lib/language.ts'
import { Code, Part } from '../ui/card.tsx'
import { Disclosure } from '../ui/folding.tsx'
import { ServerText } from '../ui/server-text.tsx'
import { Badge, Marks } from '../ui/tone.tsx'
import { CHECK_GLOSSES } from './glosses.ts'
import { words } from './words.ts'

const TONES = { pass: 'ok', warn: 'warn', fail: 'crit', none: 'idle' } as const
const WORST_FIRST = ['fail', 'warn', 'pass'] as const

type Layers = Pick<CaseReport, 'layers'>

function entriesOf(layers: CaseReport['layers']): [Layer, Check[]][] {
  return Object.entries(layers) as [Layer, Check[]][]
}

function worstOf(checks: Check[]): keyof typeof TONES {
  return WORST_FIRST.find((worst) => checks.some(({ status }) => status === worst)) ?? 'none'
}

/** The four layers at a glance. */
export function LayerMarks({ layers }: Layers): VNode {
  const t = words()
  const marks = entriesOf(layers).map(([name, checks]) => {
    const worst = worstOf(checks)
    return { name, state: t.checkStates[worst], tone: TONES[worst] }
  })
  return <Marks marks={marks} />
}

function Finding({ check: { id, status, message, evidence } }: { check: Check }): VNode {
  return (
    <div class="stack tight">
      <p>
        <Badge tone={TONES[status]}>{words().checkStates[status]}</Badge> <code>{id}</code>
      </p>
      <p>
        <ServerText gloss={CHECK_GLOSSES[id]}>{message}</ServerText>
      </p>
      {evidence && <Code>{evidence}</Code>}
    </div>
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
          <ul class="passed-checks">
            {passed.map(({ id, message }) => (
              <li key={id}>
                <code>{id}</code>
                <span class="muted">{language.value === 'zh' ? CHECK_GLOSSES[id] : message}</span>
              </li>
            ))}
          </ul>
        </Disclosure>
      )}
    </>
  )
}

export function ChecksByLayer({ layers }: Layers): VNode {
  const t = words()
  return (
    <>
      {entriesOf(layers).map(([layer, checks]) => (
        <Part key={layer} title={`${layer} ${t.layers[layer]}`}>
          <LayerChecks checks={checks} />
        </Part>
      ))}
    </>
  )
}
