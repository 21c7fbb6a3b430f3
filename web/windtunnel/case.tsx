import type { VNode } from 'preact'
import { messageIn } from '../../common/message.ts'
import type { CaseReport } from '../api/shapes.ts'
import { dotted, duration } from '../lib/format.ts'
import { Code, Part } from '../ui/card.tsx'
import { Abridged, Disclosure } from '../ui/folding.tsx'
import { Said } from '../ui/said.tsx'
import { ChecksByLayer, LayerMarks } from './checks.tsx'
import { Explanation } from './explanation.tsx'
import { type State, StateBadge } from './summary.tsx'
import type { LiveCase } from './use-live-cases.ts'
import { words } from './words.ts'

const EVENTS_SHOWN = 40
const COVERAGE_TONES = { ran: 'ok', checked: 'idle', none: 'warn' }
const SIGNS = { added: '+', changed: '~', removed: '−' }

function Calls({ calls }: CaseReport): VNode {
  const lines = calls.map(({ name, arguments: given, result }) => {
    const answer = result ? dotted(result.code, result.text) : words().noResult
    return `${given ? `${name}(${given})` : name}\n  ${result?.isError ? '✗' : '→'} ${answer}`
  })
  return <Code>{lines.join('\n')}</Code>
}

/** A streamed reply is many events of one kind in a row, which are shown as one. */
function Events({ events }: CaseReport): VNode {
  if (events.length === 0) return <p class="detail">{words().noEvents}</p>
  const starts = [...events.keys()].filter((index) => events[index] !== events[index - 1])
  const items = starts.map((start, index) => {
    const repeats = (starts[index + 1] ?? events.length) - start
    return (
      <li key={start}>
        <code>{events[start]}</code>
        {repeats > 1 && <span class="muted"> ×{repeats}</span>}
      </li>
    )
  })
  return (
    <ol class="events">
      <Abridged items={items} most={EVENTS_SHOWN} keep="first" />
    </ol>
  )
}

function Footprint({ footprint, layers }: CaseReport): VNode {
  const t = words()
  const wasMeasured = layers.L0.some(({ id }) => id.startsWith('L0.leak'))
  if (footprint.length === 0) return <p class="detail">{wasMeasured ? t.noFootprint : t.checkStates.none}</p>
  return (
    <ul class="footprint">
      {footprint.map(({ kind, name, change, origin, harmless }) => (
        <li key={`${name} ${origin}`} data-tone={harmless ? 'idle' : 'crit'}>
          <code>
            {SIGNS[change]} {name}
          </code>{' '}
          <span class="muted">{dotted(t.leakKinds[kind], t.changes[change], origin, harmless && t.harmless)}</span>
        </li>
      ))}
    </ul>
  )
}

function Coverage({ coverage = [] }: CaseReport): VNode {
  const t = words()
  if (coverage.length === 0) return <p class="detail">{t.noContributions}</p>
  return (
    <ul class="footprint">
      {coverage.map(({ kind, name, exercised }) => (
        <li key={`${kind} ${name}`} data-tone={COVERAGE_TONES[exercised]}>
          <code>{name}</code> <span class="muted">{dotted(t.contributionKinds[kind], t.exercised[exercised])}</span>
        </li>
      ))}
    </ul>
  )
}

function Observations({ one }: { one: CaseReport }): VNode {
  const t = words()
  const reason = one.reason && <Explanation message={messageIn(one, 'reason')} />
  // Nothing was observed, or it was lost. That is not to say that nothing happened.
  if (Object.values(one.layers).flat().length === 0) return <>{reason}</>
  return (
    <>
      {reason}
      <ChecksByLayer one={one} />
      {one.coverage && (
        <Part title={t.coverage}>
          <Coverage {...one} />
        </Part>
      )}
      {one.calls.length > 0 && (
        <Part title={t.calls}>
          <Calls {...one} />
        </Part>
      )}
      <Part title={t.events}>
        <Events {...one} />
      </Part>
      <Part title={t.footprint}>
        <Footprint {...one} />
      </Part>
    </>
  )
}

function stateOf(one: LiveCase): State {
  if (one.status !== 'skipped') return one.status
  if (one.stopped) return 'stopped'
  // Version 0.1.0, whose records have no `localized`, did not note whether a case had begun.
  return one.localized ? 'skipped' : 'unfinished'
}

export function Case({ one }: { one: LiveCase }): VNode {
  const t = words()
  const ended = one.status === 'running' ? undefined : one
  const wasTimed = ended && (ended.status !== 'skipped' || ended.durationMs > 0)
  const summary = (
    <span class="case">
      <span>
        <strong>
          <Said message={messageIn(one, 'name')} />
        </strong>
        <span class="detail">
          {dotted(one.file, ended?.dsh, wasTimed && duration(ended.durationMs), ended?.expectFail && t.meantToFail)}
        </span>
      </span>
      {ended && ended.status !== 'skipped' && <LayerMarks one={ended} />}
      <span class="standing">
        <StateBadge state={stateOf(one)} />
      </span>
    </span>
  )
  return (
    <li>
      <Disclosure look="row" summary={summary}>
        {ended ? <Observations one={ended} /> : <p class="detail">{t.states.running}</p>}
      </Disclosure>
    </li>
  )
}
