import type { VNode } from 'preact'
import type { LinkChange } from '../api/shapes.ts'
import { dotted, duration, moment } from '../lib/format.ts'
import { Abridged, Disclosure } from '../ui/folding.tsx'
import { Badge } from '../ui/tone.tsx'
import { Failure } from './failure.tsx'
import { explainFailure } from './reasons.ts'
import { words } from './words.ts'

const WINDOW_MS = 3_600_000
const CHANGES_SHOWN = 8

/** The last hour as a bar, and every change that the server remembers as a list. */
export function Timeline({ changes, now }: { changes: readonly LinkChange[]; now: number }): VNode {
  const t = words()
  const start = Math.max(changes[0]?.at ?? now, now - WINDOW_MS)
  const spells = changes.map((spell, index) => ({
    ...spell,
    end: changes[index + 1]?.at ?? Math.max(now, spell.at + 1),
  }))
  const rows = spells.toReversed().map(({ at, end, severity, failure }) => (
    <li key={`${at} ${severity}`}>
      <time>{moment(at)}</time>
      <Badge tone={severity}>{t.states[severity]}</Badge>
      <span>{duration(end - at)}</span>
      {failure && <Failure {...failure} />}
    </li>
  ))

  return (
    <div class="timeline">
      <div class="bar" role="img" aria-label={t.timeline(moment(start))}>
        {spells
          .filter(({ end }) => end > start)
          .map(({ at, end, severity, failure }) => (
            <span
              key={`${at} ${severity}`}
              data-tone={severity}
              style={{ flexGrow: end - Math.max(at, start) }}
              title={dotted(moment(at), t.states[severity], failure && explainFailure(failure).name)}
            />
          ))}
      </div>
      <p class="axis" aria-hidden="true">
        <span>{moment(start)}</span>
        <span>{t.now}</span>
      </p>
      {changes.length > 1 && (
        <Disclosure summary={t.changes(changes.length - 1)}>
          <ol class="changes">
            <Abridged items={rows} most={CHANGES_SHOWN} keep="first" />
          </ol>
        </Disclosure>
      )}
    </div>
  )
}
